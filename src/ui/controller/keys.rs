//! The keyboard. Only keys typed inside the element ever arrive here.

use super::Controller;
use crate::layers::engine::Booster;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Command, Effect, Key, KeyPress};

impl Controller {
    pub(super) fn key(&mut self, press: &KeyPress) {
        if press.alt_or_meta {
            return;
        }
        self.hand.is_pointing = false;
        self.out.if_audible(Effect::WakeAudio);
        let on_board = !self.dialogs.is_open() && !press.on_button;
        let taken = match Key::named(&press.key, press.control) {
            // A key held down through the last move must not press the end screen's button.
            Some(Key::Activate) if press.repeat => true,
            Some(key) if on_board => {
                self.board_key(key);
                true
            }
            _ if press.control => false,
            _ if press.key == "Escape" => self.escape(),
            _ => self.shortcut(press),
        };
        if taken {
            self.out.push(Effect::KeyTaken);
        }
    }

    fn board_key(&mut self, key: Key) {
        self.player_is_active();
        if key == Key::Activate {
            self.hurry();
            self.skip_finale();
            return self.tap(self.controls.cursor);
        }
        let action = self.controls.press(self.playback.timeline().shown().board(), key);
        self.out.focus_cell(self.controls.cursor);
        self.play_for_player(action);
    }

    fn escape(&mut self) -> bool {
        if self.dialogs.is_open() {
            return self.close_dialog();
        }
        let was_holding = self.hand.pointer().is_some() | self.controls.let_go();
        if was_holding {
            self.hand.let_go(0, &mut self.out);
            self.out.say_key("say.released");
        }
        was_holding
    }

    fn shortcut(&mut self, press: &KeyPress) -> bool {
        let &[letter] = press.key.as_bytes() else { return false };
        let command = match letter.to_ascii_lowercase() {
            letter if press.repeat && letter != b'u' => return false,
            b'p' if self.dialogs.open() == Some(Screen::Pause) => return self.close_dialog(),
            _ if self.dialogs.is_open() => return false,
            b'g' => {
                self.out.say(String::new());
                self.say_standing();
                return true;
            }
            b'h' => Command::Hint,
            b'u' => Command::Undo,
            b'p' if self.games.is_watching() => Command::Play,
            b'p' => Command::Pause,
            b'm' => Command::Sound,
            digit @ b'1'..=b'9' => match Booster::TOOLS.get(usize::from(digit - b'1')) {
                Some(&booster) => Command::Boost(booster),
                None => return false,
            },
            _ => return false,
        };
        // A key does only what a button on the screen does.
        let offered = self.buttons().contains(&command);
        if offered {
            self.command(command);
        }
        offered
    }
}
