//! The solver, the built-in puzzles and the review.

mod bots;
mod puzzles;
mod questions;
mod review;
mod solver;

use tilefall::internals::engine::{Action, Game, Level};
use tilefall::internals::format::level;

/// A level whose lines are parted by `;`.
fn read(text: &str) -> Level {
    level::read(&text.replace(';', "\n")).unwrap()
}

/// A board to be cleared with no refill.
fn puzzle(rest: &str) -> Level {
    read(&format!("rules: 2; refill: none; goal: clear; {rest}"))
}

fn played(level: &Level, seed: u32, actions: &[Action]) -> Game {
    let mut game = Game::new(level.clone(), seed).unwrap();
    actions.iter().for_each(|&action| game.play_unrecorded(action).unwrap());
    game
}
