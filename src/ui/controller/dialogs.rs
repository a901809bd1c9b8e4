//! Opening and closing dialogs.

use super::Controller;
use crate::layers::format::Error;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Effect, Focus, HostEvent, Timer};

impl Controller {
    /// The page's focus is only ever taken if it is in the game already, or the player asked.
    pub(super) fn open(&mut self, screen: Screen, take_focus: bool) {
        self.finish_playback();
        self.games.player.refresh();
        self.hand.let_go(0, &mut self.out);
        if matches!(screen, Screen::Calendar | Screen::Statistics) {
            self.dialogs.history = self.games.player.saves().history();
        }
        if screen != Screen::World {
            self.out.stop(Timer::Travel);
        }
        self.dialogs.show(self.dialog(screen), take_focus, &mut self.out);
    }

    /// Opens a dialog that nobody asked for, while the player may still be pressing the board.
    pub(super) fn open_unasked(&mut self, screen: Screen) {
        self.open(screen, self.now.focused);
        self.dialogs.raise_guard(&mut self.out);
    }

    pub(super) fn pause(&mut self) {
        self.open(Screen::Pause, true);
        self.games.player.set_paused(true);
    }

    /// Goes back to the board, or to the screen that stands in front of one that cannot be played.
    pub(super) fn resume(&mut self) {
        if self.games.is_own() {
            self.games.player.set_paused(false);
            if self.games.is_over() {
                return self.open(Screen::End, true);
            }
        }
        if self.is_held() {
            return self.open(Screen::Held, true);
        }
        self.dialogs.dismiss(&mut self.out);
        self.out.push(Effect::Focus(Focus::Opener(self.controls.cursor)));
        self.tips.wait(&mut self.out);
    }

    /// Goes back to what the dialog was opened from. Tells whether there was one to close.
    pub(super) fn close_dialog(&mut self) -> bool {
        let Some(screen) = self.dialogs.open().filter(|it| it.is_closable()) else { return false };
        let own = self.games.is_own();
        if screen == Screen::Review {
            self.counsel.dismiss(&mut self.out);
        }
        match screen {
            Screen::Transfer => self.open(Screen::Settings, true),
            Screen::Confirm => self.open(Screen::Pause, true),
            Screen::Spoiler => self.show_own_game(),
            Screen::Scene if self.page.has_map() => self.open(Screen::World, true),
            Screen::Review if !own && self.stepping().is_none() => self.open(Screen::Watched, true),
            Screen::Pause | Screen::Start => self.resume(),
            _ if self.dialogs.start_is_due => self.open(Screen::Start, true),
            _ if own && self.games.player.is_paused() => self.open(Screen::Pause, true),
            _ => self.resume(),
        }
        true
    }

    pub(super) fn redraw_dialog(&mut self) {
        if let Some(screen) = self.dialogs.open() {
            self.out.push(Effect::Redraw(self.dialog(screen)));
        }
    }

    /// Tells the player and the host what went wrong.
    pub(super) fn report(&mut self, error: Error) {
        let message = error.say(self.out.look.language);
        self.out.tell(HostEvent::Error(message.clone()));
        self.out.say(message);
        self.dialogs.problem = Some(error);
        let screen = if self.games.failure().is_some() { Screen::NoGame } else { Screen::Problem };
        self.open(screen, self.now.focused);
    }

    /// Tells the host what lies in front of the player's game, if that has changed.
    pub(super) fn announce_screen(&mut self) {
        let (closable, replay) = (self.dialogs.is_closable(), self.games.is_watching());
        self.out.announce_screen(closable, replay);
    }
}
