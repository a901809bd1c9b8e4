//! What the buttons and the settings do.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement, UiEvent};

use super::screens::Screen;
use super::{App, today};
use crate::layers::content::campaign;
use crate::layers::engine::Booster;
use crate::layers::format::{bundle, replay};
use crate::layers::session::{Mode, Setting};
use crate::layers::web::dom::El;
use crate::layers::web::sound::Sound;

impl App {
    pub(super) fn click(&mut self, event: &Event) {
        // An echo would select twice, or press a button that has just opened under the finger.
        if std::mem::take(&mut self.echo_due) && event.unchecked_ref::<UiEvent>().detail() > 0 {
            return;
        }
        if let Some(command) = El::hit(event, "[data-do]").and_then(|button| button.get("data-do"))
        {
            self.unlock_sound();
            self.command(&command);
        } else if let Some(cell) =
            El::hit(event, ".cell").and_then(|cell| self.board.index_of(&cell))
        {
            // Screen readers and voice control click without any pointer.
            self.tap(cell);
        }
    }

    pub(super) fn command(&mut self, command: &str) {
        let (verb, object) = command.split_once(' ').unwrap_or((command, ""));
        match verb {
            "menu" => self.open(Screen::Menu, true),
            "pause" => self.open(Screen::Pause, true),
            "map" => self.open(Screen::Map, true),
            "settings" => self.open(Screen::Settings, true),
            "help" => self.open(Screen::Help, true),
            "close" | "resume" => drop(self.close_screen()),
            "restart" | "again" | "retry" | "rewind" => self.restart(),
            "mode" => self.go_to(Mode::named(object).unwrap_or(Mode::Classic), None),
            "level" => {
                self.go_to(Mode::Campaign, campaign::stages().find(|stage| stage.id == object))
            }
            "next" => self.go_to(Mode::Campaign, self.next_stage()),
            "leave" => self.switch_game(&mut |_| Ok(())),
            "hint" => self.give_hint(),
            "undo" => self.undo(),
            "sound" => self.choose(Setting::Sound, if self.look.audible { "off" } else { "on" }),
            "play" | "step" => self.watch(verb == "play"),
            "share" => self.share(),
            "export" => self
                .port
                .download(&format!("tilefall-{}.txt", today()), &self.player.saves().export()),
            _ => Booster::named(verb).into_iter().for_each(|booster| self.arm(booster)),
        }
    }

    pub(super) fn change(&mut self, event: &Event) {
        let Some(control) = El::hit(event, "*") else { return };
        let name = control.get("data-set");
        if let Some(setting) =
            Setting::ALL.into_iter().find(|setting| Some(setting.name()) == name.as_deref())
        {
            self.choose(setting, &control.0.unchecked_ref::<HtmlSelectElement>().value());
        } else {
            self.port.read_file(&control.0, bundle::MAX_BYTES);
        }
    }

    fn choose(&mut self, setting: Setting, value: &str) {
        self.player.choose(setting, value);
        // A new length holds from the next game on, or at once if this one has not begun.
        if setting == Setting::Clock {
            self.player.retime();
        }
        self.restyle();
        self.unlock_sound();
        self.sound(Sound::Select);
    }

    pub fn import(&mut self, file: &[u8]) {
        self.finish_playback();
        let note = match self.player.import(file, today()) {
            Ok(()) => {
                self.switch_game(&mut |_| Ok(()));
                self.open(Screen::Settings, true);
                self.look.language.named("notice", "imported")
            }
            Err(error) => {
                self.look.language.fill("notice.not-imported", &[&error.say(self.look.language)])
            }
        };
        self.note(&note);
    }

    fn arm(&mut self, booster: Booster) {
        if !self.accepts_input() {
            return;
        }
        if self.game().position().boosters()[booster] == 0 {
            self.sound(Sound::Refuse);
            return self.tell("refusal.no-booster");
        }
        let action = self.controls.arm(booster);
        self.show_controls();
        self.sound(Sound::Select);
        if self.controls.armed.is_some() {
            self.say(&self.look.language.named("aim", booster.name()));
            self.focus(self.board.cell(self.controls.cursor).clone());
        }
        self.take(action);
    }

    /// Starts or pauses a replay, or pauses it and shows one more wave.
    fn watch(&mut self, toggle: bool) {
        let Some(viewer) = &self.viewer else { return };
        let (was_playing, (watched, length)) = (viewer.playing, viewer.progress());
        let between_turns = self.timeline.peek().is_none();
        if toggle && !was_playing && watched == length && between_turns {
            self.restart();
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.playing = toggle && !was_playing;
        }
        if toggle && was_playing {
            self.timers.cue = self.timers.cue.take().filter(|_| !between_turns);
        } else if self.timers.cue.is_none() || between_turns {
            self.watch_next();
        }
        self.update_extras();
    }

    fn share(&mut self) {
        let (language, game) = (self.look.language, self.game());

        let (mut text, code) =
            match self.player.daily_result().filter(|daily| daily.day == today().ordinal()) {
                Some(daily) => (
                    language.fill("share.daily", &[&daily.streak, &today(), &daily.score]),
                    daily.replay,
                ),
                None => {
                    (language.fill("share.score", &[&game.position().score()]), replay::write(game))
                }
            };
        if let Some(url) = self.host.get("share-url") {
            text += &format!("\n{url}#replay={code}");
        }
        self.port.copy(&text);
        self.offer_to_copy(&text);
    }

    pub fn copied(&mut self) {
        self.note(self.look.language.text("notice.copied"));
    }
}
