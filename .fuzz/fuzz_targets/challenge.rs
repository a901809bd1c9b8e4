//! Challenge links.

#![no_main]

use tilefall::internals::content::Date;
use tilefall::internals::format::challenge::Challenge;
use tilefall::internals::format::link::Link;
use tilefall::internals::session::{Config, Player, Saves};
use tilefall_fuzz::{check_error, check_game, seal};

const TODAY: Date = Date { year: 2031, month: 3, day: 9 };

fn open(code: &str) {
    let challenge = match Link::read(&format!("#challenge={code}")) {
        Ok(Link::Challenge(challenge)) => *challenge,
        Ok(_) => return,
        Err(error) => return check_error(&error),
    };
    assert_eq!(Challenge::read(&challenge.write()).as_ref(), Ok(&challenge));
    let mut player =
        Player::arrive(Config::default(), Saves::in_memory(), TODAY).expect("it starts");
    player.take_challenge(challenge.clone()).expect("what was read can be played");
    check_game(player.game());
    let mut saves = Saves::in_memory();
    saves.import(player.saves().export().as_bytes()).expect("its save is whole");
    let back = Player::arrive(Config::default(), saves, TODAY).expect("it starts again");
    assert_eq!(back.round().plan.to_beat, Some(challenge.score));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open(&String::from_utf8_lossy(bytes));
    open(&seal(bytes));
    open(&seal(&[b"C", bytes].concat()));
    // The input as the level of a challenge without a clock, and with one.
    for seconds in [0, 60] {
        open(&seal(&[&[b'C', 7, 0, 0, 0][..], &[255; 8], &[seconds, 0], bytes].concat()));
    }
});
