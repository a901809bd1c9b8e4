//! Which dialog is open.

use crate::layers::format::Error;
use crate::layers::ui::dialog::{Dialog, Screen};
use crate::layers::ui::output::Output;
use crate::layers::ui::{Effect, Focus};

#[derive(Default)]
pub struct Dialogs {
    open: Option<Screen>,
    /// What [`Screen::Problem`] tells of.
    pub problem: Option<Error>,
}

impl Dialogs {
    pub fn open(&self) -> Option<Screen> {
        self.open
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn show(&mut self, dialog: Dialog, take_focus: bool, out: &mut Output) {
        self.open = Some(dialog.screen);
        out.push(Effect::Open(dialog));
        if take_focus {
            out.push(Effect::Focus(Focus::Dialog));
        }
    }

    pub fn dismiss(&mut self, out: &mut Output) {
        if self.open.take().is_some() {
            out.push(Effect::Dismiss);
        }
    }
}
