//! The keyboard. Only keys typed inside the element ever arrive here.

use super::Controller;
use crate::layers::engine::{Booster, Direction};
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Command, Effect, Focus, Key, KeyPress, Way, shortcut};

impl Controller {
    pub(super) fn key(&mut self, press: &KeyPress) {
        if press.alt_or_meta {
            return;
        }
        self.hand.is_pointing = false;
        self.out.if_audible(Effect::WakeAudio);
        let in_dialog = self.dialogs.is_open();
        let taken = match Key::named(&press.key, press.control) {
            // A key held down through the last move must not press the end screen's button.
            Some(Key::Activate) if press.repeat && !press.on_field => true,
            Some(key) if in_dialog => self.dialog_key(key, press),
            Some(key) if !press.on_button && self.has_game() => {
                self.board_key(key);
                true
            }
            _ if press.control => false,
            // The browser knows the way through a host's own controls.
            _ if press.key == "Tab" && self.dialogs.open() == Some(Screen::Start) => false,
            // A dialog that cannot be closed lets the focus out, or it would be a trap.
            _ if press.key == "Tab" && self.dialogs.is_closable() => {
                let way = if press.shift { Way::Previous } else { Way::Next };
                self.out.push(Effect::Focus(Focus::Control(way)));
                true
            }
            _ if press.key == "Escape" => self.escape(),
            _ => self.shortcut(press),
        };
        if taken {
            self.out.push(Effect::KeyTaken);
        }
    }

    fn dialog_key(&mut self, key: Key, press: &KeyPress) -> bool {
        let is_mirrored = self.out.look.language.is_right_to_left();
        let onward = if is_mirrored { Direction::Left } else { Direction::Right };
        let way = match key {
            Key::Activate => return self.dialogs.press(&mut self.out),
            _ if press.on_field => return false,
            Key::Arrow(way) if way == Direction::Down || way == onward => Way::Next,
            Key::Arrow(_) => Way::Previous,
            Key::Home | Key::First => Way::First,
            Key::End | Key::Last => Way::Last,
        };
        self.out.push(Effect::Focus(Focus::Button(way)));
        true
    }

    fn board_key(&mut self, key: Key) {
        if self.catch_up() {
            return;
        }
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
        } else if self.stepping().is_some() {
            self.leave_study();
            return true;
        }
        was_holding
    }

    fn shortcut(&mut self, press: &KeyPress) -> bool {
        let Some(letter) = shortcut(&press.key, &press.code, press.shift) else { return false };
        let command = match letter as u8 {
            letter if press.repeat && letter != b'u' => return false,
            b'p' if self.dialogs.open() == Some(Screen::Pause) => return self.close_dialog(),
            _ if self.dialogs.is_open() || !self.has_game() => return false,
            b'g' => {
                self.out.say(String::new());
                self.say_standing();
                return true;
            }
            b'h' => Command::Hint,
            b'u' if self.stepping().is_some() => Command::Back,
            b'u' => Command::Undo,
            b'n' => Command::Forward,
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
