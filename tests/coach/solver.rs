//! The solver, against a search that tries everything and remembers nothing.

use tilefall::internals::coach::{Finding, MOST_POSITIONS, Search, Unsearchable};
use tilefall::internals::engine::{Action, Element, Level, Position, Rng, Status};
use tilefall::internals::format::level;

use crate::{played, puzzle, read};

/// Far too many ways to fire and swap these for a small limit.
const CROWDED: &str = "f 1 f 2 f 3 f 1;3 4 5 3 4 5 2 4;1 2 1 2 3 1 3 5;4 5 3 4 5 2 4 1";

fn solve(level: &Level, limit: u32) -> Finding {
    Search::of_level(level, limit).unwrap().finish(&mut |_| {})
}

/// How many lists of exactly `moves` moves win.
fn wins(position: &Position, moves: u32) -> u64 {
    if moves == 0 {
        return (position.status() == Status::Won).into();
    }
    let is_special = |cell| position.board().tile(cell).special().is_some();
    let mut actions = Vec::from_iter(position.legal_fires().iter().map(Action::Fire));
    for (a, b) in position.legal_swaps().iter() {
        actions.push(Action::Swap(a, b));
        actions.extend((is_special(a) && is_special(b)).then_some(Action::Swap(b, a)));
    }
    let wins_after = |action| {
        let mut next = position.clone();
        next.play(action, &mut Rng::new(moves, 7), None).unwrap();
        wins(&next, moves - 1)
    };
    actions.into_iter().map(wins_after).sum()
}

/// The text of a small puzzle, which may not be playable.
fn random_puzzle(rng: &mut Rng) -> String {
    const RARE: [&str; 16] =
        ["h", "v", "f", "b", "r", "e", "o2", "c", "c2", "k1", "x", "1l", "2t2", "1ii", "a", "w"];
    const GOALS: [&str; 6] =
        ["clear", "clear", "clear", "5 red", "150 points", "4 blue\ngoal: 3 red"];
    const LINES: [&str; 4] =
        ["wall: a2 b2", "belt: a3 > c3", "portal: a3 > c1", "curtain: a1 b1 3 red"];
    let (rows, cols, kinds) = (3 + rng.below(2), 3 + rng.below(2), 2 + rng.below(2));
    let mut text = format!(
        "rules: 2\nrefill: none\nmoves: {}\ngoal: {}\n{}\n",
        1 + rng.below(4),
        GOALS[rng.below(GOALS.len())],
        LINES.get(rng.below(10)).unwrap_or(&""),
    );
    for cell in 1..=rows * cols {
        let plain = ["1", "2", "3"][rng.below(kinds)];
        text += RARE.get(rng.below(5 * RARE.len())).unwrap_or(&plain);
        text.push(if cell % cols == 0 { '\n' } else { ' ' });
    }
    text
}

#[test]
fn it_agrees_with_exhaustive_search_on_thousands_of_puzzles() {
    let texts = (0..).map(|number| random_puzzle(&mut Rng::new(19, number)));
    let levels = texts.filter_map(|text| Some((level::read(&text).ok()?, text)));
    let mut by_fewest = [0; 5];
    for (level, text) in levels.take(4000) {
        let start = level.start(0).unwrap();
        let mut counts = (1..=level.moves.unwrap()).map(|moves| (moves, wins(&start, moves)));
        let expected = counts.find(|&(_, ways)| ways > 0);
        let found = match solve(&level, MOST_POSITIONS) {
            Finding::Solved(solution) => {
                let end = played(&level, 3, &solution.moves);
                assert_eq!(end.position().status(), Status::Won, "{text}");
                Some((solution.moves.len() as u32, solution.ways))
            }
            Finding::Unsolvable => None,
            other => panic!("{other:?}: {text}"),
        };
        assert_eq!(found, expected, "{text}");
        by_fewest[expected.map_or(0, |(moves, _)| moves as usize)] += 1;
    }
    assert!(by_fewest.iter().all(|&count| count >= 20), "each case came up: {by_fewest:?}");
}

#[test]
fn under_any_limit_it_is_right_or_says_too_big() {
    for rest in ["moves: 3; 1 f 2;2 3 1;f 1 2", "moves: 1; 1 f 2;2 3 1;f 1 2"] {
        let level = puzzle(rest);
        let mut whole = Search::of_level(&level, MOST_POSITIONS).unwrap();
        let truth = whole.finish(&mut |_| {});
        for limit in 0..whole.looked_at() {
            let mut search = Search::of_level(&level, limit).unwrap();
            let Finding::TooBig { ruled_out } = search.finish(&mut |_| {}) else {
                panic!("{limit} positions are too few");
            };
            assert!(search.looked_at() <= limit);
            assert!((1..=ruled_out).all(|moves| wins(&level.start(0).unwrap(), moves) == 0));
        }
        assert_eq!(solve(&level, whole.looked_at()), truth);
    }
}

#[test]
fn it_reports_rising_progress() {
    let mut told = Vec::new();
    let mut search = Search::of_level(&puzzle(&[CROWDED; 2].join(";")), 20_000).unwrap();
    assert!(matches!(search.finish(&mut |percent| told.push(percent)), Finding::TooBig { .. }));
    assert!(told.len() >= 3 && told.is_sorted() && told.last() <= Some(&100), "{told:?}");
}

#[test]
fn a_level_with_chance_or_without_a_goal_is_refused_with_the_cause() {
    let cause = |level: Level| Search::of_level(&level, 100).err();
    assert_eq!(cause(read("goal: 5 red")), Some(Unsearchable::Refill));
    assert_eq!(cause(puzzle("1 2 ?;2 1 2;h 2 1")), Some(Unsearchable::Undealt));
    assert_eq!(cause(puzzle("1 2 1;2 1 2;h 2 m")), Some(Unsearchable::Random(Element::Moss)));
    let golem = puzzle("golem: 9 hits c every 2; 1 2 h;z z 2;z z 1");
    assert_eq!(cause(golem), Some(Unsearchable::Random(Element::Golem)));
    let aimless = read("rules: 2; refill: none; 1 2 1;2 1 2;h 2 1");
    assert_eq!(cause(aimless), Some(Unsearchable::NoGoal));
    assert_eq!(cause(Level::default().with(|it| it.moves = Some(0))), Some(Unsearchable::Flawed));
}
