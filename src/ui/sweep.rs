//! Changing many cells at once. Each frame costs the browser time for every tile in motion, so a
//! large wave or fall crosses the board a few columns at a time, as fast as the device allows.

use crate::engine::{Cells, Grid};

/// How many cells a sweep sets in motion at a time. A column is never split.
const BATCH: usize = 12;
/// The least and the most time between two batches.
const PAUSE_MS: (u32, u32) = (34, 150);
/// A pause is this many times as long as the batch before it took to set up.
const REST_PER_WORK: f64 = 10.0;

/// Whether a change to these cells is too large for one frame.
pub fn sweeps(cells: Cells) -> bool {
    cells.len() > 2 * BATCH
}

/// The cells of one change, from those that wait to those that have arrived.
///
/// ```
/// use tilefall::engine::Grid;
/// use tilefall::ui::Sweep;
///
/// let grid = Grid::new(12, 12).unwrap();
/// let mut sweep = Sweep::new(grid.all(), 50);
/// let first_column = sweep.next_batch(&grid);
/// assert_eq!((first_column.len(), sweep.pause(1.0)), (12, Some(34)));
/// assert!(sweep.arrived_after(34).is_empty());
/// assert_eq!(sweep.arrived_after(34), first_column);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    waiting: Cells,
    batch_size: usize,
    motion_ms: u32,
    /// Each batch that has set out, and how long it has yet to move.
    under_way: Vec<(Cells, u32)>,
}

impl Sweep {
    /// A change in which each of `cells` moves for `motion_ms`. A small one is a single batch.
    pub fn new(cells: Cells, motion_ms: u32) -> Self {
        let batch_size = if sweeps(cells) { BATCH } else { cells.len() };
        Self { waiting: cells, batch_size, motion_ms, under_way: Vec::new() }
    }

    /// How long each cell moves.
    pub fn motion_ms(&self) -> u32 {
        self.motion_ms
    }

    /// The next columns to set out, from the left.
    pub fn next_batch(&mut self, grid: &Grid) -> Cells {
        let mut batch = Cells::NONE;
        for col in 0..grid.cols() {
            let wider = batch | (grid.select(col, |_, cols| cols == 0) & self.waiting);
            if wider.len() > self.batch_size {
                break;
            }
            batch = wider;
        }
        self.waiting = self.waiting - batch;
        self.under_way.push((batch, self.motion_ms));
        batch
    }

    /// How long to wait for the next batch, if there is one, when the last took `work_ms`.
    pub fn pause(&self, work_ms: f64) -> Option<u32> {
        let pause = ((work_ms * REST_PER_WORK) as u32).clamp(PAUSE_MS.0, PAUSE_MS.1);
        (!self.waiting.is_empty()).then_some(pause)
    }

    /// Lets `ms` pass, and returns all the cells that have arrived by then.
    pub fn arrived_after(&mut self, ms: u32) -> Cells {
        let mut arrived = Cells::NONE;
        for (batch, left) in &mut self.under_way {
            *left = left.saturating_sub(ms);
            if *left == 0 {
                arrived |= *batch;
            }
        }
        arrived
    }
}
