//! Changing many cells at once. A slow phone would stall if it restyled and animated a whole board
//! in one frame, so a large wave or fall sweeps across the board, a column or two at a time.

use super::App;
use crate::engine::{Cells, Step};
use crate::ui::{POP_MS, SWEEP_CELLS, SWEEP_MS, sweeps};

/// What has yet to be shown of the cue on the screen.
pub(super) struct Pour {
    cells: Cells,
    /// The step that takes the tiles out or moves them in. Without one they fade in.
    step: Option<Step>,
    sweeping: bool,
    ms: u32,
}

impl App {
    pub(super) fn begin_pour(&mut self, cells: Cells, step: Option<&Step>, ms: u32) {
        let sweeping = sweeps(cells);
        // A wave's blasts play out during its sweep, so only the last pops are left to wait for.
        let ms = if sweeping && matches!(step, Some(Step::Clear(_))) {
            ms.min(self.paced(POP_MS))
        } else {
            ms
        };
        self.pace.pour = Some(Pour { cells, step: step.cloned(), sweeping, ms });
    }

    /// Starts the pour that the cue has begun, and tells whether there is one. A sweep leaves the
    /// first frame to the cue's effects and counters.
    pub(super) fn start_pour(&mut self) -> bool {
        match &self.pace.pour {
            None => return false,
            Some(pour) if pour.sweeping => {
                self.timers.cue = self.after(self.paced(SWEEP_MS), Self::pour)
            }
            Some(_) => self.pour(),
        }
        true
    }

    /// Shows the next columns, and sets the timer for the rest, or for the end of the cue.
    fn pour(&mut self) {
        let Some(mut pour) = self.pace.pour.take() else { return };
        let board = self.timeline.shown().board();
        let mut batch = Cells::NONE;
        for col in 0..board.grid().cols() {
            let column = board.grid().select(col, |_, cols| cols == 0) & pour.cells;
            if pour.sweeping && (batch | column).len() > SWEEP_CELLS {
                break;
            }
            batch |= column;
        }
        if let Some(Step::Clear(_)) = pour.step {
            batch.iter().for_each(|cell| self.board.pop(cell, pour.sweeping));
        } else {
            let changed = self.board.paint(board, batch);
            self.board.name_cells(self.look.language, false);
            match pour.step.as_ref().filter(|_| !self.look.reduced_motion) {
                Some(Step::Settle { falls, spawned }) => {
                    self.board.drop_tiles(batch, falls, spawned, pour.ms)
                }
                Some(_) => self.board.scatter(batch, pour.ms),
                None => changed.iter().for_each(|cell| self.board.mark(cell, "fade")),
            }
        }
        pour.cells = pour.cells - batch;
        if pour.cells.is_empty() {
            self.timers.cue = self.after(pour.ms, Self::cue_ended);
        } else {
            self.timers.cue = self.after(self.paced(SWEEP_MS), Self::pour);
            self.pace.pour = Some(pour);
        }
    }
}
