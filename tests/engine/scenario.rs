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
//! A belt's advance, the timers' count and what moss or the golem makes take a picture each too.
//! After `||` comes the board as the last action leaves it in the end. Keys above a file's first
//! scenario hold for all of them.
//!
//! `-` is a bystander of kind 4, 5 or 6, and `+` a new tile. There are six kinds, and the refill
//! is calm unless a key says otherwise, so that chance stays out of the way. The reference checks
//! every turn as well, if it knows the elements on the board.

use std::panic::catch_unwind;

use tilefall::internals::engine::{
    Action, BlastShape, Board, Booster, Element, Position, Refusal, Rng, Step, Turn, Verb,
};
use tilefall::internals::format::level;

use crate::{audit, reference};

macro_rules! scenario_files {
    ($folder:literal: $($name:ident),*) => {$(
        #[test]
        fn $name() {
            crate::scenario::run_all(include_str!(concat!($folder, stringify!($name), ".txt")));
        }
    )*};
}

scenario_files!("scenarios/": turns, specials, pairs, obstacles, goals, boosters);

mod rules_2 {
    scenario_files!("scenarios/rules-2/": specials, pairs, flyers, flow, fittings, obstacles, floors, turns);
}

fn run_all(file: &str) {
    let scenarios: Vec<_> = file.split("== ").skip(1).collect();
    assert!(!scenarios.is_empty());
    let shared = file.split("== ").next().unwrap();
    let failed = scenarios.iter().filter(|text| catch_unwind(|| run(text, shared)).is_err());
    let titles: Vec<_> = failed.filter_map(|text| text.lines().next()).collect();
    assert!(titles.is_empty(), "failed: {titles:#?}");
}

fn run(text: &str, shared: &str) {
    let lines = text.lines().chain(shared.lines());
    let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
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

    let mut position = opening(&keys, &picture(0), title);
    let mut reference = reference::knows(position.board()).then(|| reference::of(&position));
    let (mut before, mut outcome) = (position.clone(), Ok(Turn::default()));
    for (stream, words) in (1..).zip(actions) {
        assert!(outcome.is_ok(), "{title}: refused before `{words}`");
        let (action, mut steps) = (action(words, position.board()), Vec::new());
        before = position.clone();
        let played = position.play(action, &mut Rng::new(1, stream), Some(&mut steps));
        outcome = played.map(|()| Turn::from(steps));
        match reference.as_deref_mut() {
            Some(reference) => audit::check_turn(reference, &before, action, &outcome, &position),
            None => audit::check_steps(&before, action, &outcome, &position),
        }
    }

    let mut steps = outcome.iter().flat_map(|turn| &turn.steps);
    for index in 1..rows[0].len() {
        if picture(index)[0].is_empty() {
            assert!(outcome.is_ok(), "{title}: {outcome:?}");
            assert_looks_like(position.board(), &picture(index + 1), title);
            break;
        }
        let shown = steps.find(|step| {
            before.apply(step);
            match step {
                Step::Change(change) => !matches!(change.verb, Verb::Wait(_) | Verb::Arm),
                _ => matches!(step, Step::Clear(_) | Step::Settle { .. } | Step::Carry(..)),
            }
        });
        assert!(shown.is_some(), "{title}: the turn ends before picture {index}");
        assert_looks_like(before.board(), &picture(index), title);
    }
    for (name, expected) in facts {
        assert_eq!(fact(name, &position, &outcome), expected, "{title}: {name}");
    }
}

fn opening(keys: &[&str], picture: &[&str], title: &str) -> Position {
    let mut text = format!("kinds: 6\n{}\n", keys.join("\n"));
    if !text.contains("refill:") {
        text += "refill: calm\n";
    }
    for (row, tokens) in picture.iter().enumerate() {
        for (col, token) in tokens.split_whitespace().enumerate() {
            text += &token.replace('-', ["4", "5", "6"][(row + col) % 3]);
            text += " ";
        }
        text += "\n";
    }
    let level = level::read(&text).unwrap_or_else(|error| panic!("{title}: {error}"));
    let mut position = level.start(1).unwrap();
    // A board without a legal swap starts shuffled, which a scenario for a booster must undo.
    if !text.contains('?') {
        position.apply(&Step::Shuffle(level.board.tiles().to_vec()));
    }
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
        "fire" => Action::Fire(cells[0]),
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
    let grid = position.board().grid();
    let named = |cells: &[usize]| spaced(cells.iter().map(|&cell| grid.cell_name(cell)));
    match name {
        "refused" => outcome.as_ref().map_or_else(|why| why.name(), |_| "not at all").to_owned(),
        "waves" => spaced(turn().clearings().map(|wave| wave.points())),
        "first-wave" => spaced(turn().clearings().next().map(|wave| wave.points())),
        "steps" => spaced(turn().steps.iter().map(step_name)),
        "score" => position.score().to_string(),
        "moves" => spaced(position.moves_left()),
        "boosters" => spaced(position.boosters().tools()),
        "left" => spaced(position.goals().iter().map(|&goal| position.left(goal))),
        // Where the flyers come down, in the order in which they choose.
        "targets" => {
            let blasts = turn().clearings().flat_map(|wave| &wave.blasts);
            let flights = blasts.filter(|blast| matches!(blast.shape, BlastShape::Flight(_)));
            named(&Vec::from_iter(flights.map(|flight| flight.cell)))
        }
        // The way of each tile that falls after the first wave, new tiles aside.
        "paths" => {
            let falls = turn().steps.iter().find_map(|step| match step {
                Step::Settle { falls, .. } => Some(falls),
                _ => None,
            });
            let mut paths = Vec::from_iter(falls.unwrap().iter().map(|fall| named(&fall.path)));
            paths.sort();
            paths.join(", ")
        }
        "lines" => {
            let lines = position.board().features().iter();
            let lines = Vec::from_iter(lines.map(|line| level::feature_text(grid, line)));
            if lines.is_empty() { "none".to_owned() } else { lines.join("; ") }
        }
        "stars" => position.stars().to_string(),
        "status" => position.status().name().to_owned(),
        "ending" => spaced(position.ending().map(|ending| ending.name())),
        // An element's name counts its cells.
        _ => {
            let mut elements = Element::all().filter(|element| element.name() == name).peekable();
            assert!(elements.peek().is_some(), "unknown fact {name}");
            elements.map(|element| position.board().cells(element).len()).sum::<usize>().to_string()
        }
    }
}
