//! How to play.

use super::{Block, Tone};
use crate::layers::text::Language;

/// Each tip, with the cells that illustrate it. `*` is a star such as a win earns.
const LESSONS: &[(&str, &str)] = &[
    ("swap", "2"),
    ("goals", "3"),
    ("points", "*"),
    ("stars", "*"),
    ("bomb", "1b"),
    ("star", "3s"),
    ("rainbow", "r"),
    ("bomb-bomb", "5b 2b"),
    ("bomb-star", "1b 4s"),
    ("star-star", "3s 6s"),
    ("bomb-rainbow", "2b r"),
    ("rainbow-star", "r 5s"),
    ("rainbow-rainbow", "r r"),
    ("ice", "4i"),
    ("thick-ice", "4ii"),
    ("crates", "c"),
    ("strong-crates", "c2"),
    ("locks", "6l"),
    ("acorns", "a"),
    ("moss", "m"),
];

pub fn blocks(language: Language) -> Vec<Block> {
    let lessons = LESSONS.iter().map(|&(tip, token)| (token, language.named("tip", tip)));
    let keys = language.text("help.keys").to_owned();
    vec![Block::Lessons(lessons.collect()), Block::Text(Tone::Note, keys)]
}
