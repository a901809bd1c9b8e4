//! The ways that the tiles of one step take.

use std::mem::take;

use crate::layers::engine::{Board, Fall, Grid, Spawn, Step};

/// About how many tiles set out together. A slow phone draws that many within a frame or two.
const MOST_AT_ONCE: usize = 16;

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

/// A straight fall as several, each of a few columns, from left to right.
pub fn by_columns(grid: &Grid, falls: &[Fall], spawned: &[Spawn]) -> Vec<Step> {
    let (mut parts, mut old, mut new) = (Vec::new(), Vec::new(), Vec::new());
    for col in 0..grid.cols() {
        old.extend(falls.iter().filter(|fall| grid.place(fall.to).1 == col).cloned());
        new.extend(spawned.iter().filter(|it| grid.place(it.cell).1 == col).cloned());
        let tiles = old.len() + new.len();
        if tiles >= MOST_AT_ONCE || (tiles > 0 && col + 1 == grid.cols()) {
            parts.push(Step::Settle { falls: take(&mut old), spawned: take(&mut new) });
        }
    }
    parts
}
