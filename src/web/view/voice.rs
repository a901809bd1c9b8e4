//! The live region through which a screen reader hears the game.

use crate::layers::web::dom::El;

pub struct Voice(El);

impl Voice {
    pub fn new(parent: &El) -> Self {
        let region = parent.add("div", "unseen");
        // A status is atomic by default, so that each line added would repeat those before it.
        region.attr("role", "status").attr("aria-live", "polite").state("aria-atomic", false);
        Self(region)
    }

    pub fn say(&self, words: &str) {
        self.0.text("");
        self.say_also(words);
    }

    pub fn say_also(&self, words: &str) {
        if !words.is_empty() {
            self.0.adopt(El::new("p", "").text(words).clone());
        }
    }
}
