//! `inspect` and `check`.

use serde_json::json;

use super::{file, tilefall};

#[test]
fn inspect_takes_runs_and_empties_as_written() {
    let report = tilefall("inspect - --json", "1112\n2.23\n3242\n").json();
    let expected = json!({
        "rows": 3,
        "cols": 4,
        "cells": [1, 1, 1, 2, 2, 0, 2, 3, 3, 2, 4, 2],
        "matched": [0, 1, 2],
        "legal": [[6, 7], [6, 10]],
        "fallen": [1, 0, 1, 2, 2, 1, 2, 3, 3, 2, 4, 2],
    });
    assert_eq!(report, expected);
}

#[test]
fn inspect_names_cells_as_play_does() {
    let out = tilefall("inspect -", "1112\n2.23\n3242\n").fine();
    assert!(out.contains("matched: a1 b1 c1\nlegal:   c2-d2 c2-c3\n"), "{out}");
    assert!(out.ends_with(" 1 | 1  .  1  2\n 2 | 2  1  2  3\n 3 | 3  2  4  2\n"), "{out}");
}

#[test]
fn check_prints_a_normal_form_that_it_reads_back() {
    let typed = "\u{feff}GOAL = 1,000 Points\r\nSize: 6 x 9\r\n";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let normal = "moves: 30\nkinds: 5\ngoal: 1000 points\nsize: 6x9\n";
    for input in [typed.as_bytes(), &utf16, normal.as_bytes()] {
        assert_eq!(tilefall("check -", input).fine(), normal);
    }
}

#[test]
fn check_goes_on_past_a_bad_file_and_names_each() {
    file("bad.level", "title: Bad\nmoves: 0");
    file("good.level", "moves: 5");
    let ran = tilefall("check bad.level missing.level good.level", "");
    ran.fails(1, "bad.level: line 2, column 8: moves must be a whole number from 1 to 9999");
    ran.fails(1, "missing.level: cannot be read");
    assert_eq!(ran.out, "# good.level\nmoves: 5\nkinds: 5\nsize: 8x8\n\n");

    let ran = tilefall("check --json bad.level good.level", "");
    let levels = &serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["levels"];
    assert_eq!((ran.status, &levels[0]["line"], &levels[0]["column"]), (1, &json!(2), &json!(8)));
    assert_eq!((&levels[0]["valid"], &levels[1]["valid"]), (&json!(false), &json!(true)));
}
