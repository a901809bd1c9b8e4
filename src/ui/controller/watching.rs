//! Watching a replay. It is not the player's game, so the host hears nothing of its turns.

use super::Controller;
use crate::layers::engine::{Action, Level};
use crate::layers::format::replay::Replay;
use crate::layers::session::Mode;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Timer, Viewer};

const BETWEEN_TURNS_MS: u32 = 350;
/// A replay of up to this many actions opens at once.
const ORDINARY_LENGTH: usize = 1000;
/// Of a longer one this many are checked at a time, so that the page stays responsive.
const SLICE: usize = 100;

impl Controller {
    pub(super) fn open_replay(&mut self, replay: Box<Replay>) {
        let is_long = replay.actions().len() > ORDINARY_LENGTH;
        if is_long {
            self.begin_loading();
        }
        self.check(replay, if is_long { SLICE } else { ORDINARY_LENGTH });
    }

    pub(super) fn check_more(&mut self) {
        if let Some(replay) = self.games.unchecked.take() {
            self.check(replay, SLICE);
        }
    }

    /// Plays `count` more actions of a replay through, and shows it once all are known to be legal.
    fn check(&mut self, mut replay: Box<Replay>, count: usize) {
        self.finish_playback();
        if replay.advance(count) == Ok(false) {
            self.games.unchecked = Some(replay);
            return self.out.start(Timer::Check, 0);
        }
        (self.games.unchecked, self.study) = (None, None);
        let opened = replay.finish().map(|game| self.games.viewer = Some(Viewer::new(game)));
        self.show_game(opened);
        let (game, today) = (self.game(), self.now.today.ordinal());
        let is_spoiler =
            self.games.is_watching() && self.is_todays_board(game.level(), game.seed());
        if is_spoiler && self.games.player.profile().daily_on(today).is_none() {
            self.open(Screen::Spoiler, self.now.focused);
        }
    }

    /// Gives the player the start that the replay had.
    pub(super) fn attempt_replay(&mut self) {
        let game = self.game();
        let is_daily = self.is_todays_board(game.level(), game.seed());
        let was_timed = game.actions().last() == Some(&Action::TimeUp);
        if is_daily && self.games.has_arrived() {
            self.go_to(Mode::Daily, None);
        } else if was_timed && self.games.has_arrived() {
            // A replay holds no clock, so its level alone would never end.
            self.go_to(Mode::Timed, None);
        } else {
            self.visit_level(&Level { seed: Some(game.seed()), ..game.level().clone() });
        }
    }

    pub(super) fn replay_is_playing(&self) -> bool {
        self.games.viewer.as_ref().is_some_and(|viewer| viewer.playing)
    }

    /// Starts the replay, from its beginning if it is over, or pauses it after this wave.
    pub(super) fn play_or_pause(&mut self) {
        let Some(viewer) = &self.games.viewer else { return };
        let ((watched, length), between_turns) = (viewer.progress(), !self.playback.has_more());
        if viewer.playing {
            self.set_playing(false);
            if between_turns {
                self.out.stop(Timer::Scene);
            }
            return;
        }
        if watched == length && between_turns {
            self.restart();
        }
        self.carry_on(true);
    }

    /// Shows one more wave, and then stops unless the replay is to be `playing`.
    pub(super) fn carry_on(&mut self, playing: bool) {
        self.set_playing(playing);
        if !self.is_moving() || !self.playback.has_more() {
            self.out.stop(Timer::Scene);
            self.watch_next();
        }
    }

    pub(super) fn watched_scene_ended(&mut self) {
        if self.replay_is_playing() || !self.playback.is_between_waves() {
            self.watch_next();
        }
    }

    pub(super) fn watched_turn_ended(&mut self) {
        let (watched, length) =
            self.games.viewer.as_ref().map(Viewer::progress).unwrap_or_default();
        if watched == length && length > 0 {
            self.set_playing(false);
            self.open_unasked(Screen::Watched);
        } else if self.replay_is_playing() {
            self.out.start(Timer::Scene, BETWEEN_TURNS_MS);
        }
    }

    /// Shows the next scene, or the next turn once this one is over.
    fn watch_next(&mut self) {
        if self.playback.has_more() {
            return self.next_scene();
        }
        match self.games.viewer.as_mut().and_then(|viewer| viewer.advance()) {
            Some(turn) => self.show_turn(&turn, None),
            None => {
                self.set_playing(false);
                self.open(Screen::Watched, self.now.focused);
            }
        }
    }

    fn set_playing(&mut self, playing: bool) {
        if let Some(viewer) = &mut self.games.viewer {
            viewer.playing = playing;
        }
    }
}
