//! Hints, asked for or not, and the tips that a player sees once.

use super::Controller;
use crate::layers::engine::Action;
use crate::layers::session::Mode;
use crate::layers::text::Message;
use crate::layers::ui::{Command, Effect, HostEvent, lessons, narration, tips};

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
        let is_wanted = self.wants_hints() && self.tips.guide.is_none();
        if is_wanted && undisturbed && !self.tips.is_hinting() && self.show_hint().is_some() {
            self.out.tell(HostEvent::Hint(self.out.occasion, false));
        }
    }

    /// Any hint stops, and the wait for the next begins again.
    pub(super) fn player_is_active(&mut self) {
        if !self.is_moving() {
            self.tips.start_over(&mut self.out);
        }
    }

    pub(super) fn offer_tip(&mut self) {
        self.pass_on_notice();
        if self.tips.tip().is_some() || self.playback.notice().is_some() || self.guide() {
            return;
        }
        let wants_hints = self.wants_hints();
        let (player, out) = (&self.games.player, &mut self.out);
        let is_fresh = player.game().actions().is_empty();
        if let Some(note) = player.daily_note(self.now.today).filter(|_| is_fresh) {
            self.tips.tell(note, out);
        } else if player.round().plan.mode == Mode::Puzzles && is_fresh {
            let moves = player.game().level().moves.unwrap_or_default();
            self.tips.tell(Message::new("puzzle.task", &[&moves]), out);
        } else if out.look.audible && self.now.silenced && !is_fresh && !self.tips.told_of_silence {
            // iOS lets a tap start sound, but not a drag.
            self.tips.told_of_silence = true;
            self.tips.tell_key("notice.silenced", out);
        } else if let Some(lesson) = lessons::next(player.game().position(), player.profile()) {
            let with_hint = lesson == tips::FIRST && wants_hints;
            self.tips.teach(lesson, player.game().position(), out);
            if with_hint {
                self.show_hint();
            }
        } else if self.games.is_timed() && is_fresh {
            self.tips.tell_key("notice.timed", out);
        }
    }

    /// Whether hints may come unasked. In a puzzle, a move that looks good would mislead.
    pub(super) fn wants_hints(&self) -> bool {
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
        if let Some(lesson) = self.tips.drop_tip() {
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
        self.tips.show_hint(self.games.shown().position(), &mut self.out)
    }
}
