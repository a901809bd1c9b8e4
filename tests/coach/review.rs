//! What a review says of single moves.

use std::collections::BTreeSet;

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::coach::{Finding, MOST_MOVES, Search, review};
use tilefall::internals::engine::{Action, Element, Game, Level, Rng};
use tilefall::internals::format::verdict::{Grade, Reason, Review, ReviewedMove};

use crate::{played, puzzle, puzzles, read};

fn reviewed(game: &Game) -> Review {
    review(game, &mut |_| {})
}

/// A move as `tilefall play` takes it.
fn action(level: &Level, typed: &str) -> Action {
    let cell = |name| level.board.grid().cell_named(name).unwrap();
    match typed.split_once(' ').unwrap() {
        ("fire", place) => Action::Fire(cell(place)),
        (from, to) => Action::Swap(cell(from), cell(to)),
    }
}

/// The verdict on a game's first move.
fn judged(level: &Level, typed: &str) -> ReviewedMove {
    reviewed(&played(level, 1, &[action(level, typed)])).moves[0]
}

#[test]
fn the_refills_that_follow_a_move_never_change_its_grade() {
    let (mut grades, mut lucks) = (BTreeSet::new(), BTreeSet::new());
    for text in ["size: 6x6", "rules: 2; size: 6x6; goal: 30 red; start: 1 bomb"] {
        for deal in 0..5 {
            // With every tile written, the seed decides the refills alone.
            let start = read(text).start(deal).unwrap();
            let level = read(text).with(|level| {
                (level.board, level.start_specials) = (start.board().clone(), [0; _]);
            });
            let first = Bot::Random.choose(&start, &mut Rng::new(deal, 1)).unwrap();
            let verdicts = [1, 2, 3].map(|seed| {
                let it = reviewed(&played(&level, seed, &[first])).moves[0];
                lucks.insert(it.luck);
                (it.grade, it.best, it.loss, it.reason)
            });
            assert_eq!(verdicts, [verdicts[0]; 3], "{text}, deal {deal}");
            grades.insert(verdicts[0].0);
        }
    }
    assert!(grades.len() > 2 && lucks.len() > 20, "{grades:?}, {lucks:?}");
}

#[test]
fn what_a_curtain_hides_does_not_count() {
    let verdicts = ["1 1 1 1", "4 4 5 4"].map(|hidden| {
        let lines = "rules: 2; moves: 1; goal: 7 red; curtain: a4 d4 3 red";
        let it = judged(&read(&format!("{lines}; 3 2 3 3;2 1 4 5;1 4 1 2;{hidden}")), "a1 b1");
        (it.best, it.loss, it.reason)
    });
    assert_eq!(verdicts[0], verdicts[1]);
    assert!(verdicts[0].1 > 0);
}

#[test]
fn moves_that_differ_only_by_chance_are_no_mistakes() {
    // Each swap has a mirror image, which is exactly as good.
    let level = read("kinds: 6; 1 2 1 1 x 1 1 2 1;3 4 5 6 x 6 5 4 3;5 6 3 4 x 4 3 6 5");
    for typed in ["a1 b1", "b1 a1", "h1 i1"] {
        let it = judged(&level, typed);
        assert_eq!((it.grade, it.loss, it.best, it.reason), (Grade::Best, 0, it.played, None));
    }
}

#[test]
fn the_better_move_comes_with_its_reason() {
    let makes = |special, beside| Reason::Makes { special, beside };
    // Each board has a plain match of blue along its top, by `a1 b1`.
    let cases = [
        ("goal: 3 red", "3 4 5 6 3;5 6 1 4 5;4 1 3 1 6", Reason::Wins),
        (
            "goal: 9 red; moves: 1",
            "3 4 5 6 3;5 6 1 4 5;4 1 3 1 6",
            Reason::Goal { goal: 0, more: 3 },
        ),
        ("", "3 4 5 6 3;5 6 1t1 4 5;4 1 3 1 6", Reason::Defuses { moves: 1 }),
        ("moves: 2", "3 4 5 6 3;5 6 1 4 5;1 1 3 1 1", makes(Element::Rainbow, None)),
        (
            "moves: 1",
            "3 4 5 6 3;5 6 3 4 5;4 3 6 r r",
            Reason::Combines(Element::Rainbow, Element::Rainbow),
        ),
        (
            "moves: 2",
            "3 4 5 6 3;5 6 1 4 5;1 1 3 1 1;4 5 r 6 4",
            makes(Element::Rainbow, Some(Element::Rainbow)),
        ),
        ("moves: 1", "3 4 5 6 3;5 6 1 4 5;1 1 3 1 1", Reason::Scores { more: 20 }),
        ("moves: 1", "4 5 6 4 5;5 3 1 6 4;3 1 3 1 6", Reason::Cascade { waves: 3 }),
    ];
    for (setting, rows, reason) in cases {
        let level = read(&format!("rules: 2; kinds: 6; {setting}; 2 1 2 2 4;{rows}"));
        let it = judged(&level, "a1 b1");
        assert_eq!(it.reason, Some(reason), "{setting}; {rows}: {it:?}");
        assert!(it.loss > 0 && it.grade > Grade::Best && it.best != it.played);
    }
}

