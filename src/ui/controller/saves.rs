//! Saves on their way out of the game, and into it.

use super::Controller;
use crate::layers::ui::Effect;
use crate::layers::ui::dialog::Screen;

impl Controller {
    pub(super) fn export(&mut self) {
        let name = format!("tilefall-{}.txt", self.now.today);
        self.out.push(Effect::Download(name, self.games.player.saves().export()));
    }

    pub(super) fn copy_saves(&mut self) {
        self.out.push(Effect::Copy(self.games.player.saves().export()));
        self.out.note(self.out.text("notice.copy-saves"));
    }

    pub(super) fn import(&mut self, file: &[u8]) {
        self.finish_playback();
        let note = match self.games.player.take_in(file, self.now.today) {
            Ok(imported) => {
                self.show_own_game();
                self.open(Screen::Settings, true);
                self.out.look.language.say(&imported.message())
            }
            Err(error) => {
                let language = self.out.look.language;
                language.fill("notice.not-imported", &[&error.say(language)])
            }
        };
        self.out.note(note);
    }

    /// Tells the player what the saves have to say, such as that they cannot be written.
    pub(super) fn pass_on_notice(&mut self) {
        if let Some(key) = self.games.player.saves().take_notice() {
            self.tips.tell_key(key, &mut self.out);
        }
    }
}
