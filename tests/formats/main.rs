//! Text in and out: level files, options, replay codes, links and saves.

mod bad_levels;
mod challenges;
mod limits;
mod options;
mod packs;
mod records;
mod replays;
mod stored;
mod summaries;
mod typing;

use tilefall::internals::engine::{Action, Game};
use tilefall::internals::format::{Error, level};

/// A level file that uses every key and every cell.
const EVERYTHING: &str = include_str!("../fixtures/v1/everything.level");

fn read(text: &str) -> tilefall::internals::engine::Level {
    level::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A game after its first legal swap has been played so many times.
fn played(text: &str, turns: usize) -> Game {
    let mut game = Game::new(read(text), 7).unwrap();
    for _ in 0..turns {
        let (a, b) = game.position().legal_swaps().iter().next().unwrap();
        game.play(Action::Swap(a, b)).unwrap();
    }
    game
}

/// The English text of the error that `result` must be.
fn refusal<T>(result: Result<T, Error>) -> String {
    result.err().expect("it was accepted").to_string()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}
