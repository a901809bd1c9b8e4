//! Packs on the command line.

use std::fs;

use crate::{file, tilefall};

#[test]
fn a_folder_becomes_a_pack_that_check_simulate_and_certify_take() {
    for (folder, name) in [("2-Summer", "1-c"), ("1-Spring", "10-b"), ("1-Spring", "9-a")] {
        fs::create_dir_all(format!("{}/My-Tea/{folder}", env!("CARGO_TARGET_TMPDIR"))).unwrap();
        file(&format!("My-Tea/{folder}/{name}.level"), "goal: 100 points\nstars: 9000 9900");
    }
    let text = tilefall("pack My-Tea --title Tea", "").fine();
    let headings =
        text.lines().filter(|line| line.contains("er: ") || line.starts_with(['p', 'l']));
    let expected = "pack: my-tea,chapter: Spring,level: a,level: b,chapter: Summer,level: c";
    assert_eq!(Vec::from_iter(headings).join(","), expected);

    assert_eq!(tilefall("check -", &text).fine(), text);
    let simulated = tilefall("simulate - --games 5 --json", &text).json();
    assert_eq!([&simulated["levels"][2]["id"], &simulated["levels"][0]["id"]], ["c", "a"]);
    assert_eq!(simulated["levels"][1]["wins"], 5);
    tilefall("certify - --games 5 --planner-games 1", &text).fails(1, "standard input: b: ");
}

#[test]
fn a_fault_in_a_pack_has_the_packs_line() {
    tilefall("check -", "pack: a\nlevel: b\nmoves: 0").fails(1, "line 3, column 8");
    tilefall("play -", "pack: a\nlevel: b").fails(1, "it is a pack, and this command takes one");
    fs::create_dir_all(format!("{}/bare", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    tilefall("pack bare", "").fails(1, "bare: holds no .level file");
}
