//! From an action to a settled, saved and shown turn, and back by undo.

use super::{Controller, Playback};
use crate::layers::engine::{Action, Cells, Refusal, Turn};
use crate::layers::text;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Draw, Mark, Report, Sound, narration};

impl Controller {
    /// Whether the board takes input at all.
    pub(super) fn accepts_input(&self) -> bool {
        (self.games.is_own() || self.is_trying())
            && !self.dialogs.is_open()
            && !self.games.is_over()
            && !self.is_suspended()
    }

    /// A call from the host acts on the settled game, so what is still being shown is cut short.
    pub(super) fn play_for_host(&mut self, action: Action) -> Result<Turn, Refusal> {
        self.make_way_for_host();
        if !self.games.is_own() || self.is_held() {
            return Err(Refusal::GameOver);
        }
        if self.clock_is_held() && !self.games.is_over() {
            return Err(Refusal::NoClock);
        }
        self.finish_playback();
        self.catch_up();
        if self.dialogs.open() == Some(Screen::Start) {
            self.dialogs.dismiss(&mut self.out);
        }
        self.dialogs.start_is_due = false;
        self.play(action)
    }

    /// An action from a gesture or a key. It is dropped if it concerns tiles not yet seen.
    pub(super) fn play_for_player(&mut self, action: Option<Action>) {
        let Some(action) = action.filter(|_| self.accepts_input()) else { return };
        self.hand.let_go(0, &mut self.out);
        let seen = self.playback.timeline().has_shown(self.game().position(), action);
        if !seen || self.clock_is_held() {
            return;
        }
        if self.is_trying() {
            self.try_out(action);
        } else if let Some(objection) = self.games.player.objection(action) {
            if let Action::Switch(a, b) = action {
                self.shake(Cells::one(a) | Cells::one(b));
            }
            self.tips.tell(objection, &mut self.out);
        } else if self.play(action).is_ok()
            && let Action::Swap(_, to) | Action::Fire(to) = action
        {
            self.controls.cursor = to;
            if self.now.focused && !self.dialogs.is_open() {
                self.out.focus_cell(to);
            }
        }
    }

    pub(super) fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        self.hand.let_go(0, &mut self.out);
        self.games.player.keep_time(self.now.ms, true);
        let outcome = self.games.player.play(action);
        self.controls.selected = None;
        match &outcome {
            Ok(turn) => {
                self.controls.armed = None;
                self.call_off_solver();
                self.tip_is_read();
                self.learn_from(action, turn);
                if action == Action::Extra {
                    self.leave_end_screen();
                }
                self.show_turn(
                    turn,
                    Some(Report { turn: turn.clone(), game: self.game().clone() }),
                );
            }
            Err(refusal) => self.refuse(action, *refusal),
        }
        outcome
    }

    /// Takes the five more moves that the end screen offers.
    pub(super) fn play_on(&mut self) {
        if !self.catch_up() && self.games.is_own() {
            _ = self.play(Action::Extra);
        }
    }

    fn leave_end_screen(&mut self) {
        if self.dialogs.open() == Some(Screen::End) {
            self.dialogs.dismiss(&mut self.out);
            if self.now.focused {
                self.out.focus_cell(self.controls.cursor);
            }
        }
    }

    pub(super) fn show_turn(&mut self, turn: &Turn, report: Option<Report>) {
        self.out.say(narration::turn(self.out.look.language, turn, self.game().position()));
        self.playback.push_turn(turn, report);
        self.start_playback();
    }

    pub(super) fn refuse(&mut self, action: Action, refusal: Refusal) {
        match (action, refusal) {
            (Action::Swap(from, to), Refusal::NoRun) => {
                self.playback.push_bounce(from, to);
                self.start_playback();
            }
            (
                Action::Swap(_, cell) | Action::Switch(_, cell) | Action::Hammer(cell),
                Refusal::Immovable | Refusal::NothingToHit,
            ) => self.shake(Cells::one(cell)),
            (Action::Swap(from, to), Refusal::Wall) => {
                self.shake(Cells::one(from) | Cells::one(to));
                self.out.say(String::new());
                return self.tips.tell_key("refusal.wall", &mut self.out);
            }
            _ => return,
        }
        self.out.say_key(&text::key("refusal", refusal.name()));
    }

    fn shake(&mut self, cells: Cells) {
        self.player_is_active();
        self.out.draw(Draw::Mark(cells, Mark::Shake));
        self.out.sound(Sound::Refuse);
    }

    pub(super) fn undo(&mut self) {
        self.finish_playback();
        let is_at_end = self.games.is_own() && self.dialogs.open() == Some(Screen::End);
        if !self.catch_up() && (self.accepts_input() || is_at_end) && self.games.player.undo() {
            self.leave_end_screen();
            self.call_off_solver();
            self.tips.drop_tip();
            self.hand.let_go(0, &mut self.out);
            self.controls.let_go();
            let position = self.games.shown().position();
            self.playback = Playback::new(position);
            self.tips.start_over(&mut self.out);
            self.out.fade_in(position.board(), position.board().grid().all());
            self.out.sound(Sound::Swap);
            self.out.say_key("say.undone");
            self.say_standing();
        }
    }
}
