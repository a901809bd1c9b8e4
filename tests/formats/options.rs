//! A bad option gets an error that names the value and the range.

use tilefall::internals::engine::{Action, Level, Refusal};
use tilefall::internals::format::level;
use tilefall::internals::format::options::Options;

use crate::{EVERYTHING, played, read, refusal};

fn apply(
    settings: &[(&str, &str)],
    level: Level,
) -> Result<Level, tilefall::internals::format::Error> {
    let mut options = Options::default();
    settings.iter().try_for_each(|(name, typed)| options.set(name, typed))?;
    options.apply(level)
}

#[test]
fn a_bad_number_is_named_with_its_range() {
    let seeds = "0 to 4294967295";
    for (name, range, values) in [
        ("kinds", "3 to 6", &["2", "7", "259"][..]),
        ("rows", "3 to 12", &["0", "500", "8.5", "", "NaN"]),
        ("cols", "3 to 12", &["2", "13", "-8", "1e1"]),
        ("moves", "1 to 9999", &["0", "10000", "4294967297"]),
        ("seed", seeds, &["abc", "-1", "4294967296", "18446744073709551616", "0x10", "1,00"]),
    ] {
        for typed in values {
            assert_eq!(
                refusal(apply(&[(name, typed)], Level::default())),
                format!("{name} must be a whole number from {range}, not “{typed}”")
            );
        }
    }
}

#[test]
fn other_bad_options_name_their_cause() {
    for (name, typed, said) in [
        ("specials", "2", "specials must be on or off, not “2”"),
        ("refill", "", "refill must be uniform"),
        ("refill", "weighted 0 1 1 1 1", "weight must be a whole number from 1 to 99, not “0”"),
        ("refill", "weighted 1 1", "a weighted refill needs 5 weights"),
        ("colour", "red", "unknown option “colour”"),
    ] {
        let error = refusal(apply(&[(name, typed)], Level::default()));
        assert!(error.starts_with(said), "{error}");
    }
}

#[test]
fn options_take_the_place_of_a_levels_own_settings() {
    let settings = [("rows", " 6 "), ("kinds", "４"), ("specials", "OFF"), ("refill", "calm")];
    assert_eq!(
        apply(&settings, read("size: 5x9\nmoves: 7\nkinds: 6")),
        Ok(read("size: 6x9\nmoves: 7\nkinds: 4\nspecials: off\nrefill: calm"))
    );
}

#[test]
fn options_that_contradict_the_level_are_refused() {
    assert!(refusal(apply(&[("rows", "8")], read(EVERYTHING))).contains("drawn 7x7"));
    assert!(refusal(apply(&[("kinds", "3")], read("goal: 5 purple"))).contains("cannot be met"));
}

#[test]
fn the_seed_is_the_one_given_or_the_levels_or_a_random_one() {
    let seed = |text, given| level::start(read(text), given).unwrap().seed();
    assert_eq!([seed("seed: 5", Some(9)), seed("seed: 5", None)], [9, 5]);
    assert_ne!([seed("", None), seed("", None)], [seed("", None), seed("", None)]);
}

#[test]
fn an_index_off_the_board_is_refused() {
    let mut game = played("boosters: 1 hammer 1 switch", 0);
    for off in [64, 144, 192, 256, usize::MAX] {
        let swaps = [Action::Swap(63, off), Action::Swap(off, off - 1), Action::Swap(off, 0)];
        for action in swaps.into_iter().chain([Action::Hammer(off), Action::Switch(0, off)]) {
            assert_eq!(game.play(action), Err(Refusal::OffBoard));
        }
    }
}
