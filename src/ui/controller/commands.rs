//! What the buttons and the settings do.

use super::Controller;
use crate::layers::engine::Booster;
use crate::layers::session::Mode;
use crate::layers::text;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Choice, Command, Effect, Sound};

impl Controller {
    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::Menu => self.open(Screen::Menu, true),
            Command::Pause => self.pause(),
            Command::Map => self.open_map(self.games.player.pack()),
            Command::MapOf(Mode::Campaign) => self.open_map(self.games.player.config().campaign()),
            Command::MapOf(mode) => _ = mode.pack().inspect(|pack| self.open_map(pack)),
            Command::Earlier(number) | Command::Later(number) => self.turn_map(number),
            Command::Scene(world) => self.open_scene(world),
            Command::Build(world) => self.build(world),
            Command::Bring(special) => self.bring(special),
            Command::Settings => self.open(Screen::Settings, true),
            Command::Help => self.open(Screen::Help, true),
            Command::Transfer => self.open(Screen::Transfer, true),
            Command::Close | Command::Begin => _ = self.close_dialog(),
            Command::Resume | Command::Watch => self.resume(),
            Command::Retry if self.dialogs.open() == Some(Screen::Review) => self.open_review(),
            Command::Retry if self.offers_fetch() => self.fetch_again(),
            Command::Restart | Command::Abandon | Command::Again | Command::Retry => {
                self.restart_for_player(command == Command::Restart)
            }
            Command::Rewind => self.restart(),
            Command::Attempt => self.attempt_replay(),
            Command::Mode(mode) => self.go_to(mode, None),
            Command::Level(stage) => self.go_to(Mode::of_pack(stage.pack), Some(stage)),
            Command::Next => self.go_on_after_win(),
            Command::Leave if self.stepping().is_some() => self.leave_study(),
            Command::Leave => self.show_own_game(),
            Command::Hint => self.give_hint(),
            Command::Undo => self.undo(),
            Command::Sound => self.choose(Choice::Sound(!self.out.look.audible)),
            Command::Boost(Booster::Extra) => self.play_on(),
            Command::Boost(booster) => self.arm(booster),
            Command::Play => self.play_or_pause(),
            Command::Step => self.carry_on(false),
            Command::Share => self.share(),
            Command::Challenge => self.share_challenge(),
            Command::Review => self.open_review(),
            Command::Study(nth) => self.study_move(nth, false),
            Command::Back => self.study_earlier(),
            Command::Forward => self.study_later(),
            Command::Try => self.try_from_here(),
            Command::Calendar => self.open_calendar(self.now.today.ordinal()),
            Command::EarlierMonth(day) | Command::LaterMonth(day) => self.open_calendar(day),
            Command::Day(day) => self.play_day(day),
            Command::Statistics => self.open(Screen::Statistics, true),
            Command::Export => self.export(),
            Command::CopySaves => self.copy_saves(),
        }
    }

    fn open_calendar(&mut self, day: u64) {
        self.dialogs.month = day;
        self.open(Screen::Calendar, true);
    }

    fn restart_for_player(&mut self, ask_first: bool) {
        // What the player means to give up is the game that they see, and no other.
        if self.catch_up() && self.games.player.round().is_under_way() {
            return;
        }
        if ask_first && self.games.player.restart_warning().is_some() {
            self.open(Screen::Confirm, true);
        } else {
            self.restart();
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
        self.catch_up();
        self.out.if_audible(Effect::WakeAudio);
        self.out.sound(Sound::Select);
    }

    /// Brings the language, the theme and the other settings up to date.
    pub(super) fn restyle(&mut self) {
        let look = self.look_at_hand();
        self.out.wear(look);
        self.redraw_dialog();
    }

    fn arm(&mut self, booster: Booster) {
        if self.catch_up() || !self.accepts_input() {
            return;
        }
        if self.game().position().boosters()[booster] == 0 {
            self.out.sound(Sound::Refuse);
            let key =
                if self.world().is_some() { "refusal.no-prize" } else { "refusal.no-booster" };
            return self.tips.tell_key(key, &mut self.out);
        }
        let action = self.controls.arm(booster);
        self.out.sound(Sound::Select);
        if self.controls.armed.is_some() {
            self.tip_is_read();
            self.out.say_key(&text::key("aim", booster.name()));
            self.out.focus_cell(self.controls.cursor);
        }
        self.play_for_player(action);
    }
}
