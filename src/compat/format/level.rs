//! Level files. See [`v2::format::level`](crate::v2::format::level).

use super::{Error, Place};
use crate::compat::engine::{Board, Game, Goal, Level};
use crate::layers::engine;
use crate::layers::format::level as layer;

pub use layer::{MAX_BYTES, MAX_TITLE, check_size, decode};

/// Reads a level that can be played.
pub fn read(text: &str) -> Result<Level, Error> {
    admit(&layer::read(text)?)
}

/// Reads a level from a file's bytes, in UTF-8 or UTF-16.
pub fn read_bytes(bytes: &[u8]) -> Result<Level, Error> {
    admit(&layer::read_bytes(bytes)?)
}

/// Reads a level exactly as written, without asking whether it can be played.
pub fn read_unchecked(text: &str) -> Result<Level, Error> {
    admit(&layer::read_unchecked(text)?)
}

/// Every error about a file has a place. One about the whole file is at its start.
pub(crate) fn admit(level: &engine::Level) -> Result<Level, Error> {
    Level::from_layer(level).map_err(|error| error.at(Place { line: 1, column: 1 }))
}

/// Tells whether a level can be played, and if not, why.
pub fn check(level: &Level) -> Result<(), Error> {
    layer::check(&level.to_layer())
}

/// Starts a game with `seed`, or else the level's own, or else a random one.
pub fn start(level: Level, seed: Option<u32>) -> Result<Game, Error> {
    layer::start(level.to_layer(), seed).map(Game::of)
}

/// The normal form.
pub fn write(level: &Level) -> String {
    layer::write(&level.to_layer())
}

/// How a level file writes a goal.
pub fn goal_text(goal: Goal) -> String {
    layer::goal_text(goal.to_layer())
}

/// Whether every cell is a bare `?`, so that `size:` says it all.
pub fn is_blank(board: &Board) -> bool {
    layer::is_blank(board.as_layer())
}

/// How a level file writes a cell.
pub fn token(board: &Board, cell: usize) -> String {
    layer::token(board.as_layer(), cell)
}

/// Puts what a lower-case token stands for in a cell. A bad token changes nothing, and gives `None`.
pub fn read_token(board: &mut Board, cell: usize, token: &str) -> Option<()> {
    layer::read_token(board.layer_mut(), cell, token)
}
