//! Replay codes.

#![no_main]

use tilefall::internals::format::{level, replay};
use tilefall_fuzz::{check_error, check_game, play, seal};

fn read(code: &str) {
    match replay::read(code) {
        Ok(game) => check_game(&game),
        Err(error) => check_error(&error),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(&String::from_utf8_lossy(bytes));
    read(&seal(bytes));

    // Random actions are seldom legal. So also take the input as a level, a `|` and some bytes,
    // which serve once as actions and once as choices among the legal ones.
    let mut parts = bytes.splitn(2, |&byte| byte == b'|');
    let (text, actions) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let length = (text.len() as u16).to_le_bytes();
    for version in [1, 2] {
        read(&seal(&[&[version, 7, 0, 0, 0], &length[..], text, actions].concat()));
    }
    if let Ok(mut game) = level::read_bytes(text).and_then(|level| level::start(level, Some(7))) {
        play(&mut game, &actions[..actions.len().min(40)]);
        check_game(&game);
        game.keep_last(3);
        check_game(&game);
    }
});
