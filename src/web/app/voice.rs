//! What the game tells the player: on the tip line, through a screen reader, and by sound.

use super::App;
use crate::layers::ui::narration;
use crate::layers::web::dom::El;
use crate::layers::web::sound::{self, Sound};

impl App {
    /// Puts a text on the tip line, and says it.
    pub(super) fn tell(&mut self, key: &str) {
        self.tip = Some(key.to_owned());
        self.show_controls();
        self.say_also(self.look.language.text(key));
    }

    /// Has a screen reader say `words`, even if it has just said the same.
    pub(super) fn say(&self, words: &str) {
        self.voice.text("");
        self.say_also(words);
    }

    pub(super) fn say_also(&self, words: &str) {
        let line = El::new("p", "");
        line.text(words);
        self.voice.adopt(line);
    }

    pub(super) fn say_standing(&self) {
        let language = self.look.language;
        self.say_also(&narration::standing(language, self.game().position()));
        if let Some(seconds) = self.seconds_left() {
            self.say_also(&language.fill("say.seconds", &[&seconds]));
        }
    }

    pub(super) fn sound(&self, sound: Sound) {
        if self.look.audible {
            sound::play(sound);
        }
    }

    /// Called from the gestures in which a browser lets audio start.
    pub(super) fn unlock_sound(&mut self) {
        if self.look.audible && !sound::is_unlocked() {
            // Both steps are slow, so each gets a task of its own rather than hold up the first move.
            self.timers.audio =
                [self.after(0, |_| sound::unlock()), self.after(0, |_| sound::build_waves())];
        }
    }
}
