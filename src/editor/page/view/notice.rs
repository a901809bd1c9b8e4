//! A message that floats over the page.

use super::kit;
use crate::layers::text::Language;
use crate::layers::web::dom::El;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// Something worked.
    News,
    /// The last thing that was tried did not work.
    Error,
    /// Something is wrong that no edit will put right.
    Warning,
}

pub struct Notice {
    element: El,
    words: El,
    tone: Option<Tone>,
}

impl Notice {
    pub fn new(parent: &El, language: Language) -> Self {
        let element = parent.add("div", "notice");
        let words = element.add("p", "");
        words.attr("role", "status");
        kit::round(&element, "dismiss", language.text("do.close"));
        Self { element, words, tone: None }
    }

    pub fn show(&mut self, tone: Tone, words: &str) {
        self.tone = Some(tone);
        self.element.attr("data-tone", if tone == Tone::News { "good" } else { "bad" });
        self.words.text(words);
    }

    pub fn clear(&mut self) {
        self.tone = None;
        self.element.maybe("data-tone", None);
        self.words.text("");
    }

    /// Once the author has moved on, only a warning still matters.
    pub fn expire(&mut self) {
        if self.tone != Some(Tone::Warning) {
            self.clear();
        }
    }
}
