//! The ways that the tiles of one step take.

use crate::layers::engine::{Board, Fall, Spawn};

/// Whether every tile simply drops down its column.
pub fn are_straight(board: &Board, falls: &[Fall], spawned: &[Spawn]) -> bool {
    let paths = falls.iter().map(|fall| &fall.path).chain(spawned.iter().map(|new| &new.path));
    paths.flat_map(|path| path.windows(2)).all(|pair| pair[1] == pair[0] + board.grid().cols())
}

/// The most cells that any tile travels. A new tile starts above the board, in its queue.
pub fn longest(falls: &[Fall], spawned: &[Spawn]) -> u32 {
    let old = falls.iter().map(|fall| fall.path.len() - 1);
    old.chain(spawned.iter().map(|new| new.queue + new.path.len())).fold(1, usize::max) as u32
}
