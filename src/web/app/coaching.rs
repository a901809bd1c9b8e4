//! Hints, asked for or not, and the tips that a player sees once.

use super::App;
use crate::layers::session::Setting;
use crate::layers::text;
use crate::layers::ui::{hint, narration, tips};
use crate::layers::web::sound;

const IDLE_MS: u32 = 7000;
const NUDGE_MS: u32 = 850;

impl App {
    /// Nudges a good move, and returns it.
    fn nudge(&mut self) -> Option<(usize, usize)> {
        let (from, to) = hint(self.game().position()).filter(|_| self.accepts_input())?;
        self.board.unmark();
        self.land_tiles();
        for (cell, other) in [(from, to), (to, from)] {
            self.board.mark(cell, &format!("hint-{}", narration::way(cell, other)));
            self.board.lift(cell);
        }
        self.rest_after(NUDGE_MS);
        Some((from, to))
    }

    /// The hint that the player asked for: the cursor goes to it, and it is said.
    pub(super) fn give_hint(&mut self) {
        if self.clock_is_held() {
            return;
        }
        self.finish_playback();
        self.board.unmark();
        self.board.element.reflow();
        let Some((from, to)) = self.nudge() else { return };
        self.controls.let_go();
        self.controls.cursor = from;
        self.show_controls();
        self.focus(self.board.cell(from).clone());
        self.say(&narration::hint(self.look.language, self.game().position().board(), from, to));
    }

    pub(super) fn wait_idly(&mut self) {
        self.timers.idle = self.after(IDLE_MS, |app| {
            sound::rest();
            let undisturbed = app.held.is_none() && app.timers.cue.is_none();
            let hinting = app.board.element.find("[data-fx^=hint]").is_some();
            if app.setting(Setting::Hints) == "on" && undisturbed && !hinting {
                app.nudge();
            }
        });
    }

    pub(super) fn offer_tip(&mut self) {
        if let Some(key) = self.player.saves().take_notice() {
            self.tell(key);
        }
        if self.tip.is_some() {
            return;
        }
        if let Some(tip) = tips::next(self.game().position(), self.player.profile()) {
            self.player.update_profile(&mut |profile| profile.see(tip));
            self.tell(&text::key("tip", tip));
            if tip == tips::FIRST && self.setting(Setting::Hints) == "on" {
                self.nudge();
            }
        } else if self.is_timed() && self.game().actions().is_empty() {
            self.tell("notice.timed");
        }
    }

    /// The player is active, so any hint stops and the wait for the next begins again.
    pub(super) fn stir(&mut self) {
        if self.timers.cue.is_none() {
            self.board.unmark();
            self.wait_idly();
        }
    }
}
