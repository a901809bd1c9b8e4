//! From an action to a settled, saved and queued turn, and back by undo.

use wasm_bindgen::JsValue;

use super::{App, now};
use crate::layers::engine::{Action, Refusal, Turn};
use crate::layers::format::summary;
use crate::layers::text;
use crate::layers::ui::{Report, Timeline, narration};
use crate::layers::web::arguments::plain;
use crate::layers::web::sound::Sound;

impl App {
    /// A call from the host acts on the settled game, so what is still being shown is cut short.
    pub fn play_for_host(&mut self, action: Action) -> JsValue {
        let outcome = if self.viewer.is_some() || self.awaited.is_some() {
            Err(Refusal::GameOver)
        } else if self.clock_is_held() && self.game().position().ending().is_none() {
            Err(Refusal::NoClock)
        } else {
            self.finish_playback();
            self.end_gesture(0);
            self.play(action)
        };
        plain(&summary::turn(outcome.as_ref().map_err(|&refusal| refusal)))
    }

    /// An action from a gesture or a key. It is dropped if it concerns tiles not yet seen.
    pub(super) fn play_for_player(&mut self, action: Action) {
        let honoured =
            !self.clock_is_held() && self.timeline.has_shown(self.game().position(), action);
        if honoured
            && self.play(action).is_ok()
            && let Action::Swap(_, to) = action
        {
            self.controls.cursor = to;
            if self.has_focus() {
                self.focus(self.board.cell(to).clone());
            }
        }
    }

    /// Whether the board takes input at all.
    pub(super) fn accepts_input(&self) -> bool {
        let elsewhere = self.open.is_some() || self.viewer.is_some() || self.awaited.is_some();
        self.ready && !elsewhere && self.game().position().ending().is_none()
    }

    pub(super) fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        self.player.keep_time(now(), true);
        let outcome = self.player.play(action);
        self.controls.selected = None;
        match &outcome {
            Ok(turn) => {
                self.controls.armed = None;
                self.tip = None;
                self.show_turn(turn);
            }
            Err(refusal) => self.refuse(action, *refusal),
        }
        outcome
    }

    pub(super) fn show_turn(&mut self, turn: &Turn) {
        let game = self.game();
        self.say(&narration::turn(self.look.language, turn, game.position()));
        // A watched game is not the player's, and running out of time is no move.
        let is_move = self.viewer.is_none() && game.actions().last() != Some(&Action::TimeUp);
        let report = is_move.then(|| Report { turn: turn.clone(), game: game.clone() });
        self.timeline.push_turn(turn.steps.clone(), report, self.viewer.is_none());
        self.show_controls();
        self.start_playback();
    }

    fn refuse(&mut self, action: Action, refusal: Refusal) {
        let key = text::key("refusal", refusal.name());
        match (action, refusal) {
            (Action::Swap(from, to), Refusal::NoRun) => {
                self.timeline.push_bounce(from, to);
                self.start_playback();
            }
            (
                Action::Swap(_, cell) | Action::Switch(_, cell) | Action::Hammer(cell),
                Refusal::Immovable | Refusal::NothingToHit,
            ) => {
                self.board.unmark();
                self.board.element.reflow();
                self.board.mark(cell, "shake");
                self.sound(Sound::Refuse);
            }
            _ => return,
        }
        self.say(self.look.language.text(&key));
    }

    pub(super) fn undo(&mut self) {
        self.finish_playback();
        if self.accepts_input() && self.player.undo() {
            self.end_gesture(0);
            self.controls.let_go();
            self.timeline = Timeline::new(self.game().position().clone());
            let board = self.timeline.shown().board();
            let changed = self.board.paint(board, board.grid().all());
            self.come_to_rest();
            changed.iter().for_each(|cell| self.board.mark(cell, "fade"));
            self.sound(Sound::Swap);
            self.say(self.look.language.text("say.undone"));
            self.say_standing();
        }
    }
}
