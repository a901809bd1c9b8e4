//! Going from one game to another: by a link, the host, the menu, or what another tab has done.

use super::parts::Arrival;
use super::{Controller, Games, Playback};
use crate::layers::content::Stage;
use crate::layers::engine::Level;
use crate::layers::format::Error;
use crate::layers::format::link::Link;
use crate::layers::session::{Mode, Player};
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Controls, Draw, HostEvent, Look};

impl Controller {
    pub(super) fn restart(&mut self) {
        self.finish_playback();
        let today = self.now.today;
        self.make_way_for_host();
        if self.stepping().is_some() {
            self.study_move(0, false);
        } else if let Some(viewer) = &mut self.games.viewer {
            viewer.rewind();
            self.show_game(Ok(()));
        } else if self.games.is_own() {
            self.give_up();
            self.switch_game(&mut |games| games.player.restart(today));
        } else if !self.is_loading() {
            self.try_again();
        }
    }

    pub(super) fn load_level(&mut self, level: &Level) {
        self.give_up();
        self.switch_to_level(&|player| player.start_level(level.clone()));
    }

    /// Opens a level where the player left it, if they have been there.
    pub(super) fn visit_level(&mut self, level: &Level) {
        self.switch_to_level(&|player| player.visit_level(level.clone()));
    }

    pub(super) fn open_link(&mut self, link: &str) {
        match Link::read(link) {
            Ok(Link::Level(level)) => self.visit_level(&level),
            Ok(Link::Replay(replay)) => self.open_replay(replay),
            Ok(Link::Challenge(challenge)) => self.take_challenge(&challenge),
            Err(error) => self.show_game(Err(error)),
        }
    }

    pub(super) fn go_to(&mut self, mode: Mode, stage: Option<Stage>) {
        let today = self.now.today;
        let next = || self.games.player.profile().next_in(mode.pack()?, today);
        if stage.or_else(next).is_some_and(|stage| self.level_must_wait(stage)) {
            return;
        }
        self.switch_game(&mut |games| games.player.go_to(mode, stage, today));
    }

    /// Picks up a new day, and what other tabs have done. Tells whether that changed the game.
    pub(super) fn catch_up(&mut self) -> bool {
        if !self.games.is_own() || self.is_moving() {
            return false;
        }
        let was_held = self.dialogs.open() == Some(Screen::Held);
        let mut changed = self.games.player.follow(self.now.today);
        let is_dealt_anew = !changed && self.restock();
        // A level's first or last day may have come.
        changed |= self.is_held() != was_held && (was_held || !self.dialogs.is_open());
        self.out.occasion = self.occasion();
        if changed {
            let kept = self.dialogs.open().filter(|screen| !screen.is_about_the_game());
            self.show_game(Ok(()));
            kept.inspect(|&screen| self.open(screen, self.now.focused));
        } else if Look::of(self.games.player.profile(), &self.page) != self.out.look {
            self.restyle();
        }
        changed || is_dealt_anew
    }

    /// Brings the boosters of a game at rest up to date, which leaves it the same game. Tells
    /// whether its board changed, as it does when another tab has spent its start special.
    pub(super) fn restock(&mut self) -> bool {
        if !self.games.is_own() || !self.games.player.restock() {
            return false;
        }
        let position = self.games.shown().position();
        let is_dealt_anew = position.board() != self.shown().board();
        if is_dealt_anew {
            self.draw_board();
            self.redraw_dialog();
        } else {
            self.playback = Playback::new(position);
            self.controls.armed.take_if(|&mut armed| position.boosters()[armed] == 0);
        }
        is_dealt_anew
    }

    pub(super) fn switch_game(&mut self, change: &mut dyn FnMut(&mut Games) -> Result<(), Error>) {
        self.leave_game();
        let changed = change(&mut self.games).map(|()| self.games.viewer = None);
        self.show_game(changed);
    }

    /// Draws the player's game from scratch, in place of any replay.
    pub(super) fn show_own_game(&mut self) {
        self.switch_game(&mut |_| Ok(()));
    }

    /// Finishes showing the old game, so that its events are about it.
    pub(super) fn leave_game(&mut self) {
        self.finish_playback();
        self.stop_loading();
        self.games.player.keep_time(self.now.ms, false);
    }

    /// A level that is handed over can be played even where the attributes gave no game.
    pub(super) fn switch_to_level(&mut self, open: &dyn Fn(&mut Player) -> Result<(), Error>) {
        let (page, today) = (self.page.clone(), self.now.today);
        let config = (!self.games.has_arrived()).then(|| self.usable_attributes().0);
        self.switch_game(&mut |games| {
            if let Some(config) = config.clone() {
                games.arrive(&Arrival { config, memory: None }, &page, today)?;
            }
            open(&mut games.player).map(|()| games.failed = None)
        });
    }

    pub(super) fn draw_board(&mut self) {
        let position = self.games.shown().position();
        self.out.draw(Draw::NewBoard(Box::new(position.board().clone())));
        self.playback = Playback::new(position);
        self.controls = Controls::default();
        self.tips.drop_tip();
    }

    /// Draws the current game from scratch. After an error that is still the old one, or none.
    pub(super) fn show_game(&mut self, outcome: Result<(), Error>) {
        self.finish_playback();
        self.counsel.dismiss(&mut self.out);
        // After an error, a game that was being gone through is on the board still.
        self.study.take_if(|study| study.at.is_none() || !self.games.is_watching());
        self.dialogs.dismiss(&mut self.out);
        self.hand.let_go(0, &mut self.out);
        self.draw_board();
        self.fetch_ahead();
        self.out.occasion = self.occasion();
        self.restyle();
        if self.now.focused {
            self.out.focus_cell(0);
        }
        let first = !std::mem::replace(&mut self.ready, true);
        self.come_to_rest();
        if self.games.is_own() && self.games.player.is_paused() {
            self.open(Screen::Pause, self.now.focused);
        }
        // Nothing has just ended, so no stray press is to be feared.
        self.dialogs.lower_guard(&mut self.out);
        match outcome.err().or(self.games.failure().cloned()) {
            None => {
                self.announce_screen();
                self.introduce_game();
            }
            Some(error) => self.report(error),
        }
        if first {
            self.out.tell(HostEvent::Ready);
        }
    }
}
