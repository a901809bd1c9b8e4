//! Saves and results on their way out of the game, and into it.

use super::Controller;
use crate::layers::format::replay;
use crate::layers::ui::Effect;
use crate::layers::ui::dialog::Screen;

impl Controller {
    pub(super) fn export(&mut self) {
        let name = format!("tilefall-{}.txt", self.now.today);
        self.out.push(Effect::Download(name, self.games.player.saves().export()));
    }

    pub(super) fn import(&mut self, file: &[u8]) {
        self.finish_playback();
        let note = match self.games.player.import(file, self.now.today) {
            Ok(()) => {
                self.switch_game(&mut |_| Ok(()));
                self.open(Screen::Settings, true);
                self.out.text("notice.imported")
            }
            Err(error) => {
                let language = self.out.look.language;
                language.fill("notice.not-imported", &[&error.say(language)])
            }
        };
        self.out.note(note);
    }

    pub(super) fn share(&mut self) {
        let (language, game, today) = (self.out.look.language, self.game(), self.now.today);
        let daily = self.games.player.daily_result().filter(|daily| daily.day == today.ordinal());
        let (mut text, code) = match daily {
            Some(daily) => {
                (language.fill("share.daily", &[&daily.streak, &today, &daily.score]), daily.replay)
            }
            None => {
                (language.fill("share.score", &[&game.position().score()]), replay::write(game))
            }
        };
        if let Some(url) = self.page.attribute("share-url") {
            text += &format!("\n{url}#replay={code}");
        }
        self.out.push(Effect::Copy(text));
        self.out.note(self.out.text("notice.copy"));
    }

    /// Tells the player what the saves have to say, such as that they cannot be written.
    pub(super) fn pass_on_notice(&mut self) {
        if let Some(key) = self.games.player.saves().take_notice() {
            self.coach.tell(key, &mut self.out);
        }
    }
}
