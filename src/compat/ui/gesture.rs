//! Telling a tap from a drag.

use crate::compat::adapting::closed_enum;
use crate::compat::engine::{Direction, Grid};
use crate::layers::ui as layer;

/// A point or a distance, as x and y.
type Point = (f64, f64);

/// Where the board lies on the screen.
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
    pub fn in_cells(&self, distance: Point) -> Point {
        self.to_layer().in_cells(distance)
    }

    /// The cell under a point. A gap belongs to the nearer cell.
    pub fn cell_at(&self, grid: &Grid, point: Point) -> Option<usize> {
        self.to_layer().cell_at(grid, point)
    }

    fn to_layer(self) -> layer::Projection {
        let Self { origin, across, down, cell_pixels } = self;
        layer::Projection { origin, across, down, cell_pixels }
    }
}

closed_enum! {
    /// How a held tile should be shown.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Drag = layer::Drag {
        /// Short of a swap: the tile follows the pointer by this many columns and rows.
        Follow(distance: Point),
        /// Far enough to swap that way.
        Toward(direction: Direction),
    }
}

closed_enum! {
    /// What letting go means.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Release = layer::Release {
        /// The pointer never went far.
        Tap,
        /// It was dragged that way.
        Swipe(direction: Direction),
        /// It was dragged, and brought back.
        CalledOff,
    }
}

/// One pointer, from press to release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    /// The cell that was pressed.
    pub cell: usize,
    inner: layer::Gesture,
}

impl Gesture {
    /// Begins a gesture, if `point` is on the board.
    pub fn press(grid: &Grid, projection: Projection, point: Point) -> Option<Self> {
        let inner = layer::Gesture::press(grid, projection.to_layer(), point)?;
        Some(Self { cell: inner.cell, inner })
    }

    /// Follows the pointer to `point`.
    pub fn drag(&mut self, point: Point) -> Drag {
        Drag::from_layer(self.inner.drag(point)).unwrap_or(Drag::Follow((0.0, 0.0)))
    }

    /// Ends the gesture at `point`.
    pub fn release(self, point: Point) -> Release {
        Release::from_layer(self.inner.release(point)).unwrap_or(Release::CalledOff)
    }
}
