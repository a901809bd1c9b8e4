//! The adventure's screens, and the ways between them.

use tilefall::internals::engine::Booster;
use tilefall::internals::ui::Command::{self, *};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Focus, Input};

use super::tab::{Tab, page};
use crate::adventure::{CLOSE, EASY, EXTRA, HAMMER, HOPELESS, ROCKET, stage, world};
use crate::support::{Shelf, TODAY};

const MORE_MOVES: Command = Boost(Booster::Extra);

impl Tab {
    pub fn in_adventure(shelf: &Shelf) -> Self {
        Self::open_in(shelf, page("menu mode=adventure storage=test"), TODAY)
    }
}

/// Plays a stand-in for a level to its end.
fn played(shelf: &Shelf, number: usize, text: &str) -> Tab {
    shelf.stand_in(number, text);
    let mut tab = Tab::in_adventure(shelf);
    tab.finish();
    tab
}

#[test]
fn a_win_leads_along_the_map_to_the_card_of_the_next_level() {
    let mut tab = played(&Shelf::default(), 1, EASY);
    assert_eq!(tab.offers(), [Build(world(1)), Next, Review, Map]);
    assert_eq!(tab.press(&[Next]).screen(), Some(Screen::World));
    assert_eq!(tab.wait(2000).screen(), Some(Screen::Start));
    assert!(tab.reads().starts_with("Level 2"), "{}", tab.reads());
}

#[test]
fn the_walk_along_the_map_gives_way_to_what_the_player_chooses() {
    let mut tab = played(&Shelf::default(), 1, EASY);
    tab.press(&[Next, Build(world(1))]).wait(5000);
    assert_eq!(tab.screen(), Some(Screen::Scene));
    assert!(tab.said.starts_with("Built: "), "{}", tab.said);
    assert_eq!(tab.hud().scene, Some((world(1), 1)));
    assert_eq!(tab.press(&[Close]).wait(5000).screen(), Some(Screen::World));
}

#[test]
fn the_end_of_a_world_stays_on_the_map_of_the_next() {
    let mut tab = played(&Shelf::after(19, 1), 20, EASY);
    assert!(tab.reads().contains("New world: Lantern Harbour"), "{}", tab.reads());
    assert!(tab.press(&[Next]).wait(5000).offers().contains(&Level(stage(21))));
    assert_eq!(tab.controller.music().world, Some(world(2)));
}

#[test]
fn the_last_level_says_that_it_was_and_offers_no_next() {
    let tab = played(&Shelf::after(199, 1), 200, EASY);
    assert!(tab.reads().contains("all ten worlds") && !tab.offers().contains(&Next));
}

#[test]
fn only_a_near_miss_offers_extra_moves_and_only_earned_ones() {
    for (held, text, offers) in [
        (1, CLOSE, vec![MORE_MOVES, Retry, Review, Map]),
        (1, HOPELESS, vec![Retry, Review, Map]),
        (0, CLOSE, vec![Retry, Review, Map]),
    ] {
        let mut tab = played(Shelf::after(12, 1).give(EXTRA, held), 13, text);
        assert_eq!(tab.offers(), offers);
        assert_eq!(tab.reload().offers(), offers);
    }
}

#[test]
fn a_loss_is_tried_again_in_one_press() {
    let mut tab = played(&Shelf::after(4, 1), 5, HOPELESS);
    assert_eq!((tab.press(&[Retry]).screen(), tab.turns()), (None, 0));
}

#[test]
fn the_card_brings_a_start_special_to_the_board() {
    let mut tab = Tab::in_adventure(Shelf::after(3, 1).give(ROCKET, 1));
    let rockets = |tab: &Tab| tab.controller.game().level().start_specials[0];
    let own = rockets(&tab);
    assert_eq!(tab.press(&[Bring(ROCKET)]).screen(), Some(Screen::Start));
    assert_eq!((rockets(tab.press(&[Begin]).settle()), tab.shelf.holds(ROCKET)), (own + 1, 1));
    assert!(matches!(tab.focus, Some(Focus::Opener(_) | Focus::Cell(_))));
    assert_eq!(tab.play(1).shelf.holds(ROCKET), 0);
}

#[test]
fn a_booster_has_a_button_once_it_is_unlocked() {
    let tools = |shelf: &Shelf| {
        let buttons = Tab::in_adventure(shelf).hud().buttons;
        Vec::from_iter(buttons.into_iter().filter(|button| matches!(button, Boost(_))))
    };
    assert_eq!(tools(&Shelf::after(6, 1)), []);
    assert_eq!(tools(Shelf::after(7, 1).give(HAMMER, 2)), [Boost(Booster::Hammer)]);
}

#[test]
fn a_host_that_names_a_level_keeps_the_player_on_it() {
    let mut tab = Tab::open("mode=adventure level=1");
    assert!(!tab.send(Input::Focused(Some(0))).offers().contains(&Map));
    assert_eq!(tab.win().offers(), [Again, Review]);
    assert!(Tab::open("mode=adventure").offers().contains(&Map));
}
