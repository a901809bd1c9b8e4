//! Running the timeline. Timers drive it, never `transitionend`, which a hidden page withholds.

use super::App;
use super::pour::Pour;
use super::screens::Screen;
use crate::layers::engine::{Cells, Status, Step};
use crate::layers::format::{replay, summary};
use crate::layers::ui::{Report, Scene};
use crate::layers::web::dom;
use crate::layers::web::sound::Sound;

const HURRIED_PERCENT: u32 = 45;
/// Long enough for the last wave's effects to have played out. After a hurried wave more is left.
pub(super) const EFFECTS_MS: u32 = 520;

const BETWEEN_REPLAYED_TURNS_MS: u32 = 350;

/// Where the showing of a turn stands.
#[derive(Default)]
pub(super) struct Pace {
    hurried: bool,
    pub in_finale: bool,
    /// The cue on the screen ends a wave, where a paused replay waits.
    pub ends_wave: bool,
    /// Tiles that have slid over another cell, and go back when the cells are next painted.
    pub displaced: Cells,
    /// During a release, how much is left to show of the swap that the drag began.
    pub swap_left_ms: Option<u32>,
    pub pour: Option<Pour>,
    /// A sweep in this turn has found the device slow.
    pub strained: bool,
}

impl App {
    pub(super) fn start_playback(&mut self) {
        (self.timers.idle, self.timers.rest) = (None, None);
        if dom::document().hidden() {
            self.finish_playback();
        } else if self.timers.cue.is_none() {
            self.next_cue();
        } else {
            self.pace.hurried = true;
        }
    }

    /// A press speeds up what is being shown.
    pub(super) fn hurry(&mut self) {
        self.pace.hurried |= self.timers.cue.is_some() && self.viewer.is_none();
    }

    pub(super) fn skip_finale(&mut self) {
        if self.pace.in_finale {
            self.finish_playback();
        }
    }

    /// Jumps to the settled game. The events of the skipped turns still go out.
    pub(super) fn finish_playback(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            viewer.playing = false;
        }
        if self.timers.cue.take().is_none() && self.timeline.peek().is_none() {
            return;
        }
        self.pace.displaced |= self.timeline.unseen();
        while let Some(cue) = self.timeline.advance() {
            if let Scene::Done(report) = cue.scene {
                self.turn_shown(report);
            }
        }
        self.come_to_rest();
    }

    pub(super) fn next_cue(&mut self) {
        self.timers.cue = None;
        loop {
            self.board.unmark();
            // A bounce is the one scene that needs the tiles to stay where they slid.
            if !matches!(self.timeline.peek(), Some(Scene::Return(..))) {
                self.return_displaced();
            }
            let Some(cue) = self.timeline.advance() else { return self.come_to_rest() };
            let ms = self.pace.swap_left_ms.take().unwrap_or(self.paced(cue.ms));
            // Tiles that a drag has sent on their way are left to get there.
            if !matches!(cue.scene, Scene::Done(_) | Scene::Attempt(..) | Scene::Step(Step::Act(_)))
            {
                self.land_tiles();
            }
            self.pace.ends_wave = matches!(cue.scene, Scene::Step(Step::Settle { .. }));
            match cue.scene {
                Scene::Done(report) => self.turn_shown(report),
                scene => self.show_scene(&scene, ms),
            }
            // A scene that pours sets its own timer.
            if self.timers.cue.is_some() {
                return;
            }
            if ms > 0 {
                return self.timers.cue = self.after(ms, Self::cue_ended);
            }
        }
    }

    /// A duration at the speed in force.
    pub(super) fn paced(&self, ms: u32) -> u32 {
        ms * self.look.tempo * if self.pace.hurried { HURRIED_PERCENT } else { 100 } / 10_000
    }

    pub(super) fn cue_ended(&mut self) {
        let paused = self.viewer.as_ref().is_some_and(|viewer| !viewer.playing);
        let wave_follows = matches!(self.timeline.peek(), Some(Scene::Step(Step::Clear(_))));
        if paused && self.pace.ends_wave && wave_follows {
            self.timers.cue = None;
        } else {
            self.next_cue();
        }
    }

    /// Shows the next wave of a replay, or the next turn once that one is over.
    pub(super) fn watch_next(&mut self) {
        self.timers.cue = None;
        if self.timeline.peek().is_some() {
            return self.next_cue();
        }
        let Some(viewer) = &mut self.viewer else { return };
        match viewer.advance() {
            Some(turn) => self.show_turn(&turn),
            None => viewer.playing = false,
        }
        self.update_extras();
    }

    fn return_displaced(&mut self) {
        let displaced = std::mem::take(&mut self.pace.displaced);
        self.board.paint(self.timeline.shown().board(), displaced);
        displaced.iter().for_each(|cell| self.board.slide(cell, cell, 0));
    }

    fn turn_shown(&mut self, report: Option<Box<Report>>) {
        self.pace.in_finale = false;
        // A watched game is not the player's, so the host hears nothing of it.
        if self.viewer.is_some() {
            return;
        }
        if let Some(report) = report {
            let (turn, state) = (summary::turn(Ok(&report.turn)), summary::state(&report.game));
            self.emit("tilefall-move", summary::object(&[("turn", &turn), ("state", &state)]));
        }
        if self.timeline.shown().ending().is_some() {
            let game = self.game();
            let (state, code) = (summary::state(game), summary::string(&replay::write(game)));
            self.sound(if game.position().status() == Status::Lost {
                Sound::Loss
            } else {
                Sound::Win
            });
            self.emit("tilefall-end", summary::object(&[("state", &state), ("replay", &code)]));
        }
    }

    /// Repaints from the state, so that whatever happened on the way, the board is right.
    pub(super) fn come_to_rest(&mut self) {
        self.board.unmark();
        self.return_displaced();
        let hurried = std::mem::take(&mut self.pace).hurried;
        let position = self.timeline.shown();
        self.board.paint(position.board(), position.board().grid().all());
        self.board.name_cells(self.look.language, false);
        self.hud.update(position);
        self.rest_after(self.paced(if hurried { EFFECTS_MS * 4 / 3 } else { EFFECTS_MS }));
        self.wait_idly();
        match &self.viewer {
            Some(viewer) if viewer.playing => {
                self.timers.cue = self.after(BETWEEN_REPLAYED_TURNS_MS, Self::watch_next);
            }
            Some(_) => {}
            None if self.game().position().ending().is_some() => {
                self.open(Screen::End, self.has_focus())
            }
            None => self.offer_tip(),
        }
        self.update_extras();
    }

    /// Cuts off every animation after `ms`, by when they have played out.
    pub(super) fn rest_after(&mut self, ms: u32) {
        self.timers.rest = self.after(ms, |app| {
            app.effects.clear();
            app.land_tiles();
        });
    }

    pub(super) fn visibility_changed(&mut self) {
        if self.ready && dom::document().hidden() {
            self.end_gesture(0);
            self.finish_playback();
            self.update_extras();
        }
    }
}
