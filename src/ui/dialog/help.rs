//! How to play.

use super::{Block, Tone};
use crate::layers::engine::{Board, RuleSet};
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
/// What a level writes as a line has no cell of its own, and goes by what it acts on.
const SECOND_OBSTACLES: Lessons = &[
    ("eggs", "e"),
    ("boulders", "o"),
    ("chests", "k1"),
    ("pearls", "w"),
    ("geodes", "d"),
    ("timers", "2t9"),
    ("gold", "3g"),
    ("golem", "z"),
    ("relics", ".i"),
    ("curtains", "1"),
    ("dispensers", "e"),
    ("walls", "4"),
    ("portals", "5"),
    ("belts", "6"),
];

/// The obstacles of the level that starts with `board` come first.
pub fn blocks(board: &Board, language: Language) -> Vec<Block> {
    let mut keys = language.text("help.keys").to_owned();
    let (specials, more): (_, Lessons) = if board.rule_set() == RuleSet::First {
        (FIRST_SPECIALS, &[])
    } else {
        keys = [&keys, " ", language.text("say.keys-fire")].concat();
        (SECOND_SPECIALS, SECOND_OBSTACLES)
    };
    let (mut lessons, mut here) = (Vec::new(), 0);
    for &(tip, token) in [BASICS, specials, OBSTACLES, more].into_iter().flatten() {
        let is_here = board.elements().any(|it| !it.is_special() && it.word() == tip);
        let place = if is_here { here } else { lessons.len() };
        lessons.insert(place, (token, language.named("tip", tip)));
        here += usize::from(is_here);
    }
    vec![Block::Lessons(lessons), Block::Text(Tone::Note, keys)]
}
