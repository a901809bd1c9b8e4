//! The keyboard. Only keys typed inside the element ever arrive here.

use web_sys::{Event, KeyboardEvent};

use super::App;
use super::screens::Screen;
use crate::layers::ui::Key;
use crate::layers::web::dom::{El, Ring};

impl App {
    pub(super) fn key(&mut self, event: &KeyboardEvent) {
        if event.alt_key() || event.meta_key() || !self.ready {
            return;
        }
        self.ring = Ring::Auto;
        self.unlock_sound();
        let name = event.key();
        let on_board = self.open.is_none() && El::hit(event, "button").is_none();
        let taken = match Key::named(&name, event.ctrl_key()) {
            // A key held down through the last move must not press the end screen's button.
            Some(Key::Activate) if event.repeat() => true,
            Some(key) if on_board => {
                self.board_key(key);
                true
            }
            _ if event.ctrl_key() => false,
            _ if name == "Escape" => self.escape(),
            _ if event.repeat() && name != "u" => false,
            _ => self.shortcut(&name),
        };
        if taken {
            event.prevent_default();
        }
    }

    fn board_key(&mut self, key: Key) {
        self.stir();
        if key == Key::Activate {
            self.hurry();
            self.skip_finale();
            return self.tap(self.controls.cursor);
        }
        let action = self.controls.press(self.board.painted(), key);
        self.focus(self.board.cell(self.controls.cursor).clone());
        self.take(action);
    }

    fn escape(&mut self) -> bool {
        if self.open.is_some() {
            return self.close_screen();
        }
        let was_holding = self.held.is_some() | self.controls.let_go();
        if was_holding {
            self.end_gesture(0);
            self.show_controls();
            self.say(self.look.language.text("say.released"));
        }
        was_holding
    }

    fn shortcut(&mut self, name: &str) -> bool {
        let command = match name.to_ascii_lowercase().as_str() {
            "p" if self.shows(Screen::Pause) => return self.close_screen(),
            _ if self.open.is_some() => return false,
            "g" => {
                self.voice.text("");
                self.say_standing();
                return true;
            }
            "h" => "hint",
            "u" => "undo",
            "p" if self.viewer.is_some() => "play",
            "p" => "pause",
            "m" => "sound",
            "1" => "hammer",
            "2" => "switch",
            "3" => "shuffle",
            _ => return false,
        };
        // A key does only what a button on the screen does.
        let offered = self.hud.button(command).get("hidden").is_none();
        if offered {
            self.command(command);
        }
        offered
    }

    /// Screen readers move the focus themselves; the cursor goes with it.
    pub(super) fn follow_focus(&mut self, event: &Event) {
        if let Some(cell) = El::hit(event, ".cell").and_then(|cell| self.board.index_of(&cell)) {
            self.controls.cursor = cell;
        }
    }
}
