//! Starting, hurrying and skipping what is shown of a turn, and what follows it.

use super::Controller;
use crate::layers::ui::Timer;
use crate::layers::ui::dialog::Screen;

impl Controller {
    pub(super) fn start_playback(&mut self) {
        self.out.stop(Timer::Idle);
        self.out.stop(Timer::Effects);
        if self.now.hidden {
            self.finish_playback();
        } else if self.is_moving() {
            self.playback.hurry();
        } else {
            self.next_scene();
        }
    }

    pub(super) fn next_scene(&mut self) {
        if !self.playback.next_scene(&mut self.out) {
            self.come_to_rest();
        }
    }

    /// A press speeds up what is being shown.
    pub(super) fn hurry(&mut self) {
        if self.is_moving() && (!self.games.is_watching() || self.is_trying()) {
            self.playback.hurry();
        }
    }

    pub(super) fn skip_finale(&mut self) {
        if self.playback.is_in_finale() {
            self.finish_playback();
        }
    }

    /// Jumps to the settled game.
    pub(super) fn finish_playback(&mut self) {
        if let Some(viewer) = &mut self.games.viewer {
            viewer.playing = false;
        }
        if self.is_moving() || self.playback.has_more() {
            self.playback.skip(&mut self.out);
            self.come_to_rest();
        }
    }

    /// What follows once nothing is left to show.
    pub(super) fn come_to_rest(&mut self) {
        self.tips.start_over(&mut self.out);
        self.playback.come_to_rest(&mut self.out);
        self.restock();
        if self.stepping().is_some() {
            self.study_came_to_rest();
        } else if self.games.is_watching() {
            self.watched_turn_ended();
        } else if self.games.failed.is_some() {
            self.out.stop(Timer::Idle);
        } else if self.games.is_over() {
            self.open_unasked(Screen::End);
            self.prepare_daily_share();
        } else if self.is_held() {
            self.open(Screen::Held, self.now.focused);
        } else {
            self.offer_tip();
        }
    }
}
