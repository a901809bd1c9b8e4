//! Telling a tap from a drag.

use crate::layers::engine::{Direction, Grid};

/// How far a pointer must move to be a drag, unless half a cell is less.
const DRAG_PIXELS: f64 = 20.0;

/// A point or a distance, as x and y.
pub type Point = (f64, f64);

/// Where the board lies on the screen. Being taken from three cells, it holds under any zoom,
/// scale, mirror or rotation of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The centre of cell 0.
    pub origin: Point,
    /// From one cell to the next in its row.
    pub across: Point,
    /// From one cell to the next in its column.
    pub down: Point,
    /// The width of a cell, in pixels on the screen.
    pub cell_pixels: f64,
}

impl Projection {
    /// A distance on the screen, in columns and rows.
    pub fn in_cells(&self, (x, y): Point) -> Point {
        let (across, down) = (self.across, self.down);
        let area = across.0 * down.1 - across.1 * down.0;
        ((x * down.1 - y * down.0) / area, (y * across.0 - x * across.1) / area)
    }

    /// The cell under a point. A gap belongs to the nearer cell.
    pub fn cell_at(&self, grid: &Grid, point: Point) -> Option<usize> {
        let (col, row) = self.in_cells((point.0 - self.origin.0, point.1 - self.origin.1));
        let index = |at: f64, side: usize| {
            (at >= -0.5 && at + 0.5 < side as f64).then_some((at + 0.5) as usize)
        };
        Some(index(row, grid.rows())? * grid.cols() + index(col, grid.cols())?)
    }
}

/// How a held tile should be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    /// Short of a swap: the tile follows the pointer by this many columns and rows.
    Follow(Point),
    /// Far enough to swap that way.
    Toward(Direction),
}

/// What letting go means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// The pointer never went far.
    Tap,
    /// It was dragged that way.
    Swipe(Direction),
    /// It was dragged, and brought back.
    CalledOff,
}

/// One pointer, from press to release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    /// The cell that was pressed.
    pub cell: usize,
    projection: Projection,
    start: Point,
    dragged: bool,
}

impl Gesture {
    /// Begins a gesture, if `point` is on the board.
    pub fn press(grid: &Grid, projection: Projection, point: Point) -> Option<Self> {
        Some(Self {
            cell: projection.cell_at(grid, point)?,
            projection,
            start: point,
            dragged: false,
        })
    }

    /// Follows the pointer to `point`.
    pub fn drag(&mut self, point: Point) -> Drag {
        let moved = (point.0 - self.start.0, point.1 - self.start.1);
        let (cols, rows) = self.projection.in_cells(moved);
        let sideways = cols.abs() >= rows.abs();
        let (along, step) =
            if sideways { (cols, self.projection.across) } else { (rows, self.projection.down) };
        let pixels = along.abs() * (step.0 * step.0 + step.1 * step.1).sqrt();
        if pixels > DRAG_PIXELS || pixels > self.projection.cell_pixels / 2.0 {
            self.dragged = true;
            return Drag::Toward(match (sideways, along > 0.0) {
                (true, true) => Direction::Right,
                (true, false) => Direction::Left,
                (false, true) => Direction::Down,
                (false, false) => Direction::Up,
            });
        }
        Drag::Follow(if sideways { (cols, 0.0) } else { (0.0, rows) })
    }

    /// Whether the pointer has gone far enough to be no tap.
    pub(super) fn is_drag(&self) -> bool {
        self.dragged
    }

    /// Whether `point` is beyond the cells around the one that was pressed.
    pub(super) fn is_far(&self, point: Point) -> bool {
        let (cols, rows) =
            self.projection.in_cells((point.0 - self.start.0, point.1 - self.start.1));
        cols.abs() > 1.5 || rows.abs() > 1.5
    }

    /// Ends the gesture at `point`.
    pub fn release(mut self, point: Point) -> Release {
        match self.drag(point) {
            Drag::Toward(direction) => Release::Swipe(direction),
            Drag::Follow(_) if self.dragged => Release::CalledOff,
            Drag::Follow(_) => Release::Tap,
        }
    }
}
