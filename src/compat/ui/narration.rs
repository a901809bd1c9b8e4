//! The game in words, for those who play without seeing it.

use crate::compat::engine::{Board, Goal, Position, Tile, Turn};
use crate::layers::engine::Action;
use crate::layers::text::Language;
use crate::layers::ui::narration as layer;

pub use layer::way;

/// A tile's name, such as "red bomb".
pub fn tile(language: Language, tile: Tile) -> String {
    layer::tile(language, tile.to_layer())
}

/// What a cell holds, such as "red bomb, locked, on ice".
pub fn contents(language: Language, board: &Board, cell: usize) -> String {
    layer::contents(language, board.as_layer(), cell)
}

/// What a cell holds, and where it is.
pub fn cell(language: Language, board: &Board, cell: usize) -> String {
    layer::cell(language, board.as_layer(), cell)
}

/// What a goal still needs, such as "red: 12 left".
pub fn goal(language: Language, position: &Position, goal: Goal) -> String {
    layer::goal(language, position.as_layer(), goal.to_layer())
}

/// The score, the goals and the moves left.
pub fn standing(language: Language, position: &Position) -> String {
    layer::standing(language, position.as_layer())
}

/// What a turn did, and how the game stands `after` it.
pub fn turn(language: Language, turn: &Turn, after: &Position) -> String {
    // The boards before each step would only tell which obstacles were hit, and that goes unsaid.
    let after = after.as_layer();
    let steps: Vec<_> = turn.steps.iter().map(|step| step.to_layer(after.board())).collect();
    layer::turn(language, &steps.into(), after)
}

/// A suggested swap, with the arrow that plays it.
pub fn hint(language: Language, board: &Board, from: usize, to: usize) -> String {
    layer::hint(language, board.as_layer(), Action::Swap(from, to))
}
