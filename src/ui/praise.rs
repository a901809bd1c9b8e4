//! The word for a move that does much.

use crate::layers::engine::{Step, Turn};

/// The fewest cells that a turn must hit for each word, the grandest first.
const WORDS: [(usize, &str); 3] = [(60, "praise.best"), (40, "praise.better"), (24, "praise.good")];

/// The key of the word that a turn has earned, if any.
pub fn of(turn: &Turn) -> Option<&'static str> {
    let hit = |step: &Step| if let Step::Clear(wave) = step { wave.cells().len() } else { 0 };
    let cells: usize = turn.steps.iter().map(hit).sum();
    WORDS.iter().find(|word| cells >= word.0).map(|word| word.1)
}
