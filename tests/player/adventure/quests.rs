//! The three quests of each day.

use std::collections::BTreeSet;

use tilefall::internals::content::Date;
use tilefall::internals::engine::Booster;
use tilefall::internals::session::adventure::{Quest, Winnings};
use tilefall::internals::session::{Player, Profile};

use super::{EASY, HAMMER, step};
use crate::support::{Shelf, TODAY, later};

/// A long game on which every sort of quest comes along.
fn busy() -> String {
    let ice = "\n?ii ?ii ?ii ?ii ?ii ?ii ?ii ?ii".repeat(7);
    format!("moves: 900\nkinds: 4\ngoal: 99000000 points\nboard:{ice}")
}

fn done(player: &Player, day: Date) -> [u64; 3] {
    player.profile().quests(day).map(|quest| quest.done)
}

/// Does all of a day's quests on level 1, and returns what its last game earned.
fn do_quests(shelf: &Shelf, day: Date) -> Winnings {
    (0..5).for_each(|_| step(&mut shelf.stand_in_on(day, 1, EASY)));
    let mut player = shelf.stand_in_on(day, 1, &busy());
    while !player.profile().quests(day).iter().all(Quest::is_complete) {
        step(&mut player);
    }
    (0..5).for_each(|_| step(&mut player));
    player.winnings().clone()
}

#[test]
fn the_date_alone_makes_the_quests_and_they_vary() {
    let asked = |profile: &Profile, day| profile.quests(later(day)).map(|it| (it.task, it.wanted));
    let (new, seasoned) = (Profile::default(), Shelf::after(90, 3).saves().profile());
    assert!((0..60).all(|day| asked(&new, day) == asked(&seasoned, day)));
    let quests = (0..60).flat_map(|day| asked(&new, day));
    assert_eq!(BTreeSet::from_iter(quests.map(|quest| format!("{quest:?}"))).len(), 12);
    assert!((0..60).filter(|&day| asked(&new, day) == asked(&new, day + 1)).count() <= 3);
}

#[test]
fn each_earns_a_star_and_all_three_a_booster_once_a_day() {
    let shelf = Shelf::after(1, 1);
    for days in 1..=12 {
        assert_eq!(do_quests(&shelf, later(days.into())).prizes, [HAMMER]);
        let stars = shelf.saves().profile().stars_to_spend();
        assert_eq!((stars, shelf.holds(HAMMER)), (1 + 3 * u64::from(days), days));
    }
    assert_eq!(do_quests(&shelf, later(12)).prizes, []);
    assert_eq!(shelf.slot("profile").unwrap().matches("\nquest.").count(), 6, "old days go");
}

#[test]
fn a_hammer_that_quests_bring_early_is_new_then_and_not_later() {
    let shelf = Shelf::after(6, 1);
    assert_eq!(do_quests(&shelf, TODAY).unlocked, Some(Booster::Hammer));
    assert_eq!((shelf.win_levels([7]).winnings().unlocked, shelf.holds(HAMMER)), (None, 3));
}

#[test]
fn missed_days_cost_nothing() {
    let (steady, away) = (Shelf::default(), Shelf::default());
    for (shelf, gap) in [(&steady, 1), (&away, 40)] {
        shelf.win_levels(1..=2);
        do_quests(shelf, TODAY);
        do_quests(shelf, later(gap));
    }
    let standing = |shelf: &Shelf| {
        let profile = shelf.saves().profile();
        (profile.stars_to_spend(), profile.holds(HAMMER), profile.win_streak())
    };
    assert_eq!([standing(&steady), standing(&away)], [(8, 2, 2); 2]);
}

#[test]
fn at_midnight_the_game_goes_on_and_counts_for_the_new_day() {
    let mut player = Shelf::default().stand_in(1, &busy());
    (0..6).for_each(|_| step(&mut player));
    let (game, by_midnight) = (player.game().clone(), done(&player, TODAY));
    assert_ne!(by_midnight, [0; 3]);
    player.catch_up(later(1));
    assert_eq!((player.game(), done(&player, later(1))), (&game, [0; 3]));
    (0..6).for_each(|_| step(&mut player));
    assert_ne!(done(&player, later(1)), [0; 3]);
    assert_eq!(done(&player, TODAY), by_midnight);
}

#[test]
fn other_modes_do_nothing_for_them() {
    let mut player = Shelf::default().open("rules=2 seed=1");
    (0..20).for_each(|_| step(&mut player));
    assert_eq!(done(&player, TODAY), [0; 3]);
}
