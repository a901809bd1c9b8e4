//! How to play.

use super::{Block, Tone};
use crate::layers::text::Language;

/// Each tip, with the cell that illustrates it.
const LESSONS: &[(&str, &str)] = &[
    ("swap", "2"),
    ("bomb", "1b"),
    ("star", "3s"),
    ("rainbow", "r"),
    ("pair", "5b"),
    ("ice", "4i"),
    ("crates", "c2"),
    ("locks", "6l"),
    ("acorns", "a"),
    ("moss", "m"),
];

pub fn blocks(language: Language) -> Vec<Block> {
    let lessons = LESSONS.iter().map(|&(tip, token)| (token, language.named("tip", tip)));
    let keys = language.text("help.keys").to_owned();
    vec![Block::Lessons(lessons.collect()), Block::Text(Tone::Note, keys)]
}
