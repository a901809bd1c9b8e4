//! One press and drag of a brush.

use super::Brush;
use super::field::set_kinds;
use crate::layers::engine::{Grid, Level};

/// Which ways a stroke is reflected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// From left to right.
    pub across: bool,
    /// From top to bottom.
    pub down: bool,
}

impl Mirror {
    /// A cell and its reflections. Some may be the same.
    pub(super) fn images(self, grid: &Grid, cell: usize) -> [usize; 4] {
        let (row, col) = grid.place(cell);
        let far_row = if self.down { grid.rows() - 1 - row } else { row };
        let far_col = if self.across { grid.cols() - 1 - col } else { col };
        [(row, col), (row, far_col), (far_row, col), (far_row, far_col)]
            .map(|(row, col)| row * grid.cols() + col)
    }
}

/// One press and drag. If it begins on the very layer that its brush lays, it lifts that layer.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    brush: Brush,
    mirror: Mirror,
    lifts: bool,
}

impl Stroke {
    /// A stroke that begins on `cell`. It has painted nothing yet.
    pub fn begin(brush: Brush, mirror: Mirror, level: &Level, cell: usize) -> Self {
        Self { brush, mirror, lifts: brush.lies_on(&level.board, cell) }
    }

    /// A stroke that lays its brush's paint, wherever it begins.
    pub fn laying(brush: Brush, mirror: Mirror) -> Self {
        Self { brush, mirror, lifts: false }
    }

    /// Paints a cell and its reflections. A colour that was not in play comes into play.
    pub fn paint(&self, level: &mut Level, cell: usize) {
        for cell in self.mirror.images(level.board.grid(), cell) {
            if !self.lifts {
                self.brush.lay(&mut level.board, cell);
            } else if self.brush.lies_on(&level.board, cell) {
                self.brush.lift(&mut level.board, cell);
            }
        }
        let kind = self.brush.kind();
        if kind > level.rules.kinds {
            set_kinds(level, kind);
        }
    }
}

/// The cells on a straight line after `from`, up to `to`: those that a fast pointer jumped over.
pub fn cells_between(grid: &Grid, from: usize, to: usize) -> Vec<usize> {
    let (from, to) = (grid.place(from), grid.place(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let along = |from, to, step| (from * (steps - step) + to * step + steps / 2) / steps;
    let cell = |step| along(from.0, to.0, step) * grid.cols() + along(from.1, to.1, step);
    (1..=steps).map(cell).collect()
}
