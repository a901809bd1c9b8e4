//! The shapes that boards are drawn from. Each is a rule on where a cell lies, so it fits any size.

use super::pick;
use crate::layers::engine::{Cells, Grid, Rng};

/// Where a cell lies, in cells from something.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
    /// From the nearer side.
    pub side: i32,
    /// From the nearer of top and bottom.
    pub end: i32,
    /// From the middle column, or the middle two.
    pub across: i32,
    /// From the middle row, or the middle two.
    pub along: i32,
    /// How far the middle is from the nearest edge.
    pub reach: i32,
}

impl Spot {
    pub fn of(grid: &Grid, cell: usize) -> Self {
        let (row, col) = grid.place(cell);
        let [top, left, rows, cols] = [row, col, grid.rows(), grid.cols()].map(|it| it as i32);
        let (right, bottom) = (cols - 1 - left, rows - 1 - top);
        Self {
            left,
            right,
            top,
            bottom,
            side: left.min(right),
            end: top.min(bottom),
            across: (left - right).abs() / 2,
            along: (top - bottom).abs() / 2,
            reach: (rows.min(cols) - 1) / 2,
        }
    }
}

pub(super) fn cells_where(grid: &Grid, holds: impl Fn(Spot) -> bool) -> Cells {
    grid.all().iter().filter(|&cell| holds(Spot::of(grid, cell))).collect()
}

/// The cell that faces this one across the middle column.
pub(super) fn mirrored(grid: &Grid, cell: usize) -> usize {
    let (row, col) = grid.place(cell);
    (row + 1) * grid.cols() - 1 - col
}

/// Tells the holes of a board.
type Outline = fn(Spot) -> bool;

/// Two boards side by side.
pub(super) const TWINS: Outline = |at| at.left == at.right;

const EVEN_OUTLINES: [Outline; 13] = [
    |at| at.side + at.end < 1,
    |at| at.side + at.end < at.reach / 2,
    |at| at.side + at.end < at.reach - 1,
    // A shield, a house and a heart.
    |at| at.side + at.bottom < at.reach - 1,
    |at| at.side + at.top < at.reach - 1,
    |at| at.side + at.bottom < at.reach - 1 || at.top == 0 && at.side.min(at.across) == 0,
    // An hourglass, a doughnut and a cross.
    |at| at.side + at.along < at.reach / 2,
    |at| at.across + at.along < at.reach / 2,
    |at| at.side.max(at.end) < at.reach / 2,
    // An arch, a cup, a mushroom and a butterfly.
    |at| at.across + at.bottom < at.reach / 2,
    |at| at.across + at.top < at.reach / 2 || at.side + at.bottom == 0,
    |at| at.side < at.reach / 2 && at.bottom < at.reach - 1 || at.side + at.top == 0,
    |at| at.across + at.end < at.reach / 2 || at.side + at.along == 0,
];

const LOPSIDED_OUTLINES: [Outline; 3] = [
    |at| (at.left + at.top).min(at.right + at.bottom) < at.reach - 1,
    |at| at.right + at.top < at.reach,
    |at| at.right.max(at.top).min(at.left.max(at.bottom)) < at.reach / 2,
];

/// The holes of some outline.
pub(super) fn outline(grid: &Grid, is_lopsided: bool, rng: &mut Rng) -> Cells {
    let outlines = if is_lopsided { &LOPSIDED_OUTLINES[..] } else { &EVEN_OUTLINES };
    pick(outlines, rng).map_or(Cells::NONE, |outline| cells_where(grid, outline))
}

/// A figure to lay an obstacle in.
#[derive(Clone, Copy)]
pub(super) struct Motif {
    pub name: &'static str,
    /// How deep inside it a spot is, where 0 or less is outside. The number makes it grow or shrink.
    pub depth: fn(Spot, i32) -> i32,
}

const fn motif(name: &'static str, depth: fn(Spot, i32) -> i32) -> Motif {
    Motif { name, depth }
}

fn only_if(holds: bool, depth: i32) -> i32 {
    if holds { depth } else { 0 }
}

const EVEN_MOTIFS: [Motif; 14] = [
    motif("a bed", |at, more| at.reach - 1 + more - at.bottom),
    motif("a pyramid", |at, more| at.reach + 1 + more - at.bottom - at.across),
    motif("a valley", |at, more| at.reach + more - at.bottom - at.side),
    motif("a diamond", |at, more| at.reach - 1 + more.max(0) - at.across - at.along),
    motif("a block", |at, more| at.reach / 2 + more.max(0) - at.across.max(at.along)),
    motif("a ring", |at, more| {
        only_if(at.across.max(at.along) == at.reach / 2 + more / 2, 1 + at.across.min(at.along))
    }),
    motif("a bowl", |at, more| {
        only_if(at.side.min(at.bottom) == 0 && at.top > 1 - more, 3 - at.bottom / 3)
    }),
    motif("a cross", |at, more| {
        only_if(at.across == at.along && at.end >= 1 - more, 3 - at.across / 2)
    }),
    motif("pillars", |at, more| {
        only_if(at.across % 2 == 1 && at.bottom < at.reach + more, 3 - at.bottom / 2)
    }),
    motif("bands", |at, more| {
        only_if(at.bottom % 2 == 0 && at.top > at.reach - 1 - more, 3 - at.bottom / 2)
    }),
    motif("checks", |at, more| {
        only_if((at.across + at.bottom) % 2 == 0, at.reach + 1 + more - at.bottom)
    }),
    motif("two banks", |at, more| only_if(at.top > 2 - more, at.reach / 2 - at.side)),
    motif("four corners", |at, more| at.reach - 1 + more.max(0) - at.side - at.end),
    motif("a V", |at, more| {
        only_if((0..2 + more.max(0)).contains(&(at.bottom - at.across)), 3 - at.across / 2)
    }),
];

const LOPSIDED_MOTIFS: [Motif; 3] = [
    motif("a stair", |at, more| at.reach + 2 + more - at.left - at.bottom),
    motif("a river", |at, more| 2 + more.max(0) - (at.left - at.bottom).abs()),
    motif("a shore", |at, more| only_if(at.top > 1, at.reach - 1 + more - at.right)),
];

impl Motif {
    pub fn any(is_lopsided: bool, rng: &mut Rng) -> Self {
        let motifs = if is_lopsided { &LOPSIDED_MOTIFS[..] } else { &EVEN_MOTIFS };
        motifs[rng.below(motifs.len())]
    }
}
