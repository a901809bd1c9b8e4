//! Spending stars on the worlds' scenes.

use tilefall::internals::session::adventure::PIECE_COSTS;

use super::{HAMMER, world};
use crate::support::Shelf;

#[test]
fn the_first_win_pays_for_the_first_piece_and_the_level_keeps_its_stars() {
    let shelf = Shelf::default();
    assert_eq!(shelf.open("").build(world(1)), None);
    let mut player = shelf.win_levels([1]);
    assert_eq!(player.build(world(1)), Some(vec![]));
    assert_eq!(player.build(world(1)), None);
    let profile = shelf.saves().profile();
    assert_eq!((profile.built(world(1)), profile.stars_to_spend()), (1, 0));
    assert_eq!(profile.stars(super::stage(1)), 1);
}

#[test]
fn two_stars_a_level_finish_a_scene_which_earns_each_unlocked_booster_once() {
    let shelf = Shelf::after(20, 2);
    let mut player = shelf.give(HAMMER, 1).open("");
    let earned = Vec::from_iter(std::iter::from_fn(|| player.build(world(1))));
    assert_eq!((earned.len(), earned.concat()), (PIECE_COSTS.len(), vec![HAMMER]));
    assert_eq!((player.profile().stars_to_spend(), shelf.holds(HAMMER)), (0, 2));
}

#[test]
fn a_world_is_built_only_once_it_has_been_reached() {
    let can_build = |levels| Shelf::after(levels, 3).open("").build(world(2)).is_some();
    assert_eq!([19, 20].map(can_build), [false, true]);
}
