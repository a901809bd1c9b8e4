//! A timed game's clock: when it runs, and what happens when it runs out.

use super::{App, now};
use crate::layers::engine::Action;
use crate::layers::web::dom;

/// When a player who cannot see the clock is told of it.
const WARNING_SECONDS: u32 = 10;

impl App {
    pub(super) fn is_timed(&self) -> bool {
        self.seconds_left().is_some()
    }

    pub(super) fn seconds_left(&self) -> Option<u32> {
        let clock = self.player.round().clock.filter(|_| self.viewer.is_none())?;
        Some(clock.left().div_ceil(1000))
    }

    /// A timed game takes no swap while its clock stands still, or thinking time would be free.
    pub(super) fn clock_is_held(&self) -> bool {
        self.is_timed()
            && (self.timeline.has_turn() || self.open.is_some() || dom::document().hidden())
    }

    pub(super) fn keep_time(&mut self) {
        if self.player.round().clock.is_none() {
            return self.timers.clock = None;
        }
        let may_run = self.is_timed() && self.awaited.is_none() && !self.clock_is_held();
        let running = self.player.keep_time(now(), may_run);
        // The timer only wakes the app, whose every change ends here.
        self.timers.clock = running.and_then(|left| self.after((left + 999) % 1000 + 1, |_| {}));
        if let Some(seconds) = self.seconds_left()
            && self.hud.set_clock(seconds)
            && seconds == WARNING_SECONDS
        {
            self.say(&self.look.language.fill("say.seconds", &[&seconds]));
        }
        if running == Some(0) {
            self.end_gesture(0);
            let _ = self.play(Action::TimeUp);
        }
    }
}
