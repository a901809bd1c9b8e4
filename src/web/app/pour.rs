//! Showing the cells that a cue pops, drops or fades in, one batch of its [`Sweep`] at a time.

use super::{App, now};
use crate::layers::engine::{Cells, Step};
use crate::layers::ui::{Motion, POP_MS, Sweep, sweeps};

/// What has yet to be shown of the cue on the screen.
pub(super) struct Pour {
    sweep: Sweep,
    /// The step that takes the tiles out or moves them in. Without one they fade in.
    step: Option<Step>,
    /// The tiles to land before the next batch sets out.
    arrived: Cells,
}

impl App {
    pub(super) fn begin_pour(&mut self, cells: Cells, step: Option<&Step>, ms: u32) {
        let pops = matches!(step, Some(Step::Clear(_)));
        let in_place = pops || step.is_none() || self.look.reduced_motion;
        let motion = if in_place { Motion::InPlace } else { Motion::Travel };
        // A wave's blasts play out during its sweep, so only the last pops are left to wait for.
        let ms = if pops && sweeps(cells) { ms.min(self.paced(POP_MS)) } else { ms };
        let sweep = Sweep::new(cells, motion, ms, self.pace.strained);
        let pour = Pour { sweep, step: step.cloned(), arrived: Cells::NONE };
        if in_place && sweeps(cells) {
            // The first frame is left to the wave's effects and counters.
            self.pour_later(pour, 0.0);
        } else {
            self.pour(pour);
        }
    }

    fn pour(&mut self, mut pour: Pour) {
        let (started, board) = (now(), self.timeline.shown().board());
        let (batch, ms) = (pour.sweep.next_batch(board.grid()), pour.sweep.motion_ms());
        let animated = pour.sweep.animated(batch);
        self.board.land(pour.arrived);
        if let Some(Step::Clear(_)) = pour.step {
            self.board.pop(batch, animated);
        } else {
            let changed = self.board.paint(board, batch);
            self.board.name_cells(self.look.language, false);
            match pour.step.as_ref().filter(|_| !self.look.reduced_motion) {
                Some(Step::Settle { falls, spawned }) => {
                    self.board.drop_tiles(batch, falls, spawned, ms)
                }
                Some(_) => self.board.scatter(batch, ms),
                None => (changed & animated).iter().for_each(|cell| self.board.mark(cell, "fade")),
            }
        }
        if pour.sweep.is_batched() && pour.sweep.motion() == Motion::InPlace {
            // The styling is then part of the work that is timed, as it is for tiles that travel.
            self.board.element.reflow();
        }
        self.pour_later(pour, now() - started);
    }

    /// Sets the timer for the next batch, or for the end of the cue.
    fn pour_later(&mut self, mut pour: Pour, work_ms: f64) {
        let Some(pause) = pour.sweep.pause(work_ms) else {
            return self.timers.cue = self.after(pour.sweep.motion_ms(), Self::cue_ended);
        };
        self.pace.strained |= pour.sweep.is_strained();
        self.timeline.delay(pause + work_ms as u32);
        // A strained device can go no faster, and need go no slower.
        let pause = if pour.sweep.is_strained() { pause } else { self.paced(pause) };
        pour.arrived = pour.sweep.arrived_after(pause);
        self.pace.pour = Some(pour);
        self.timers.cue = self.after(pause, |app| {
            app.pace.pour.take().into_iter().for_each(|pour| app.pour(pour));
        });
    }
}
