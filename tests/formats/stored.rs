//! What users stored with a release opens whole in every later one. The files in `fixtures`
//! are never edited or made anew: a new version of a format gets a folder beside them.

use tilefall::internals::engine::{Boosters, Element, Goal, Refill, Status};
use tilefall::internals::format::{level, link, replay};
use tilefall::internals::session::Saves;

use crate::{EVERYTHING, read};

#[test]
fn a_version_1_level_file_opens() {
    let level = read(EVERYTHING);
    assert_eq!(level.title, "Frost, “moss” & 橡果 #1");
    assert_eq!((level.moves, level.seed), (Some(25), Some(12345)));
    assert_eq!(level.goals[..2], [Goal::Points(1500), Goal::Collect { kind: 1, count: 20 }]);
    assert_eq!(
        level.goals[2..],
        [Element::Ice, Element::Lock, Element::Crate, Element::Moss, Element::Acorn].map(Goal::All)
    );
    assert_eq!(level.star_marks, Some([2500, 4000]));
    assert_eq!((level.rules.kinds, level.rules.specials), (5, true));
    assert_eq!(level.rules.refill, Refill::Weighted([3, 1, 1, 2, 1, 0]));
    assert_eq!(level.boosters, Boosters::of_tools([2, 1, 1]));
    let written: Vec<_> = EVERYTHING.split_once("board:").unwrap().1.split_whitespace().collect();
    assert_eq!((0..49).map(|cell| level::token(&level.board, cell)).collect::<Vec<_>>(), written);
}

#[test]
fn a_version_1_level_link_opens() {
    let code = include_str!("../fixtures/v1/everything.link");
    assert_eq!(link::read_level(code), Ok(read(EVERYTHING)));
}

#[test]
fn a_version_1_replay_code_gives_the_same_result() {
    let game = replay::read(include_str!("../fixtures/v1/everything.replay")).unwrap();
    assert_eq!((game.level(), game.seed()), (&read(EVERYTHING), 12345));
    let position = game.position();
    assert_eq!((position.status(), position.score(), position.stars()), (Status::Won, 3130, 2));
}

#[test]
fn a_version_1_export_opens_whole() {
    let file = include_str!("../fixtures/v1/saves.txt");
    let mut saves = Saves::in_memory();
    saves.import(file.as_bytes()).unwrap();
    let daily = saves.profile().daily().unwrap();
    assert_eq!((daily.score, daily.streak), (2740, 1));
    assert_eq!(replay::read(&daily.replay).unwrap().position().score(), 2740);
    let again = saves.export();
    for entry in file.lines().filter(|line| line.contains('/')) {
        assert!(again.lines().any(|line| line == entry), "lost {entry}");
    }
}

#[test]
fn a_rules_2_level_file_and_its_version_2_replay_give_the_same_result() {
    let level = read(include_str!("../fixtures/v2/everything.level"));
    let game = replay::read(include_str!("../fixtures/v2/everything.replay")).unwrap();
    assert_eq!((game.level(), game.seed()), (&level, 2026));
    let position = game.position();
    let left = Vec::from_iter(position.goals().iter().map(|&goal| position.left(goal)));
    assert_eq!(
        (position.status(), position.score(), left),
        (Status::Lost, 1490, vec![0, 0, 1, 83])
    );
}
