//! Level files and level links.

#![no_main]

use tilefall::internals::format::{level, link};
use tilefall_fuzz::{check_error, check_game, play, seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = level::read_bytes(bytes);
    match &read {
        Ok(level) => {
            assert_eq!(level::read(&level::write(level)), read, "the normal form differs");
            let seed = Some(bytes.len() as u32);
            let mut game = level::start(level.clone(), seed).expect("a checked level starts");
            play(&mut game, &bytes[..bytes.len().min(6)]);
            check_game(&game);
        }
        Err(error) => {
            assert!(error.place.is_some(), "no line and column for {error}");
            check_error(error);
        }
    }
    assert_eq!(link::read_level(&seal(&[b"L", bytes].concat())).ok(), read.ok());
    if let Err(error) = link::read_level(&String::from_utf8_lossy(bytes)) {
        check_error(&error);
    }
});
