//! How to play.

use super::{Block, Tone};
use crate::layers::engine::RuleSet;
use crate::layers::text::Language;

/// Tips, each with the cells that illustrate it. `*` is a star such as a win earns.
type Lessons = &'static [(&'static str, &'static str)];

const BASICS: Lessons = &[("swap", "2"), ("goals", "3"), ("points", "*"), ("stars", "*")];
const FIRST_SPECIALS: Lessons = &[
    ("bomb", "1b"),
    ("star", "3s"),
    ("rainbow", "r"),
    ("bomb-bomb", "5b 2b"),
    ("bomb-star", "1b 4s"),
    ("star-star", "3s 6s"),
    ("bomb-rainbow", "2b r"),
    ("rainbow-star", "r 5s"),
    ("rainbow-rainbow", "r r"),
];
const SECOND_SPECIALS: Lessons = &[
    ("rocket", "h"),
    ("flyer", "f"),
    ("round-bomb", "b"),
    ("rainbow", "r"),
    ("fire", "v"),
    ("rocket-rocket", "h v"),
    ("rocket-round-bomb", "h b"),
    ("round-bomb-round-bomb", "b b"),
    ("flyer-flyer", "f f"),
    ("flyer-rocket", "f v"),
    ("rainbow-rocket", "r h"),
    ("rainbow-rainbow", "r r"),
];
const OBSTACLES: Lessons = &[
    ("ice", "4i"),
    ("thick-ice", "4ii"),
    ("crates", "c"),
    ("strong-crates", "c2"),
    ("locks", "6l"),
    ("acorns", "a"),
    ("moss", "m"),
];

pub fn blocks(rule_set: RuleSet, language: Language) -> Vec<Block> {
    let mut keys = language.text("help.keys").to_owned();
    let specials = if rule_set == RuleSet::First {
        FIRST_SPECIALS
    } else {
        keys = [&keys, " ", language.text("say.keys-fire")].concat();
        SECOND_SPECIALS
    };
    let lessons = [BASICS, specials, OBSTACLES].concat();
    let lessons = lessons.iter().map(|&(tip, token)| (token, language.named("tip", tip)));
    vec![Block::Lessons(lessons.collect()), Block::Text(Tone::Note, keys)]
}
