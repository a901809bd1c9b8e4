//! Wins in a row, and the start specials that they earn.

use tilefall::internals::engine::{Action, Status};
use tilefall::internals::format::replay;
use tilefall::internals::session::Player;
use tilefall::internals::session::adventure::Prize;

use super::{EXTRA, HOPELESS, ROCKET, played_out, step};
use crate::support::{Shelf, TODAY};

fn specials_on_board(player: &Player) -> usize {
    player.game().position().legal_fires().len()
}

#[test]
fn every_third_win_in_a_row_earns_the_next_special() {
    let shelf = Shelf::after(30, 1);
    let special = |number| {
        let prizes = shelf.win_levels([number]).winnings().prizes.clone();
        prizes.into_iter().find(|prize| matches!(prize, Prize::Special(_))).map_or("", Prize::name)
    };
    let earned = Vec::from_iter((31..=42).map(special));
    assert_eq!(earned.join(","), ",,rocket,,,bomb,,,rainbow,,,rocket");
}

#[test]
fn losing_or_giving_up_a_new_level_ends_the_streak() {
    let shelf = Shelf::default();
    shelf.win_levels(1..=2);
    assert_eq!(shelf.lose_level(1).profile().win_streak(), 2, "an old level risks nothing");
    assert_eq!(shelf.lose_level(3).profile().win_streak(), 0);

    shelf.win_levels([3]);
    let mut player = shelf.stand_in(4, HOPELESS);
    player.restart(TODAY).unwrap();
    assert_eq!(player.profile().win_streak(), 1, "nothing had been played");
    step(&mut player);
    player.restart(TODAY).unwrap();
    assert_eq!(player.profile().win_streak(), 0);
}

#[test]
fn extra_moves_bring_the_streak_back_until_they_run_out() {
    let shelf = Shelf::default();
    shelf.give(EXTRA, 2).win_levels(1..=2);
    let mut player = shelf.lose_level(3);
    player.play(Action::Extra).unwrap();
    assert_eq!((player.profile().win_streak(), shelf.holds(EXTRA)), (2, 1));
    let mut player = played_out(player, Status::Lost);
    assert_eq!(player.profile().win_streak(), 0);
    assert!(player.play(Action::Extra).is_err(), "once a game");
}

#[test]
fn a_start_special_is_spent_only_by_the_first_action() {
    let shelf = Shelf::after(3, 1);
    let mut player = shelf.give(ROCKET, 2).stand_in(4, HOPELESS);
    assert_eq!(player.specials_on_offer(), [ROCKET]);
    assert!(!player.toggle_special(Prize::SPECIALS[1]), "it has not been earned");
    for on_board in [1, 0, 1] {
        assert!(player.toggle_special(ROCKET));
        assert_eq!((specials_on_board(&player), shelf.holds(ROCKET)), (on_board, 2));
    }
    step(&mut player);
    assert_eq!(shelf.holds(ROCKET), 1);
    assert!(!player.toggle_special(ROCKET), "the game has begun");
    step(&mut player);
    assert_eq!(shelf.holds(ROCKET), 1);
    player.restart(TODAY).unwrap();
    assert_eq!(specials_on_board(&player), 0);
}

#[test]
fn a_start_special_survives_a_reload_and_is_part_of_the_replay() {
    let shelf = Shelf::after(3, 1);
    shelf.give(ROCKET, 1).stand_in(4, HOPELESS).toggle_special(ROCKET);
    let mut player = shelf.open("mode=adventure");
    assert_eq!((player.round().chosen_specials(), specials_on_board(&player)), (vec![ROCKET], 1));
    step(&mut player);
    assert_eq!(&replay::read(&replay::write(player.game())).unwrap(), player.game());
    assert_eq!(shelf.open("mode=adventure").game(), player.game());
    assert_eq!(shelf.holds(ROCKET), 0);
}
