//! `solve` and `review`.

use serde_json::json;
use tilefall::v2::engine::{Action, Level};
use tilefall::v2::format::{level, replay};

use crate::tilefall;

const PUZZLE: &str = "rules: 2\nrefill: none\ngoal: clear\n. . .\n1 2 1\n2 1 2\n";

#[test]
fn solve_gives_the_fewest_moves_and_counts_the_ways() {
    let expected =
        json!({"solvable": true, "moves": 1, "solution": [[4, 7]], "solutions": 1, "positions": 1});
    assert_eq!(tilefall("solve - --json", PUZZLE).json(), expected);
    let said = tilefall("solve -", PUZZLE).fine();
    assert_eq!(said, "It can be won in 1 move and no fewer, in 1 way.\n  1. b2 b3\n");
    let rocket = tilefall("solve - --json", PUZZLE.replace("1 2 1\n2 1 2", ". . .\n. h .")).json();
    assert_eq!(rocket["solution"], json!([[7]]));
}

#[test]
fn solve_tells_unsolvable_from_too_big() {
    let hopeless = PUZZLE.replace(". . .", "3 . .");
    let found = tilefall("solve - --json", &hopeless).json();
    assert_eq!((&found["solvable"], &found["solutions"]), (&json!(false), &json!(0)));
    assert!(found["moves"].is_null() && found["solution"].is_null());
    assert_eq!(tilefall("solve -", &hopeless).fine(), "It cannot be won in 30 moves.\n");
    let stopped = tilefall("solve - --json --limit 1", PUZZLE.replace(". . .", "f f f"));
    stopped.fails(1, "too big to solve within 1 positions");
    assert_eq!(stopped.out, "");
    tilefall("solve - --limit 0", PUZZLE).fails(2, "limit");
}

#[test]
fn solve_refuses_chance_with_its_cause() {
    tilefall("solve -", "goal: 5 red").fails(1, "holds chance: new tiles fall in");
    tilefall("solve -", PUZZLE.replace(". . .", "? . .")).fails(1, "holds chance: each `?`");
}

#[test]
fn review_names_the_better_move_and_why() {
    let level = level::read("kinds: 6\ngoal: 3 red\n2 3 2 2 4\n5 6 1 4 5\n4 1 3 1 6").unwrap();
    let code = replay::write_parts(&level, 1, &[Action::Swap(0, 1)]);
    let review = tilefall(&format!("review {code} --json"), "").json();
    let first = &review["moves"][0];
    assert_eq!((&first["played"], &first["best"]), (&json!([0, 1]), &json!([7, 12])));
    assert_eq!((&first["reason"], &review["key_moves"]), (&json!("wins"), &json!([0])));
    assert!(first["loss"].as_f64().unwrap() >= 0.5 && first["grade"] != "best");
    assert!(review["accuracy"].as_u64().unwrap() <= 50 && review["luck"] == first["luck"]);
    let said = tilefall("review -", &code).fine();
    assert!(said.starts_with(&format!("Accuracy {}, luck ", review["accuracy"])), "{said}");
    assert!(said.contains("*   1  a1 b1") && said.contains("c2 c3 wins the level"), "{said}");
}

#[test]
fn review_takes_a_game_without_moves_and_refuses_a_bad_code() {
    let code = replay::write_parts(&Level::default(), 1, &[]);
    assert_eq!(tilefall("review -", code).fine(), "Accuracy 100, luck +0.00 moves\n");
    tilefall("review nonsense", "").fails(1, "code");
}
