//! Proves the built-in puzzles.

use std::collections::BTreeSet;
use std::fs;

use tilefall::internals::coach::{Finding, Search};
use tilefall::internals::engine::{Goal, Level, RuleSet, Status};
use tilefall::internals::format::level;

use crate::played;

const MOST_WAYS: u64 = 3;
/// So a hint comes at once, and a review is exact.
const MOST_POSITIONS: u32 = 10_000;

/// Each file's name and level, in order.
pub fn all() -> Vec<(String, Level)> {
    let paths = fs::read_dir("levels/puzzles").unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, level::read(&fs::read_to_string(path).unwrap()).unwrap())
    };
    let levels = paths.filter(|path| path.extension().is_some_and(|ending| ending == "level"));
    BTreeSet::from_iter(levels).into_iter().map(read).collect()
}

#[test]
fn each_takes_exactly_its_moves_and_has_few_solutions() {
    for (name, level) in all() {
        let found = Search::of_level(&level, MOST_POSITIONS).unwrap().finish(&mut |_| {});
        let Finding::Solved(solution) = found else { panic!("{name}: {found:?}") };
        assert_eq!(Some(solution.moves.len() as u32), level.moves, "{name}");
        assert!(solution.ways <= MOST_WAYS, "{name} has {} solutions", solution.ways);
        let end = played(&level, 5, &solution.moves);
        assert_eq!(end.position().status(), Status::Won, "{name}");
    }
}

#[test]
fn a_hundred_different_ones_rise_from_one_move_to_seven() {
    let puzzles = all();
    for (number, (name, level)) in (1..).zip(&puzzles) {
        assert!(name.starts_with(&format!("{number:03}-")), "{name}");
        assert_eq!((level.rule_set(), &level.goals[..]), (RuleSet::Second, &[Goal::Clear][..]));
        assert!(level.board.grid().cols() <= 8, "{name}");
    }
    let moves = Vec::from_iter(puzzles.iter().map(|(_, level)| level.moves.unwrap()));
    assert!(moves.is_sorted());
    assert_eq!((moves.len(), moves[0], moves[99]), (100, 1, 7));
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|(name, _)| &name[4..])).len(), 100);
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|(_, it)| level::write(it))).len(), 100);
}
