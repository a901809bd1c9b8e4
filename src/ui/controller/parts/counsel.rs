//! What the coach has been asked, and the last review that it gave.

use crate::layers::format::verdict::{Question, Review};
use crate::layers::ui::Effect;
use crate::layers::ui::output::Output;

#[derive(Default)]
pub struct Counsel {
    asked: Option<Question>,
    pub percent: u8,
    /// With the replay code of its game.
    review: Option<(String, Review)>,
}

impl Counsel {
    pub fn asked(&self) -> Option<&Question> {
        self.asked.as_ref()
    }

    pub fn ask(&mut self, question: Question, out: &mut Output) {
        if self.asked.as_ref() != Some(&question) {
            (self.asked, self.percent) = (Some(question.clone()), 0);
            out.push(Effect::Ask(Some(question)));
        }
    }

    /// Asks for the review of the game with this code, unless that is here.
    pub fn fetch_review(&mut self, code: &str, out: &mut Output) {
        if self.review_of(code).is_none() {
            self.ask(Question::Review(code.to_owned()), out);
        }
    }

    /// Lets the coach go, and returns what it had been asked.
    pub fn dismiss(&mut self, out: &mut Output) -> Option<Question> {
        self.asked.take().inspect(|_| out.push(Effect::Ask(None)))
    }

    pub fn keep(&mut self, code: String, review: Review) {
        self.review = Some((code, review));
    }

    pub fn review_of(&self, code: &str) -> Option<&Review> {
        self.review.as_ref().filter(|kept| kept.0 == code).map(|kept| &kept.1)
    }
}
