//! Hints, asked for or not, the tutorial, and the tips that a player sees once.

use super::Controller;
use crate::layers::engine::{Action, Turn};
use crate::layers::session::Mode;
use crate::layers::text::{self, Message};
use crate::layers::ui::{Command, Effect, HostEvent, lessons, narration, tips, tutor};

impl Controller {
    /// The hint that the player asked for: the cursor goes to it, and it is said.
    pub(super) fn give_hint(&mut self) {
        if self.clock_is_held() {
            return;
        }
        self.finish_playback();
        if self.is_puzzle() { self.ask_solver() } else { self.point_out_hint() }
    }

    pub(super) fn point_out_hint(&mut self) {
        let Some(action @ (Action::Swap(from, _) | Action::Fire(from))) = self.show_hint() else {
            return;
        };
        self.out.tell(HostEvent::Hint(self.out.occasion, true));
        self.controls.let_go();
        self.controls.cursor = from;
        self.out.focus_cell(from);
        self.out.say(narration::hint(self.out.look.language, self.shown().board(), action));
    }

    pub(super) fn idled(&mut self) {
        self.out.push(Effect::RestAudio);
        let undisturbed = self.hand.pointer().is_none() && !self.is_moving();
        let is_wanted = self.wants_hints() && self.coach.guide.is_none();
        if is_wanted && undisturbed && !self.coach.is_hinting() && self.show_hint().is_some() {
            self.out.tell(HostEvent::Hint(self.out.occasion, false));
        }
    }

    /// Any hint stops, and the wait for the next begins again.
    pub(super) fn player_is_active(&mut self) {
        if !self.is_moving() {
            self.coach.start_over(&mut self.out);
        }
    }

    pub(super) fn offer_tip(&mut self) {
        self.pass_on_notice();
        if self.coach.tip().is_some() || self.playback.notice().is_some() || self.guide() {
            return;
        }
        let wants_hints = self.wants_hints();
        let (player, out) = (&self.games.player, &mut self.out);
        let is_fresh = player.game().actions().is_empty();
        if let Some(note) = player.daily_note(self.now.today).filter(|_| is_fresh) {
            self.coach.tell(note, out);
        } else if player.round().plan.mode == Mode::Puzzles && is_fresh {
            let moves = player.game().level().moves.unwrap_or_default();
            self.coach.tell(Message::new("puzzle.task", &[&moves]), out);
        } else if out.look.audible && self.now.silenced && !is_fresh && !self.coach.told_of_silence
        {
            // iOS lets a tap start sound, but not a drag.
            self.coach.told_of_silence = true;
            self.coach.tell_key("notice.silenced", out);
        } else if let Some(lesson) = lessons::next(player.game().position(), player.profile()) {
            let with_hint = lesson == tips::FIRST && wants_hints;
            self.coach.teach(lesson, player.game().position(), out);
            if with_hint {
                self.show_hint();
            }
        } else if self.games.is_timed() && is_fresh {
            self.coach.tell_key("notice.timed", out);
        }
    }

    /// The cells between which the hand moves. It taps a cell that is named twice.
    pub fn tutorial_hand(&self) -> Option<(usize, usize)> {
        let is_idle = self.hand.pointer().is_none() && self.controls.armed.is_none();
        let is_wanted = self.wants_hints() || self.is_puzzle() || self.stepping().is_some();
        self.cells_to_mark(self.coach.guide.filter(|_| is_idle && is_wanted))
    }

    /// The cells of the move that was made, in a game that is being gone through.
    pub fn played_cells(&self) -> Option<(usize, usize)> {
        self.cells_to_mark(self.judged().map(|judged| judged.played))
    }

    fn cells_to_mark(&self, action: Option<Action>) -> Option<(usize, usize)> {
        match action.filter(|_| !self.is_moving() && !self.dialogs.is_open())? {
            Action::Swap(from, to) => Some((from, to)),
            Action::Fire(cell) => Some((cell, cell)),
            _ => None,
        }
    }

    /// Notes what a move shows that the player no longer needs the tutorial for.
    pub(super) fn learn_from(&mut self, action: Action, turn: &Turn) {
        let mut learnt = tutor::learnt_by(action, turn);
        learnt.retain(|tip| self.is_tutored() && !self.games.player.profile().has_seen(tip));
        for tip in learnt {
            self.games.player.update_profile(&mut |profile| profile.see(tip));
        }
    }

    /// Begins the tutorial's next step, and tells whether there is one. The cursor goes to its move.
    fn guide(&mut self) -> bool {
        let (position, profile) = (self.games.shown().position(), self.games.player.profile());
        let step = self.is_tutored().then(|| tutor::next(position, profile)).flatten();
        let Some((tip, action @ (Action::Swap(cell, _) | Action::Fire(cell)))) = step else {
            return false;
        };
        self.coach.tell_key(&text::key("tip", tip), &mut self.out);
        self.coach.guide = Some(action);
        let words = narration::hint(self.out.look.language, position.board(), action);
        self.out.push(Effect::SayAlso(words));
        self.controls.cursor = cell;
        if self.now.focused {
            self.out.focus_cell(cell);
        }
        true
    }

    fn is_tutored(&self) -> bool {
        let stage = self.games.player.round().plan.stage.filter(|_| self.world().is_some());
        self.wants_hints() && stage.is_some_and(|stage| stage.number <= tutor::LAST_LEVEL)
    }

    /// Whether hints may come unasked. In a puzzle, a move that looks good would mislead.
    fn wants_hints(&self) -> bool {
        self.out.look.hints
            && !self.page.hides(Command::Hint)
            && self.games.is_own()
            && !self.is_puzzle()
    }

    pub(super) fn is_puzzle(&self) -> bool {
        self.games.player.round().plan.mode == Mode::Puzzles && self.shows_own_game()
    }

    /// A tip counts as seen once the player has acted under it. Until then it may have stood
    /// behind a dialog or a link's game.
    pub(super) fn tip_is_read(&mut self) {
        if let Some(lesson) = self.coach.drop_tip() {
            self.games.player.update_profile(&mut |profile| profile.see(&lesson));
        }
    }

    /// Says the score, the goals, and the moves or the time left.
    pub(super) fn say_standing(&mut self) {
        let language = self.out.look.language;
        self.out.push(Effect::SayAlso(narration::standing(language, self.game().position())));
        if let Some(seconds) = self.games.seconds_left() {
            self.out.push(Effect::SayAlso(language.fill("say.seconds", &[&seconds])));
        }
    }

    fn show_hint(&mut self) -> Option<Action> {
        if !self.accepts_input() {
            return None;
        }
        self.coach.show_hint(self.games.shown().position(), &mut self.out)
    }
}
