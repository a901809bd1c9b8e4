//! Bringing new tiles onto the screen. A few columns go in each frame, since restyling a whole
//! board at once would stall a slow phone; a large fall thus sweeps across the board.

use super::App;
use crate::engine::{Cells, Step};

const CELLS_PER_FRAME: usize = 24;
const FRAME_MS: u32 = 20;

/// What has yet to be painted of the cue on the screen.
pub(super) struct Pour {
    cells: Cells,
    /// The step that moves the tiles in. Without one they fade in.
    step: Option<Step>,
    ms: u32,
}

impl App {
    pub(super) fn begin_pour(&mut self, step: Option<&Step>, ms: u32) {
        let step = step.filter(|_| !self.look.reduced_motion).cloned();
        self.pace.pour = Some(Pour { cells: self.timeline.moving(), step, ms });
    }

    /// Paints the next columns, and sets the timer for the rest, or for the end of the cue.
    pub(super) fn pour(&mut self) {
        let Some(mut pour) = self.pace.pour.take() else { return };
        let board = self.timeline.shown().board();
        let mut batch = Cells::NONE;
        for col in 0..board.grid().cols() {
            let column = board.grid().select(col, |_, cols| cols == 0) & pour.cells;
            if (batch | column).len() <= CELLS_PER_FRAME {
                batch |= column;
            }
        }
        let changed = self.board.paint(board, batch);
        match &pour.step {
            Some(Step::Settle { falls, spawned }) => {
                self.board.drop_tiles(batch, falls, spawned, pour.ms)
            }
            Some(_) => self.board.scatter(batch, pour.ms),
            None => changed.iter().for_each(|cell| self.board.mark(cell, "fade")),
        }
        pour.cells = pour.cells - batch;
        if pour.cells.is_empty() {
            self.timers.cue = self.after(pour.ms, Self::cue_ended);
        } else {
            self.timers.cue = self.after(FRAME_MS, Self::pour);
            self.pace.pour = Some(pour);
        }
    }
}
