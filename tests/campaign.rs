//! The campaign as it ships. `tilefall certify` measures it in full; this is the quick guard.

use std::collections::BTreeSet;
use std::fs;

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::content::Stage;
use tilefall::internals::content::campaign::{CHAPTER_LENGTH, stages};
use tilefall::internals::engine::{Element, Goal, Level};
use tilefall::internals::format::level;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels");

/// What each chapter from the second brings in. Chapters after those are free to mix them.
const TAUGHT: [Goal; 5] = [
    Goal::All(Element::Ice),
    Goal::All(Element::Crate),
    Goal::All(Element::Lock),
    Goal::All(Element::Acorn),
    Goal::All(Element::Moss),
];

fn levels() -> impl Iterator<Item = (Stage, Level)> {
    stages().map(|stage| (stage, stage.level().unwrap_or_else(|e| panic!("{}: {e}", stage.id))))
}

#[test]
fn greedy_wins_every_level_on_fixed_seeds_and_sometimes_with_three_stars() {
    for (Stage { number, id, .. }, level) in levels() {
        let tally = Trial::new(level, Bot::Greedy, 60).unwrap().run(0..60);
        let least = if number <= CHAPTER_LENGTH { 50 } else { 10 };
        assert!(tally.wins >= least, "{id}: {} wins in 60 games", tally.wins);
        assert!(tally.stars[3] > 0, "{id}: no game got three stars");
    }
}

#[test]
fn every_file_is_a_level_with_its_own_id_and_board() {
    let ids: BTreeSet<_> = stages().map(|stage| stage.id).collect();
    let board =
        |(_, level): (_, Level)| level::write(&Level::default().with(|it| it.board = level.board));
    let boards: BTreeSet<_> = levels().map(board).collect();
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "level")).count();
    assert!(files > 0);
    assert_eq!([stages().count(), ids.len(), boards.len()], [files; 3]);
}

#[test]
fn every_level_fits_a_small_screen_and_a_short_sitting() {
    for (Stage { id, .. }, level) in levels() {
        let grid = level.board.grid();
        assert!(grid.rows() <= 10 && grid.cols() <= 10, "{id}: size");
        assert!((1..=4).contains(&level.goals.len()), "{id}: goals");
        assert!((1..=20).contains(&level.title.chars().count()), "{id}: title");
        assert!(level.moves.is_some_and(|moves| (12..=35).contains(&moves)), "{id}: moves");
        assert!(level.star_marks.is_some_and(|[second, third]| second < third), "{id}: stars");
        assert_eq!(level.seed, None, "{id}: a retry must bring a new board");
    }
}

#[test]
fn a_chapter_teaches_its_obstacle_alone_and_uses_none_from_later_ones() {
    for (Stage { number, id, .. }, level) in levels() {
        let chapter = (number - 1) / CHAPTER_LENGTH;
        let Some(later) = TAUGHT.get(chapter..) else { continue };
        let present = |goal: &Goal| !level.board.cells(goal.element().unwrap()).is_empty();
        assert!(!later.iter().any(present), "{id} uses an obstacle too early");
        let Some(&own) = TAUGHT[..chapter].last() else { continue };
        assert!(level.goals.contains(&own), "{id} lacks its chapter's goal");
        if number % CHAPTER_LENGTH == 1 {
            assert_eq!(level.goals, [own], "{id} opens a chapter");
        }
    }
}

#[test]
fn each_file_is_its_idea_and_then_the_normal_form() {
    for (Stage { number, id, .. }, level) in levels() {
        let path = format!("{FOLDER}/{number:02}-{id}.level");
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        assert!(text.starts_with("# "), "{id} opens without a comment");
        let written: Vec<_> = text.lines().skip_while(|line| line.starts_with('#')).collect();
        assert_eq!(written.join("\n") + "\n", level::write(&level), "{id}");
    }
}
