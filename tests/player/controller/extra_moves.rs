//! Five more moves, and keeping a game of rules 2.

use tilefall::internals::engine::{Action, Booster, Status};
use tilefall::internals::format::replay;
use tilefall::internals::ui::Command::{self, *};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Effect, Focus, HostEvent, Input, Request};

use super::tab::Tab;

const HARD: &str = "rules: 2\nseed: 1\nmoves: 2\ngoal: 900 red\nboosters: 2 extra";
const EXTRA: Command = Boost(Booster::Extra);

fn lost() -> Tab {
    let mut tab = Tab::open("menu");
    tab.load(HARD).finish();
    tab
}

fn ends_that_can_continue(tab: &Tab) -> Vec<bool> {
    let ends = tab.effects.iter().filter_map(|effect| match effect {
        Effect::Tell(end @ HostEvent::End(..)) => {
            Some(end.detail().contains("\"canContinue\":true"))
        }
        _ => None,
    });
    ends.collect()
}

#[test]
fn a_lost_game_offers_five_more_moves_first_and_only_once() {
    let mut tab = lost();
    assert_eq!(
        (tab.offers(), ends_that_can_continue(&tab)),
        (vec![EXTRA, Retry, Review, Menu], vec![true])
    );
    tab.events();
    tab.press(&[EXTRA]).settle();
    assert_eq!((tab.screen(), tab.events()), (None, vec!["move"]));
    assert!(matches!(tab.focus, Some(Focus::Cell(_))));
    assert!(tab.said.contains("5 moves left"), "{}", tab.said);
    assert!(!tab.offers().contains(&Boost(Booster::Hammer)), "the level has no tools");

    assert_eq!(tab.finish().turns(), 2 + 1 + 5);
    assert_eq!(
        (tab.offers(), ends_that_can_continue(&tab)),
        (vec![Retry, Review, Menu], vec![false])
    );
}

#[test]
fn the_offer_outlasts_a_reload_and_the_host_can_take_it() {
    let mut tab = lost();
    assert_eq!(tab.reload().offers()[0], EXTRA);
    tab.ask(Request::Play(Action::Extra)).settle();
    assert_eq!(tab.screen(), None);
    assert_eq!(tab.reload().controller.shown().moves_left(), Some(5));
}

#[test]
fn the_offer_outlasts_the_pruning_of_finished_games() {
    let mut tab = lost();
    let link = format!(
        "#level={}",
        tilefall::internals::format::link::write_level(tab.controller.game().level())
    );
    for moves in 1..=120 {
        tab.load(&format!("moves: {moves}"));
    }
    assert!(tab.shelf.texts.borrow().len() < 100, "games were let go");
    assert_eq!(tab.ask(Request::OpenLink(link)).offers()[0], EXTRA);
}

#[test]
fn a_replay_plays_through_the_extra_moves() {
    let mut tab = lost();
    let game = tab.press(&[EXTRA]).settle().finish().controller.game().clone();
    let mut tab = Tab::open("");
    tab.ask(Request::OpenLink(format!("#replay={}", replay::write(&game))));
    tab.press(&[Play]).wait(60_000);
    assert_eq!((tab.screen(), tab.controller.shown()), (Some(Screen::Watched), game.position()));
    assert!(!tab.offers().contains(&EXTRA));
}

#[test]
fn a_reload_in_mid_cascade_resumes_the_settled_game() {
    let mut tab = Tab::open("menu");
    tab.load("rules: 2\nseed: 3\nstart: 1 bomb\nbelt: a8 > h8\nportal: a3 > h5");
    let bomb = tab.controller.game().position().legal_fires().first().unwrap();
    assert!(!tab.tap(bomb).wait(300).controller.is_settled());
    let game = tab.controller.game().clone();
    assert_eq!(game.actions(), [Action::Fire(bomb)]);
    assert_eq!(tab.reload().settle().controller.shown(), game.position());
    assert_eq!(tab.play(1).controller.shown().status(), Status::Playing);
}

#[test]
fn a_zen_game_takes_a_firing_back_and_moves_to_another_browser() {
    let mut tab = Tab::open("menu mode=zen");
    tab.load("rules: 2\nseed: 3\nstart: 1 flyer\ndispenser: c1 e every 1");
    let start = tab.controller.game().clone();
    let flyer = start.position().legal_fires().first().unwrap();
    assert_eq!(tab.tap(flyer).settle().press(&[Undo]).controller.game(), &start);

    tab.tap(flyer).settle().play(3).press(&[Menu, Settings, Export]);
    let file = tab.effects.iter().find_map(|effect| match effect {
        Effect::Download(_, text) => Some(text.clone()),
        _ => None,
    });
    let game = tab.controller.game().clone();
    // While it is open, a second element just like it would be given a game of its own.
    drop(tab);
    let mut other = Tab::open("menu mode=zen");
    other.send(Input::Import(file.unwrap().into_bytes()));
    assert_eq!(other.controller.game(), &game);
}
