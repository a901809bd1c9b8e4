//! A timed game's clock: when it runs, and what happens when it runs out.

use super::Controller;
use crate::layers::engine::Action;
use crate::layers::ui::Timer;

/// When a player who cannot see the clock is told of it.
const WARNING_SECONDS: u32 = 10;

impl Controller {
    /// A timed game takes no swap while its clock stands still, or thinking time would be free.
    pub(super) fn clock_is_held(&self) -> bool {
        let away = self.dialogs.is_open() || self.now.hidden || self.is_suspended();
        self.games.is_timed() && (away || self.playback.timeline().has_turn())
    }

    pub(super) fn keep_time(&mut self) {
        let before = self.games.seconds_left();
        let may_run = self.games.is_own() && !self.clock_is_held();
        let running = self.games.player.keep_time(self.now.ms, may_run);
        if before > Some(WARNING_SECONDS) && self.games.seconds_left() == Some(WARNING_SECONDS) {
            self.out.say(self.out.look.language.fill("say.seconds", &[&WARNING_SECONDS]));
        }
        match running {
            Some(0) => {
                self.out.stop(Timer::Clock);
                let _ = self.play(Action::TimeUp);
            }
            Some(left) => self.out.start(Timer::Clock, (left - 1) % 1000 + 1),
            None => self.out.stop(Timer::Clock),
        }
    }
}
