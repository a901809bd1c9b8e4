//! Packs.

#![no_main]

use tilefall::internals::format::{level, pack};
use tilefall_fuzz::check_error;

fn read(bytes: &[u8]) {
    match pack::decode(bytes).and_then(|text| pack::read(&text)) {
        Ok(file) => {
            assert_eq!(pack::read(&pack::write(&file)).as_ref(), Ok(&file));
            for entry in &file.levels {
                level::read(&entry.text).expect("every level has been checked");
            }
        }
        Err(error) => check_error(&error),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    read(&[b"pack: p\nlevel: l\n", bytes].concat());
});
