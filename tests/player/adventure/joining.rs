//! Imports and second tabs, which must neither lose a prize nor make two of one.

use tilefall::internals::engine::Action;

use super::{EASY, HAMMER, HOPELESS, ROCKET, stage, step, world};
use crate::support::{Shelf, TODAY};

/// All that the adventure has given, and what is left of it.
fn standing(shelf: &Shelf) -> impl PartialEq + std::fmt::Debug + use<> {
    let profile = shelf.saves().profile();
    let prizes = [HAMMER, ROCKET].map(|prize| profile.holds(prize));
    (prizes, profile.built(world(1)), profile.stars_to_spend(), profile.quests(TODAY))
}

fn import(shelf: &Shelf, file: &str) {
    shelf.open("mode=adventure").take_in(file.as_bytes(), TODAY).unwrap();
}

#[test]
fn an_export_brings_everything_and_a_second_import_adds_nothing() {
    let (home, away) = (Shelf::default(), Shelf::default());
    home.win_levels(1..=7).build(world(1)).unwrap();
    home.stand_in(8, HOPELESS).play(Action::Hammer(0)).unwrap();
    for _ in 0..2 {
        import(&away, &home.saves().export());
        assert_eq!(standing(&away), standing(&home));
        assert_eq!((away.holds(HAMMER), away.saves().profile().win_streak()), (1, 7));
    }
}

#[test]
fn an_old_file_brings_back_nothing_spent_and_takes_nothing_earned() {
    let shelf = Shelf::default();
    let old = shelf.win_levels(1..=7).saves().export();
    let mut player = shelf.stand_in(8, HOPELESS);
    assert!(player.toggle_special(ROCKET));
    player.play(Action::Hammer(0)).unwrap();
    shelf.win_levels(8..=9).build(world(1)).unwrap();
    let before = standing(&shelf);
    import(&shelf, &old);
    assert_eq!(standing(&shelf), before);
}

#[test]
fn two_tabs_that_win_the_same_level_earn_its_prize_once() {
    let shelf = Shelf::after(6, 1);
    let (mut one, mut two) = (shelf.stand_in(7, EASY), shelf.open("mode=adventure"));
    step(&mut one);
    step(&mut two);
    assert_eq!((shelf.holds(HAMMER), two.profile().win_streak()), (2, 1));
}

#[test]
fn two_tabs_that_win_different_levels_keep_both() {
    let shelf = Shelf::after(5, 1);
    let (mut one, mut two) = (shelf.stand_in(6, EASY), shelf.stand_in(7, EASY));
    step(&mut two);
    step(&mut one);
    let profile = shelf.saves().profile();
    assert_eq!([6, 7].map(|number| profile.stars(stage(number))), [1, 1]);
    assert_eq!((profile.holds(HAMMER), profile.win_streak()), (2, 2));
}

#[test]
fn two_tabs_cannot_spend_the_same_hammer_or_the_same_star() {
    let shelf = Shelf::after(1, 1);
    shelf.give(HAMMER, 1);
    let (mut one, mut two) = (shelf.stand_in(1, HOPELESS), shelf.stand_in(2, HOPELESS));
    assert!(one.play(Action::Hammer(0)).is_ok() && two.play(Action::Hammer(0)).is_err());
    assert!(one.build(world(1)).is_some() && two.build(world(1)).is_none());
}

#[test]
fn a_start_special_that_another_tab_has_spent_leaves_the_board() {
    let shelf = Shelf::after(1, 1);
    shelf.give(ROCKET, 1);
    let (mut one, mut two) = (shelf.stand_in(1, HOPELESS), shelf.stand_in(2, HOPELESS));
    assert!(one.toggle_special(ROCKET) && two.toggle_special(ROCKET));
    step(&mut one);
    assert!(two.catch_up(TODAY));
    assert_eq!(two.round().chosen_specials(), []);
}

#[test]
fn extra_moves_that_are_spent_are_gone_from_a_game_that_was_left_under_way() {
    let shelf = Shelf::after(1, 1);
    let mut left = shelf.give(super::EXTRA, 1).stand_in(1, HOPELESS);
    step(&mut left);
    shelf.lose_level(2).play(Action::Extra).unwrap();
    left.catch_up(TODAY);
    step(&mut left);
    assert!(left.play(Action::Extra).is_err());
}
