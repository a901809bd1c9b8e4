//! One seed gives one game, in every release. The wasm module is held to the same file.
//! If one of these tests fails, stored games have changed: mend the code and keep the figures.

use serde_json::Value;
use tilefall::internals::engine::{Action, Booster, Game, Level, Rng};
use tilefall::internals::format::options::Options;
use tilefall::internals::format::{level, replay, summary};

fn start(given: &Value) -> Game {
    let (mut options, mut level) = (Options::default(), Level::default());
    for (name, value) in given.as_object().unwrap() {
        let typed = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match name.as_str() {
            "level" => level = level::read(&typed).unwrap(),
            _ => options.set(name, &typed).unwrap(),
        }
    }
    level::start(options.apply(level).unwrap(), options.seed).unwrap()
}

/// A move is `[from, to]`, or `[booster, cells…]`.
fn action(entry: &Value) -> Action {
    let numbers = entry.as_array().unwrap().iter().filter_map(Value::as_u64);
    let cells: Vec<_> = numbers.map(|cell| cell as usize).collect();
    match entry[0].as_str() {
        Some(name) => Booster::named(name).unwrap().aimed_at(&cells).unwrap(),
        None => Action::Swap(cells[0], cells[1]),
    }
}

#[test]
fn whole_games_end_as_they_always_did() {
    let games: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/pinned-games.json")).unwrap();
    assert!(!games.is_empty());
    for pinned in games {
        let mut game = start(&pinned["options"]);
        for entry in pinned["moves"].as_array().unwrap() {
            game.play(action(entry)).unwrap();
        }
        let state: Value = serde_json::from_str(&summary::state(&game)).unwrap();
        for (field, expected) in pinned["state"].as_object().unwrap() {
            assert_eq!(&state[field], expected, "{field} of {}", pinned["name"]);
        }
        assert_eq!(replay::read(pinned["replay"].as_str().unwrap()), Ok(game));
    }
}

#[test]
fn the_generator_gives_the_numbers_that_it_always_did() {
    let first = |seed, stream| {
        let mut rng = Rng::new(seed, stream);
        [rng.next_u32(), rng.next_u32(), rng.below(5) as u32, rng.below(1000) as u32]
    };
    assert_eq!(first(0, 0), [1179900579, 1938959192, 3, 851]);
    assert_eq!(first(7, 1), [963458259, 644767538, 0, 783]);
    assert_eq!(first(4294967295, 4294967295), [2650238882, 1278636629, 2, 137]);
}
