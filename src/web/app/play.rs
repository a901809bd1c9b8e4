//! From an action to a settled, saved and queued turn; also hints, undo and the clock.

use wasm_bindgen::JsValue;

use super::{App, now};
use crate::engine::{Action, Refusal, Turn};
use crate::format::summary;
use crate::text;
use crate::ui::{Timeline, hint, narration};
use crate::web::arguments::plain;
use crate::web::dom;
use crate::web::sound::Sound;

/// When a player who cannot see the clock is told of it.
const WARNING_SECONDS: u32 = 10;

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

    fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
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
        let report = summary::object(&[
            ("turn", &summary::turn(Ok(turn))),
            ("state", &summary::state(game)),
        ]);
        // Running out of time is no move, so the host hears only of the end.
        let report =
            if game.actions().last() == Some(&Action::TimeUp) { String::new() } else { report };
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
            self.board
                .paint(board, board.grid().all())
                .iter()
                .for_each(|cell| self.board.mark(cell, "fade"));
            self.come_to_rest();
            self.sound(Sound::Swap);
            self.say(self.look.language.text("say.undone"));
            self.say_standing();
        }
    }

    /// Nudges a good move, and returns it.
    pub(super) fn nudge(&mut self) -> Option<(usize, usize)> {
        let (from, to) = hint(self.game().position()).filter(|_| self.accepts_input())?;
        self.board.unmark();
        for (cell, other) in [(from, to), (to, from)] {
            self.board.mark(cell, &format!("hint-{}", narration::way(cell, other)));
        }
        Some((from, to))
    }

    /// The hint that the player asked for: the cursor goes to it, and it is said.
    pub(super) fn give_hint(&mut self) {
        if self.clock_is_held() {
            return;
        }
        self.finish_playback();
        self.board.unmark();
        self.board.element.reflow();
        let Some((from, to)) = self.nudge() else { return };
        self.controls.let_go();
        self.controls.cursor = from;
        self.show_controls();
        self.focus(self.board.cell(from).clone());
        self.say(&narration::hint(self.look.language, self.game().position().board(), from, to));
    }

    pub(super) fn say_standing(&self) {
        let language = self.look.language;
        self.say_also(&narration::standing(language, self.game().position()));
        if let Some(seconds) = self.seconds_left() {
            self.say_also(&language.fill("say.seconds", &[&seconds]));
        }
    }

    pub(super) fn is_timed(&self) -> bool {
        self.seconds_left().is_some()
    }

    fn seconds_left(&self) -> Option<u32> {
        let clock = self.player.round().clock.filter(|_| self.viewer.is_none())?;
        Some(clock.left().div_ceil(1000))
    }

    /// A timed game takes no swap while its clock stands still, or thinking time would be free.
    fn clock_is_held(&self) -> bool {
        self.is_timed()
            && (self.timeline.has_turn() || self.open.is_some() || dom::document().hidden())
    }

    pub(super) fn keep_time(&mut self) {
        if self.player.round().clock.is_none() {
            return self.timers.clock = None;
        }
        let may_run = self.is_timed() && self.awaited.is_none() && !self.clock_is_held();
        let running = self.player.keep_time(now(), may_run);
        // The timer only wakes the app, whose every change ends here.
        self.timers.clock = running.and_then(|left| self.after((left + 999) % 1000 + 1, |_| {}));
        if let Some(seconds) = self.seconds_left()
            && self.hud.set_clock(seconds)
            && seconds == WARNING_SECONDS
        {
            self.say(&self.look.language.fill("say.seconds", &[&seconds]));
        }
        if running == Some(0) {
            self.end_gesture(0);
            let _ = self.play(Action::TimeUp);
        }
    }
}
