//! Random levels, as text, and the runner that every property uses.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use tilefall::internals::engine::{Board, Element, Goal, Level};
use tilefall::internals::format::level;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

const ELEMENTS: [&str; 24] = [
    "x", "x", ".", "r", "a", "a", "m", "c", "c2", "c3", "?b", "?s", "?l", "?l", "?i", "?ii", "1",
    "2b", "3l", "?sl", "rl", "al", "c2i", "mii",
];

/// Rows of tokens, from nearly plain to crowded with every element.
fn rows(plain: &'static [&'static str]) -> impl Strategy<Value = String> {
    (3..=12usize, 3..=12usize, select(&[1, 2, 5, 20][..])).prop_flat_map(
        move |(rows, cols, odds)| {
            let token = prop_oneof![odds => select(plain), 1 => select(&ELEMENTS[..])];
            let row = vec(token, cols).prop_map(|tokens| tokens.join(" "));
            vec(row, rows).prop_map(|rows| rows.join("\n"))
        },
    )
}

/// Any board at all, with runs and gaps.
pub fn unsettled_board() -> impl Strategy<Value = Board> {
    rows(&["1", "1", "1", "2", "2", "3", "4", "5", "6", "."])
        .prop_map(|rows| level::read_unchecked(&rows.replace('?', "2")).unwrap().board)
}

/// The text of a playable level that may hold every element and setting.
pub fn mixed_level() -> impl Strategy<Value = String> {
    let counted = [Goal::Points(20_000), Goal::Collect { kind: 2, count: 40 }];
    let goals = subsequence(
        [
            &counted[..],
            &[Element::Ice, Element::Lock, Element::Crate, Element::Moss, Element::Acorn]
                .map(Goal::All),
        ]
        .concat(),
        0..=3,
    );
    let settings = (3..=6usize, 1..=40u32, 0..4usize, any::<bool>());
    (rows(&["?"]), settings, goals).prop_filter_map("the level cannot be played", level_text)
}

fn level_text(parts: (String, (usize, u32, usize, bool), Vec<Goal>)) -> Option<String> {
    let (rows, (kinds, moves, refill, specials), goals) = parts;
    let weighted = format!("weighted 4{}", " 1".repeat(kinds - 1));
    let refill = ["uniform", "balanced", "calm", &weighted][refill];
    let mut level: Level = level::read(&format!(
        "kinds: {kinds}\nmoves: {moves}\nrefill: {refill}\nspecials: {specials}\n\
         boosters: 2 hammer 2 switch 1 shuffle\nstars: 3000 9000\n{rows}"
    ))
    .ok()?;
    let on_board = |goal: &Goal| goal.element().is_none_or(|it| !level.board.cells(it).is_empty());
    level.goals = goals.into_iter().filter(on_board).collect();
    Some(level::write(&level))
}
