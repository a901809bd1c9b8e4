//! The adventure's screens, and the ways between them.

use tilefall::internals::engine::{Action, Booster, Element};
use tilefall::internals::text::Language;
use tilefall::internals::ui::Command::{self, *};
use tilefall::internals::ui::dialog::{Block, Screen};
use tilefall::internals::ui::{Focus, Input, Request, hint};

use super::tab::{Tab, page};
use crate::adventure::{CLOSE, EASY, EXTRA, HAMMER, HOPELESS, ROCKET, stage, world};
use crate::support::{Shelf, TODAY};

/// Goes on for long, and has something for every quest to clear.
const LONG: &str = "moves: 90\nkinds: 4\ngoal: 9000000 points\nboard:
    ?ii ?ii ?ii ?ii ?ii\n?ii ?ii ?ii ?ii ?ii\n?ii ?ii ?ii ?ii ?ii\n?ii ?ii ?ii ?ii ?ii";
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

/// Makes a move, and does not wait for its tiles.
fn begin_move(tab: &mut Tab) -> &mut Tab {
    let Some(Action::Swap(from, to)) = hint(tab.controller.game().position()) else { panic!() };
    tab.drag(from, to)
}

fn hammers_shown(tab: &Tab) -> u8 {
    tab.controller.shown().boosters()[Booster::Hammer]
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

#[test]
fn a_pause_over_the_last_move_ends_in_the_result() {
    let ways_back: [fn(&mut Tab) -> &mut Tab; 3] =
        [|tab| tab.press(&[Resume]), |tab| tab.key("Escape"), |tab| tab.ask(Request::Resume)];
    for way_back in ways_back {
        let shelf = Shelf::default();
        shelf.stand_in(1, EASY);
        let mut tab = Tab::in_adventure(&shelf);
        assert_eq!(begin_move(&mut tab).click(Pause).screen(), Some(Screen::Pause));
        assert_eq!(way_back(&mut tab).screen(), Some(Screen::End));
        assert!(tab.offers().contains(&Next));
    }
}

#[test]
fn a_booster_from_the_quests_is_there_at_once_and_the_game_goes_on() {
    let shelf = Shelf::after(1, 1);
    let nearly = shelf.saves().profile().quests(TODAY)[1].wanted - 1;
    shelf.edit("profile", |profile| {
        for (nth, done) in [99, nearly, 99].into_iter().enumerate() {
            profile.set(&format!("quest.{}.{nth}", TODAY.ordinal()), done);
        }
    });
    shelf.stand_in(2, LONG);
    let mut tab = Tab::in_adventure(&shelf);
    tab.events();
    assert!((0..30).any(|_| tab.play(1).shelf.holds(HAMMER) == 1));
    assert_eq!(hammers_shown(&tab), 1);
    assert!(!tab.play(1).events().contains(&"start"));
}

#[test]
fn a_booster_from_a_scene_or_another_tab_does_not_disturb_the_game() {
    let shelf = Shelf::after(19, 3);
    shelf.give(HAMMER, 1).stand_in(20, LONG);
    let mut tab = Tab::in_adventure(&shelf);
    tab.play(1).events();
    tab.press(&[Map]).press(&[Build(world(1)); 6]).press(&[Close, Close]);
    assert_eq!(hammers_shown(&tab), 2);
    assert!(!tab.play(1).events().contains(&"start"));
    shelf.give(HAMMER, 5);
    assert!(!tab.play(1).events().contains(&"start"));
    assert_eq!(hammers_shown(&tab), 5);
}

#[test]
fn a_start_special_that_another_tab_has_spent_leaves_the_board() {
    let shelf = Shelf::after(3, 1);
    let mut tab = Tab::in_adventure(shelf.give(ROCKET, 1));
    let plain = tab.controller.shown().clone();
    tab.press(&[Bring(ROCKET)]);
    shelf.edit("profile", |profile| profile.set("adventure.used.rocket", 1));
    assert_eq!(tab.send(Input::Outdated).settle().controller.shown(), &plain);
    assert_eq!(tab.offers(), [Begin, Close]);
}

#[test]
fn another_try_has_the_card_if_there_is_a_start_special_to_bring() {
    let shelf = Shelf::after(4, 1);
    let mut tab = played(&shelf, 5, HOPELESS);
    shelf.give(ROCKET, 1);
    assert_eq!(tab.press(&[Retry]).offers(), [Bring(ROCKET), Begin, Close]);
}

#[test]
fn what_a_win_has_earned_outlasts_a_reload() {
    let shown = |tab: &Tab| format!("{:?}", tab.dialog.as_ref().unwrap().blocks);
    let shelf = Shelf::after(4, 1);
    shelf.win_levels(5..=6);
    let mut tab = played(&shelf, 7, EASY);
    let before = shown(&tab);
    assert!(before.contains("hammer") && before.contains("Rocket"), "{before}");
    assert_eq!(shown(tab.reload().reload()), before);
}

#[test]
fn the_way_to_a_new_world_outlasts_a_reload() {
    let mut tab = played(&Shelf::after(19, 1), 20, EASY);
    assert_eq!(tab.reload().press(&[Next]).wait(5000).screen(), Some(Screen::World));
}

#[test]
fn the_card_of_the_level_that_an_import_leads_to_comes_after_the_settings() {
    let file = Tab::in_adventure(&Shelf::after(24, 1)).shelf.saves().export();
    let mut tab = Tab::in_adventure(&Shelf::default());
    tab.press(&[Menu, Settings]).send(Input::Import(file.into()));
    assert_eq!(tab.press(&[Close]).screen(), Some(Screen::Start));
    assert!(tab.reads().contains(stage(25).title(Default::default())));
    assert_eq!(tab.press(&[Begin, Menu, Close]).screen(), None);
}

#[test]
fn how_to_play_has_every_obstacle_and_begins_with_those_of_the_level() {
    let shelf = Shelf::default();
    shelf.stand_in(1, "board:\n? ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? e\nwall: a1 b1");
    let mut tab = Tab::in_adventure(&shelf);
    let blocks = &tab.press(&[Pause, Help]).dialog.as_ref().unwrap().blocks;
    let Block::Lessons(lessons) = &blocks[0] else { panic!("no lessons") };
    let places = |element: Element| {
        let tip = Language::default().named("tip", element.word());
        Vec::from_iter((0..lessons.len()).filter(|&nth| lessons[nth].1 == tip))
    };
    for element in Element::all().filter(|element| !element.is_special()) {
        assert_eq!(places(element).len(), 1, "{element:?}");
    }
    assert!(places(Element::Egg)[0] < 2 && places(Element::Wall)[0] < 2);
}
