//! Changing many cells at once. Each frame costs the browser time for every tile in motion, so a
//! large wave or fall crosses the board a few columns at a time, as fast as the device allows.

use crate::layers::engine::{Cells, Grid};

/// How many cells a sweep sets in motion at a time. A column is never split.
const BATCH: usize = 12;
/// The least and the most time between two batches.
const PAUSE_MS: (u32, u32) = (34, 150);
/// A pause is this many times as long as the batch before it took to set up.
const REST_PER_WORK: f64 = 10.0;
/// A device on which a batch takes longer to set up is strained, and is given less to animate.
const STRAIN_MS: f64 = 12.0;
/// On a strained device, one tile in this many pops or fades. The others change at once.
const THINNING: usize = 4;

/// Whether a change to these cells is too large for one frame.
pub fn sweeps(cells: Cells) -> bool {
    cells.len() > 2 * BATCH
}

/// The cells of one change, from those that wait to those that have arrived.
///
/// ```
/// use tilefall::engine::Grid;
/// use tilefall::ui::{Motion, Sweep};
///
/// let grid = Grid::new(12, 12).unwrap();
/// let mut sweep = Sweep::new(grid.all(), Motion::Travel, 50, false);
/// let first_column = sweep.next_batch(&grid);
/// assert_eq!((first_column.len(), sweep.pause(1.0)), (12, Some(34)));
/// assert!(sweep.arrived_after(34).is_empty());
/// assert_eq!(sweep.arrived_after(34), first_column);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    waiting: Cells,
    batched: bool,
    motion: Motion,
    motion_ms: u32,
    strained: bool,
    /// Each batch that has set out, and how long it has yet to move.
    under_way: Vec<(Cells, u32)>,
}

/// What the tiles of a change do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// They go from one place to another, so each must be seen to move.
    Travel,
    /// They pop or fade where they are.
    InPlace,
}

impl Sweep {
    /// A change in which each of `cells` moves for `motion_ms`, on a device that may already be
    /// known to be `strained`. A small one is a single batch, and is shown in full.
    pub fn new(cells: Cells, motion: Motion, motion_ms: u32, strained: bool) -> Self {
        let (batched, strained) = (sweeps(cells), strained && sweeps(cells));
        Self { waiting: cells, batched, motion, motion_ms, strained, under_way: Vec::new() }
    }

    /// Whether it takes more than one batch.
    pub fn is_batched(&self) -> bool {
        self.batched
    }

    /// What its tiles do.
    pub fn motion(&self) -> Motion {
        self.motion
    }

    /// Whether the device has been found slow.
    pub fn is_strained(&self) -> bool {
        self.strained
    }

    /// How long each cell moves. On a strained device a batch has travelled before the next sets out.
    pub fn motion_ms(&self) -> u32 {
        let capped = self.strained && self.motion == Motion::Travel;
        if capped { self.motion_ms.min(PAUSE_MS.1) } else { self.motion_ms }
    }

    /// The cells of a batch whose tiles are to be animated.
    pub fn animated(&self, batch: Cells) -> Cells {
        let thinned = self.strained && self.motion == Motion::InPlace;
        // The offset scatters them, where they would line up in rows.
        let offset = self.under_way.len() % THINNING;
        if thinned { batch.iter().skip(offset).step_by(THINNING).collect() } else { batch }
    }

    /// The next columns to set out, from the left.
    pub fn next_batch(&mut self, grid: &Grid) -> Cells {
        let mut batch = Cells::NONE;
        for col in 0..grid.cols() {
            let wider = batch | (grid.select(col, |_, cols| cols == 0) & self.waiting);
            if self.batched && wider.len() > BATCH {
                break;
            }
            batch = wider;
        }
        self.waiting = self.waiting - batch;
        self.under_way.push((batch, self.motion_ms()));
        batch
    }

    /// How long to wait for the next batch, if there is one, when the last took `work_ms`.
    pub fn pause(&mut self, work_ms: f64) -> Option<u32> {
        if self.waiting.is_empty() {
            return None;
        }
        self.strained |= work_ms > STRAIN_MS;
        Some(match (self.strained, self.motion) {
            (false, _) => ((work_ms * REST_PER_WORK) as u32).max(PAUSE_MS.0),
            (true, Motion::Travel) => PAUSE_MS.1,
            (true, Motion::InPlace) => 2 * PAUSE_MS.0,
        })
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
