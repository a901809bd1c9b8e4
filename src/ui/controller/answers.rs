//! What the coach answers: a review, or a puzzle's next move.

use super::Controller;
use crate::layers::format::replay;
use crate::layers::format::verdict::{Answer, Question};
use crate::layers::text::Message;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Effect, reviewing};

impl Controller {
    /// Asks for a puzzle's next move, or calls that off if it has been asked already.
    pub(super) fn ask_solver(&mut self) {
        if self.call_off_solver() {
            self.tips.drop_tip();
        } else if self.accepts_input() {
            self.counsel.ask(Question::Solve(replay::write(self.game())), &mut self.out);
            self.tips.tell(Message::new("puzzle.thinking", &[&0]), &mut self.out);
        }
    }

    /// Tells whether it was at work.
    pub(super) fn call_off_solver(&mut self) -> bool {
        matches!(self.counsel.asked(), Some(Question::Solve(_)))
            && self.counsel.dismiss(&mut self.out).is_some()
    }

    pub(super) fn coach_came_on(&mut self, percent: u8) {
        self.counsel.percent = percent;
        match self.counsel.asked() {
            Some(Question::Solve(_)) => {
                self.tips.show(Message::new("puzzle.thinking", &[&percent]))
            }
            _ if self.dialogs.open() == Some(Screen::Review) => {
                self.out.push(Effect::Progress(percent))
            }
            _ => {}
        }
    }

    pub(super) fn coach_answered(&mut self, answer: Answer) {
        match (self.counsel.dismiss(&mut self.out), answer) {
            (Some(Question::Review(code)), answer) => {
                if let Answer::Review(review) = answer {
                    self.counsel.keep(code, review);
                }
                self.review_came();
            }
            (Some(Question::Solve(_)), Answer::Next { action, moves }) => {
                self.tips.guide = Some(action);
                self.point_out_hint();
                self.tips.tell(Message::new("puzzle.next", &[&moves]), &mut self.out);
            }
            (Some(Question::Solve(_)), answer) => {
                let key = match answer {
                    Answer::Unsolvable => "puzzle.unsolvable",
                    Answer::TooBig => "puzzle.too-big",
                    _ => "notice.no-coach",
                };
                self.tips.tell_key(key, &mut self.out);
            }
            (None, _) => {}
        }
    }

    fn review_came(&mut self) {
        if std::mem::take(&mut self.dialogs.share_is_due) {
            return self.share_daily();
        }
        if self.dialogs.open() == Some(Screen::Review) {
            self.open(Screen::Review, self.now.focused);
            if let Some(review) = self.review() {
                let language = self.out.look.language;
                let luck = reviewing::luck(review.luck, language);
                let accuracy = language.fill("share.accuracy", &[&review.accuracy]);
                self.out.say(accuracy);
                self.out.push(Effect::SayAlso(luck));
            }
        }
    }
}
