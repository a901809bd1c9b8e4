//! Opening and closing dialogs.

use super::Controller;
use crate::layers::format::Error;
use crate::layers::text;
use crate::layers::ui::dialog::{Block, Dialog, Screen, Tone, end, help, map, menu, settings};
use crate::layers::ui::{Effect, Focus, HostEvent};

impl Controller {
    /// The page's focus is only ever taken if it is in the game already, or the player asked.
    pub(super) fn open(&mut self, screen: Screen, take_focus: bool) {
        if screen != Screen::End {
            self.finish_playback();
            self.games.player.refresh();
        }
        self.hand.let_go(0, &mut self.out);
        self.dialogs.show(self.dialog(screen), take_focus, &mut self.out);
    }

    /// Goes back to the game, or to its end screen. Tells whether there was anything to close.
    pub(super) fn close_dialog(&mut self) -> bool {
        if matches!(self.dialogs.open(), None | Some(Screen::End)) {
            return false;
        }
        if !self.games.is_watching() && self.games.is_over() {
            self.open(Screen::End, true);
        } else {
            self.dialogs.dismiss(&mut self.out);
            self.out.push(Effect::Focus(Focus::Opener(self.controls.cursor)));
            self.coach.wait(&mut self.out);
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
        self.open(Screen::Problem, self.now.focused);
    }

    fn dialog(&self, screen: Screen) -> Dialog {
        let (language, player, page) = (self.out.look.language, &self.games.player, &self.page);
        let status = text::key("status", self.game().position().status().name());
        let (title, blocks) = match screen {
            Screen::Menu => ("screen.menu", menu::blocks(player, page, self.now.today, language)),
            Screen::Pause => ("screen.pause", menu::pause(page)),
            Screen::Map => ("do.map", map::blocks(player.profile(), language)),
            Screen::Settings => ("do.settings", settings::blocks(player.profile(), language)),
            Screen::Help => ("do.help", help::blocks(language)),
            Screen::End => (&*status, end::blocks(player, page, language)),
            Screen::Problem => {
                let alert = |error: &Error| Block::Text(Tone::Alert, error.say(language));
                ("screen.problem", self.dialogs.problem.iter().map(alert).collect())
            }
        };
        Dialog { screen, title: self.out.text(title), blocks, closable: screen != Screen::End }
    }
}
