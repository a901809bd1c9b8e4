//! The public `State` and `Turn`.

use serde_json::{Value, json};
use tilefall::internals::engine::Action;
use tilefall::internals::format::{level, summary};

use crate::played;

const LEVEL: &str = "title: \"A\" \\ <b>\nmoves: 3\nrefill: calm\ngoal: crates\nstars: 100 9000\n\
                     4 5 1 4\n1 1 2 1\nx c x x";

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_state_holds_every_field() {
    let game = played(LEVEL, 0);
    let expected = json!({
        "rules": 1, "rows": 3, "cols": 4,
        "cells": [4, 5, 1, 4, 1, 1, 2, 1, 0, 0, 0, 0],
        "specials": vec![Value::Null; 12],
        "tokens": ["4", "5", "1", "4", "1", "1", "2", "1", "x", "c", "x", "x"],
        "score": 0, "movesLeft": 3, "stars": 0,
        "boosters": { "hammer": 0, "switch": 0, "shuffle": 0 },
        "goals": [{ "goal": "crates", "left": 1 }],
        "status": "playing", "ending": null,
        "seed": 7, "level": level::write(game.level()),
    });
    assert_eq!(parse(&summary::state(&game)), expected);
}

#[test]
fn a_winning_turn_reports_its_finale_apart_and_its_points_whole() {
    let mut game = played(LEVEL, 0);
    let turn = parse(&summary::turn(Ok(&game.play(Action::Swap(2, 6)).unwrap())));
    let [wave] = &turn["waves"].as_array().unwrap()[..] else { panic!("{turn}") };
    assert_eq!(wave["cleared"], json!([4, 5, 6, 7]));
    assert_eq!(wave["created"], json!([{ "index": 6, "special": "bomb" }]));
    assert_eq!(wave["hit"], json!([9]));
    assert_eq!(wave["points"], 40);
    for path in [&[0, 4][..], &[1, 5, 9], &[3, 7]] {
        let (from, to) = (path[0], path[path.len() - 1]);
        assert!(
            wave["falls"]
                .as_array()
                .unwrap()
                .contains(&json!({ "from": from, "to": to, "path": path }))
        );
    }
    let spawned = wave["spawned"].as_array().unwrap().iter().map(|tile| tile["index"].clone());
    assert_eq!(Value::from_iter(spawned), json!([0, 1, 3, 5]));

    assert_eq!(turn["finale"]["waves"][0]["cleared"], json!([1, 2, 3, 5, 6, 7, 9]));
    assert_eq!(turn["finale"]["bonus"], 500);
    assert_eq!(turn["points"], 40 + 70 + 500);
    let state = parse(&summary::state(&game));
    assert_eq!([&state["score"], &state["stars"]], [610, 2]);
}

#[test]
fn a_refused_turn_is_empty_and_says_why() {
    let refusal = played(LEVEL, 0).play(Action::Swap(0, 1)).unwrap_err();
    let expected = json!({
        "legal": false, "points": 0, "waves": [], "shuffled": false,
        "finale": null, "refusal": "no-run",
    });
    assert_eq!(parse(&summary::turn(Err(refusal))), expected);
}
