//! Boosters: when they unlock, how few there are, and what spends them.

use tilefall::internals::content::adventure;
use tilefall::internals::engine::{Action, Booster};
use tilefall::internals::session::Mode;
use tilefall::internals::session::adventure::Prize;

use super::{EXTRA, HAMMER, HOPELESS, stage};
use crate::support::{Shelf, TODAY};

#[test]
fn a_player_who_never_loses_or_spends_unlocks_one_booster_at_a_time_and_holds_few() {
    let (shelf, mut unlocks, mut held) = (Shelf::default(), Vec::new(), Vec::new());
    let total = |prizes: [Prize; 3]| prizes.map(|prize| shelf.holds(prize)).iter().sum::<u8>();
    for number in 1..=60 {
        unlocks.extend(shelf.win_levels([number]).winnings().unlocked.map(|it| (number, it)));
        if [5, 20, 60].contains(&number) {
            held.push((total(Booster::TOOLS.map(Prize::Booster)), total(Prize::SPECIALS)));
        }
    }
    use Booster::*;
    assert_eq!(unlocks, [(7, Hammer), (12, Extra), (17, Switch), (27, Shuffle)]);
    assert_eq!(held, [(0, 1), (4, 6), (6, 20)], "boosters and start specials");
    let hard = (13..=60).filter(|&number| adventure::is_hard(stage(number))).count();
    assert_eq!(usize::from(shelf.holds(EXTRA)), 1 + hard);
    assert!(hard <= 12, "extra moves come at most every fourth level");
}

#[test]
fn winning_a_level_again_earns_no_prize() {
    let shelf = Shelf::after(6, 1);
    assert_eq!(shelf.win_levels([7]).winnings().prizes, [HAMMER; 2]);
    let again = shelf.win_levels([7, 7, 7]);
    assert_eq!((shelf.holds(HAMMER), again.profile().win_streak()), (2, 1));
    assert!(!again.winnings().is_first_win && again.winnings().unlocked.is_none());
}

#[test]
fn a_booster_that_is_spent_stays_spent() {
    let shelf = Shelf::after(7, 1);
    let mut player = shelf.give(HAMMER, 1).stand_in(8, HOPELESS);
    player.play(Action::Hammer(0)).unwrap();
    assert!(player.play(Action::Hammer(0)).is_err());
    player.restart(TODAY).unwrap();
    assert_eq!((player.game().position().boosters()[Booster::Hammer], shelf.holds(HAMMER)), (0, 0));
}

#[test]
fn the_campaign_and_the_adventure_each_have_their_own_boosters() {
    let shelf = Shelf::after(7, 3);
    let mut player = shelf.give(HAMMER, 1).stand_in(8, HOPELESS);
    let stock = Shelf::default().saves().profile().stock();
    player.play(Action::Hammer(0)).unwrap();
    assert_eq!(player.profile().stock(), stock);
    shelf.give(HAMMER, 2);
    player.go_to(Mode::Campaign, None, TODAY).unwrap();
    player.play(Action::Hammer(27)).unwrap();
    assert_eq!(shelf.holds(HAMMER), 1);
}

#[test]
fn a_level_is_hard_by_the_target_that_the_level_reader_finds() {
    for stage in adventure::pack().stages() {
        let is_hard = stage.level().unwrap().target.unwrap() <= adventure::HARD_TARGET;
        assert_eq!(adventure::is_hard(stage), is_hard, "{}", stage.id);
    }
}
