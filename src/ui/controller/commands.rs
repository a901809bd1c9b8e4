//! What the buttons and the settings do.

use super::Controller;
use crate::layers::engine::Booster;
use crate::layers::session::Mode;
use crate::layers::text;
use crate::layers::ui::dialog::{Screen, end};
use crate::layers::ui::{Choice, Command, Effect, HostEvent, Look, Sound};

impl Controller {
    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::Menu => self.open(Screen::Menu, true),
            Command::Pause => self.open(Screen::Pause, true),
            Command::Map => self.open(Screen::Map, true),
            Command::Settings => self.open(Screen::Settings, true),
            Command::Help => self.open(Screen::Help, true),
            Command::Close | Command::Resume => _ = self.close_dialog(),
            Command::Restart | Command::Again | Command::Retry | Command::Rewind => self.restart(),
            Command::Mode(mode) => self.go_to(mode, None),
            Command::Level(stage) => self.go_to(Mode::Campaign, Some(stage)),
            Command::Next => {
                self.go_to(Mode::Campaign, end::next_stage(&self.games.player, &self.page))
            }
            Command::Leave => self.switch_game(&mut |_| Ok(())),
            Command::Hint => self.give_hint(),
            Command::Undo => self.undo(),
            Command::Sound => self.choose(Choice::Sound(!self.out.look.audible)),
            Command::Boost(booster) => self.arm(booster),
            Command::Play => self.play_or_pause(),
            Command::Step => self.carry_on(false),
            Command::Share => self.share(),
            Command::Export => self.export(),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let Some((setting, word)) = choice.stored() else { return };
        self.games.player.choose(setting, word);
        // A new length holds from the next game on, or at once if this one has not begun.
        if let Choice::Clock(_) = choice {
            self.games.player.retime();
        }
        self.restyle();
        self.out.if_audible(Effect::WakeAudio);
        self.out.sound(Sound::Select);
    }

    /// Brings the language, the theme and the other settings up to date.
    pub(super) fn restyle(&mut self) {
        if self.is_loading() {
            return;
        }
        let look = Look::of(self.games.player.profile(), &self.page);
        let former = std::mem::replace(&mut self.out.look, look);
        if !self.ready || (look.language, look.theme) != (former.language, former.theme) {
            self.out.tell(HostEvent::Settings(look.language, look.theme));
        }
        self.redraw_dialog();
    }

    fn arm(&mut self, booster: Booster) {
        if !self.accepts_input() {
            return;
        }
        if self.game().position().boosters()[booster] == 0 {
            self.out.sound(Sound::Refuse);
            return self.coach.tell("refusal.no-booster", &mut self.out);
        }
        let action = self.controls.arm(booster);
        self.out.sound(Sound::Select);
        if self.controls.armed.is_some() {
            self.out.say_key(&text::key("aim", booster.name()));
            self.out.focus_cell(self.controls.cursor);
        }
        self.play_for_player(action);
    }
}
