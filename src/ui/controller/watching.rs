//! Watching a replay. It is not the player's game, so the host hears nothing of its turns.

use super::Controller;
use crate::layers::ui::Timer;

const BETWEEN_TURNS_MS: u32 = 350;

impl Controller {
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
        if self.replay_is_playing() {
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
            None => self.set_playing(false),
        }
    }

    fn set_playing(&mut self, playing: bool) {
        if let Some(viewer) = &mut self.games.viewer {
            viewer.playing = playing;
        }
    }
}
