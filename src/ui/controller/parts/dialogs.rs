//! Which dialog is open, what it is turned to, and whether it takes presses yet.

use crate::layers::content::Stage;
use crate::layers::format::Error;
use crate::layers::session::History;
use crate::layers::session::adventure::Prizes;
use crate::layers::ui::dialog::{Dialog, Screen};
use crate::layers::ui::output::Output;
use crate::layers::ui::{Effect, Focus, Timer};

/// How long a dialog that has opened by itself ignores presses.
const GUARD_MS: u32 = 600;
/// This many ignored presses each start that time afresh, so that a burst of taps is outlasted.
const GUARD_RENEWALS: u32 = 8;

#[derive(Default)]
pub struct Dialogs {
    open: Option<Screen>,
    /// What [`Screen::Problem`] tells of.
    pub problem: Option<Error>,
    /// A level on the page of the map that was last opened.
    pub map_at: Option<Stage>,
    /// What has just been earned by building, if the scene is shown for that.
    pub just_built: Option<Prizes>,
    /// A day of the month that the calendar shows.
    pub month: u64,
    /// What the calendar and the statistics were last opened with.
    pub history: History,
    /// Whether the player has asked to share, and waits for the coach.
    pub share_is_due: bool,
    /// Whether the start screen has yet to be closed, though another dialog may have taken its place.
    pub start_is_due: bool,
    renewals_left: u32,
    /// The last press came too early, so its click is to be dropped.
    too_early: bool,
}

impl Dialogs {
    pub fn open(&self) -> Option<Screen> {
        self.open
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_closable(&self) -> bool {
        self.open.is_some_and(Screen::is_closable)
    }

    pub fn shows_world(&self) -> bool {
        self.open.is_some_and(Screen::shows_world)
    }

    pub fn show(&mut self, dialog: Dialog, take_focus: bool, out: &mut Output) {
        self.lower_guard(out);
        (self.open, self.share_is_due) = (Some(dialog.screen), false);
        self.start_is_due |= dialog.screen == Screen::Start;
        out.push(Effect::Open(dialog));
        if take_focus {
            out.push(Effect::Focus(Focus::Dialog));
        }
    }

    pub fn dismiss(&mut self, out: &mut Output) {
        self.lower_guard(out);
        out.stop(Timer::Travel);
        (self.share_is_due, self.start_is_due) = (false, false);
        if self.open.take().is_some() {
            out.push(Effect::Dismiss);
        }
    }

    /// Ignores presses for a moment, since they were meant for the board.
    pub fn raise_guard(&mut self, out: &mut Output) {
        self.renewals_left = GUARD_RENEWALS;
        out.start(Timer::Guard, GUARD_MS);
    }

    pub fn lower_guard(&mut self, out: &mut Output) {
        out.stop(Timer::Guard);
    }

    /// Notes that a press has begun, and tells whether it is to be ignored.
    pub fn press(&mut self, out: &mut Output) -> bool {
        self.too_early = out.is_running(Timer::Guard);
        if self.too_early && self.renewals_left > 0 {
            self.renewals_left -= 1;
            out.start(Timer::Guard, GUARD_MS);
        }
        self.too_early
    }

    /// Tells whether a click ends a press that was ignored.
    pub fn click(&mut self) -> bool {
        std::mem::take(&mut self.too_early)
    }
}
