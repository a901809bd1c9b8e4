//! Runs the scenarios in `scenarios/`. One looks like this:
//!
//! ```text
//! == Its title
//! goal: 3 red                      any keys of a level file
//! - - 1 | - - 2 | + + +            the board, then as each wave of the last action leaves it:
//! 1 1 2 | . . . | - - 2            cleared, refilled, cleared, refilled…
//! - - - | - - - | - - -
//! > swap c1 c2                     actions; a cell is a column's letter and a row's number
//! = waves 30                       facts, as `fact` lists them
//! ```
//!
//! `-` is a bystander of kind 4, 5 or 6, and `+` a new tile. There are six kinds, and the refill
//! is calm, so that chance stays out of the way. The reference checks every turn as well.

use std::panic::catch_unwind;

use tilefall::internals::engine::{
    Action, Board, Booster, Element, Position, Refusal, Rng, Step, Turn,
};
use tilefall::internals::format::level;

use crate::audit;
use crate::reference::Reference;

macro_rules! scenario_files {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            run_all(include_str!(concat!("scenarios/", stringify!($name), ".txt")));
        }
    )*};
}

scenario_files!(turns, specials, pairs, obstacles, goals, boosters);

fn run_all(file: &str) {
    let scenarios: Vec<_> = file.split("== ").skip(1).collect();
    assert!(!scenarios.is_empty());
    let failed = scenarios.iter().filter(|text| catch_unwind(|| run(text)).is_err());
    let titles: Vec<_> = failed.filter_map(|text| text.lines().next()).collect();
    assert!(titles.is_empty(), "failed: {titles:#?}");
}

fn run(text: &str) {
    let mut lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let title = lines.next().unwrap();
    let (mut keys, mut rows, mut actions, mut facts) = (vec![], vec![], vec![], vec![]);
    for line in lines {
        match line.split_once(' ').unwrap() {
            (">", action) => actions.push(action),
            ("=", fact) => facts.push(fact.split_once(' ').unwrap()),
            (key, _) if key.ends_with(':') => keys.push(line),
            _ => rows.push(line.split('|').collect::<Vec<_>>()),
        }
    }
    let picture = |index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>();
    assert!(rows[0].len() > 1 || !facts.is_empty(), "{title} expects nothing");

    let mut position = opening(&keys, &picture(0));
    let mut reference = Reference::new(&position);
    let (mut before, mut outcome) = (position.clone(), Ok(Turn::default()));
    for (stream, words) in (1..).zip(actions) {
        assert!(outcome.is_ok(), "{title}: refused before `{words}`");
        let (action, mut steps) = (action(words, position.board()), Vec::new());
        before = position.clone();
        let played = position.play(action, &mut Rng::new(1, stream), Some(&mut steps));
        outcome = played.map(|()| Turn::from(steps));
        audit::check_turn(&mut reference, &before, action, &outcome, &position);
    }

    let mut steps = outcome.iter().flat_map(|turn| &turn.steps);
    for index in 1..rows[0].len() {
        let shown = steps.find(|step| {
            before.apply(step);
            matches!(step, Step::Clear(_) | Step::Settle { .. } | Step::Change(_))
        });
        assert!(shown.is_some(), "{title}: the turn ends before picture {index}");
        assert_looks_like(before.board(), &picture(index), title);
    }
    for (name, expected) in facts {
        assert_eq!(fact(name, &position, &outcome), expected, "{title}: {name}");
    }
}

fn opening(keys: &[&str], picture: &[&str]) -> Position {
    let mut text = format!("kinds: 6\nrefill: calm\n{}\n", keys.join("\n"));
    for (row, tokens) in picture.iter().enumerate() {
        for (col, token) in tokens.split_whitespace().enumerate() {
            text += &token.replace('-', ["4", "5", "6"][(row + col) % 3]);
            text += " ";
        }
        text += "\n";
    }
    let level = level::read(&text).unwrap();
    let mut position = level.start(1).unwrap();
    // A board without a legal swap starts shuffled, which a scenario for a booster must undo.
    position.apply(&Step::Shuffle(level.board.tiles().to_vec()));
    position
}

fn action(words: &str, board: &Board) -> Action {
    let (name, places) = words.split_once(' ').unwrap_or((words, ""));
    let cell = |place: &str| {
        let row: usize = place[1..].parse().unwrap();
        (row - 1) * board.grid().cols() + usize::from(place.as_bytes()[0] - b'a')
    };
    let cells: Vec<_> = places.split_whitespace().map(cell).collect();
    match name {
        "swap" => Action::Swap(cells[0], cells[1]),
        "time-up" => Action::TimeUp,
        _ => Booster::named(name).unwrap().aimed_at(&cells).unwrap(),
    }
}

fn assert_looks_like(board: &Board, picture: &[&str], title: &str) {
    let found: Vec<_> = (0..board.grid().area()).map(|cell| level::token(board, cell)).collect();
    let expected: Vec<_> = picture.iter().flat_map(|row| row.split_whitespace()).collect();
    let fits = |(found, expected): (&String, &&str)| match expected.split_at(1) {
        ("-", suffix) => found.strip_prefix(['4', '5', '6']) == Some(suffix),
        ("+", suffix) => found.strip_prefix(char::is_numeric) == Some(suffix),
        _ => found == expected,
    };
    let drawn: Vec<_> = found.chunks(board.grid().cols()).map(|row| row.join(" ")).collect();
    assert!(
        found.len() == expected.len() && found.iter().zip(&expected).all(fits),
        "{title}: found {drawn:#?}, expected {picture:#?}"
    );
}

fn fact(name: &str, position: &Position, outcome: &Result<Turn, Refusal>) -> String {
    fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
    }
    let turn = || outcome.as_ref().expect("the action was refused");
    let step_name = |step: &Step| match step {
        Step::Change(change) => change.element.name().to_owned(),
        _ => format!("{step:?}").split(['(', ' ']).next().unwrap().to_lowercase(),
    };
    match name {
        "refused" => outcome.as_ref().map_or_else(|why| why.name(), |_| "not at all").to_owned(),
        "waves" => spaced(turn().clearings().map(|wave| wave.points())),
        "first-wave" => spaced(turn().clearings().next().map(|wave| wave.points())),
        "steps" => spaced(turn().steps.iter().map(step_name)),
        "score" => position.score().to_string(),
        "moves" => spaced(position.moves_left()),
        "boosters" => spaced(position.boosters().tools()),
        "left" => spaced(position.goals().iter().map(|&goal| position.left(goal))),
        "moss" => position.board().cells(Element::Moss).len().to_string(),
        "stars" => position.stars().to_string(),
        "status" => position.status().name().to_owned(),
        "ending" => spaced(position.ending().map(|ending| ending.name())),
        _ => panic!("unknown fact {name}"),
    }
}
