//! A host's words.

#![no_main]

use tilefall::internals::format::words;
use tilefall::internals::text::Language;
use tilefall_fuzz::check_error;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = match words::read_bytes(bytes) {
        Ok(text) => text,
        Err(error) => return check_error(&error),
    };
    assert_eq!(words::read(&text).as_ref(), Ok(&text));
    let language = Language::default().with_words(&text, None);
    for (key, _) in text.lines().filter_map(|line| line.split_once('=')) {
        language.fill(key, &[]);
        language.fill(key, &[&1, &"{0}", &u64::MAX]);
    }
});