#[test]
fn a_puzzle_is_judged_exactly_and_has_no_luck() {
    let (_, level) = &puzzles::all()[45];
    let found = Search::of_level(level, 10_000).unwrap().finish(&mut |_| {});
    let Finding::Solved(solution) = found else { panic!("{found:?}") };
    let perfect = reviewed(&played(level, 1, &solution.moves));
    assert_eq!((perfect.accuracy, perfect.luck, perfect.key_moves()), (100, 0, vec![]));

    let lost = reviewed(&Trial::new(level.clone(), Bot::Random, 1).unwrap().game(0));
    let [slip] = lost.key_moves()[..] else { panic!("{lost:?}") };
    let moves = level.moves.unwrap() - slip as u32;
    assert_eq!(lost.moves[slip].grade, Grade::Blunder);
    assert_eq!(lost.moves[slip].reason, Some(Reason::Solves { moves }));
    assert!(lost.moves[slip + 1..].iter().all(|it| it.grade == Grade::Forced));

    let slow = judged(&puzzle("moves: 5; . . .;. . .;v 1 h"), "fire a3");
    assert_eq!((slow.loss, slow.grade, slow.reason), (100, Grade::Mistake, Some(Reason::Wins)));
}

#[test]
fn boosters_and_the_clock_are_passed_over() {
    let level = read("size: 5x5; moves: unlimited; boosters: 1 hammer 1 shuffle");
    let mut game = played(&level, 4, &[]);
    assert_eq!((reviewed(&game).accuracy, reviewed(&game).moves), (100, vec![]));
    for other in [Action::Hammer(3), Action::Shuffle, Action::TimeUp] {
        game.play(Bot::Greedy.choose(game.position(), &mut Rng::new(1, 1)).unwrap()).unwrap();
        game.play(other).unwrap();
    }
    let moves = reviewed(&game).moves;
    assert_eq!(Vec::from_iter(moves.iter().map(|it| it.index)), [0, 2, 4]);
    assert!(moves.iter().all(|it| it.played == game.actions()[it.index]));
}

#[test]
fn of_a_very_long_game_the_last_moves_are_reviewed() {
    let level = read(&format!("size: 3x3; kinds: 6; moves: {}", MOST_MOVES + 7));
    let mut told = Vec::new();
    let game = Trial::new(level, Bot::Random, 1).unwrap().game(0);
    let review = review(&game, &mut |percent| told.push(percent));
    assert_eq!((review.skipped, review.moves.len(), review.moves[0].index), (7, MOST_MOVES, 7));
    assert_eq!(review.luck, review.moves.iter().map(|it| it.luck).sum::<i32>());
    assert!(told.is_sorted() && told.last() == Some(&100));
}

#[test]
fn the_key_moves_are_the_three_worst_in_order_of_play() {
    let game = Trial::new(read("size: 6x6; moves: 12"), Bot::Random, 2).unwrap().game(0);
    let review = reviewed(&game);
    let keys = review.key_moves();
    let least = keys.iter().map(|&nth| review.moves[nth].loss).min().unwrap();
    assert!(keys.len() == 3 && keys.is_sorted() && least >= 50, "{review:?}");
    let repeats = |nth: usize| nth > 0 && review.moves[nth - 1].best == review.moves[nth].best;
    assert!(
        (0..12).all(|nth| keys.contains(&nth) || repeats(nth) || review.moves[nth].loss <= least)
    );

    let mut again = review.clone();
    again.moves = vec![review.moves[keys[0]]; 5];
    assert_eq!(again.key_moves(), [0], "one chance, missed five times running");
}

#[test]
fn keeping_a_special_and_hitting_obstacles_are_reasons_where_they_hold() {
    let open = "? ? ? ? ? ?;".repeat(4);
    let level = read(&format!("rules: 2; goal: 60 red; start: 2 rocket; {open} c3 c3 c3 c3 c3 c3"));
    let (mut keeps, mut hits) = (0, 0);
    for number in 0..2 {
        let game = Trial::new(level.clone(), Bot::Random, 1).unwrap().game(number);
        for it in reviewed(&game).moves {
            let before = played(&level, game.seed(), &game.actions()[..it.index]);
            let board = before.position().board();
            match it.reason {
                Some(Reason::Keeps(special)) if !board.cells(special).is_empty() => keeps += 1,
                Some(Reason::Hits { .. }) if !board.cells(Element::Crate).is_empty() => hits += 1,
                Some(Reason::Keeps(_) | Reason::Hits { .. }) => panic!("{it:?}"),
                _ => {}
            }
        }
    }
    assert!(keeps > 0 && hits > 0, "{keeps}, {hits}");
}
