//! Which game the full game and an embed open on.

use tilefall::internals::session::Mode;

use super::{stage, step};
use crate::source;
use crate::support::{Shelf, TODAY, fresh, later, play};

const FULL_GAME: &str = "opening=adventure";

#[test]
fn a_new_player_of_the_full_game_is_on_level_1() {
    assert_eq!(fresh(FULL_GAME).round().plan.stage, Some(stage(1)));
}

#[test]
fn an_embed_stays_classic_and_so_does_an_address_that_asks_for_a_board() {
    for attributes in ["", "opening=adventure seed=7", "opening=adventure moves=5"] {
        assert_eq!(fresh(attributes).round().plan.mode, Mode::Classic, "{attributes}");
    }
    assert_eq!(fresh("opening=adventure level=3").round().plan.mode, Mode::Campaign);
}

#[test]
fn a_released_save_opens_on_the_game_that_was_left() {
    let shelf = Shelf::default();
    for (path, text) in source::files("tests/fixtures/saves/v1/stored", "txt") {
        shelf.put(path.file_stem().unwrap().to_str().unwrap(), &text);
    }
    let player = shelf.open(FULL_GAME);
    assert_eq!(player.round().plan.stage.map(|stage| stage.id), Some("ruby-harvest"));
    assert_eq!(player.game().actions().len(), 3);
}

#[test]
fn the_next_day_opens_on_the_game_that_was_left_in_any_mode() {
    let shelf = Shelf::default();
    let mut player = shelf.open(FULL_GAME);
    step(&mut player);
    assert_eq!(shelf.open_on(later(1), FULL_GAME).game(), player.game());
    player.go_to(Mode::Zen, None, TODAY).unwrap();
    play(&mut player, 2);
    assert_eq!(shelf.open_on(later(1), FULL_GAME).game(), player.game());
}
