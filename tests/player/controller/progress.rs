//! Nothing that a player did is lost to a tap, a new day, a second tab or a bad address.

use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::Booster;
use tilefall::internals::session;
use tilefall::internals::ui::Command::*;
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Choice, Effect, Input};

use super::STAGED;
use super::tab::{Tab, page};
use crate::support::{Shelf, TODAY};

const TOMORROW: Date = Date { day: TODAY.day + 1, ..TODAY };

fn shared(tab: &mut Tab) -> String {
    let text = tab.effects.iter().rev().find_map(|effect| match effect {
        Effect::Share(text) | Effect::Copy(text) => Some(text.clone()),
        _ => None,
    });
    text.unwrap()
}

#[test]
fn a_tab_left_open_overnight_comes_to_the_new_day_when_it_is_shown_or_touched() {
    let returns: [fn(&mut Tab) -> &mut Tab; 4] = [
        |tab| tab.hide(true).hide(false),
        |tab| tab.send(Input::Outdated),
        |tab| tab.tap(0),
        |tab| tab.key("ArrowRight"),
    ];
    for come_back in returns {
        let mut tab = Tab::open("menu mode=daily");
        assert!(tab.hud().tip.starts_with("Your first attempt counts"));
        tab.finish().press(&[Again]).play(1);
        assert_eq!(tab.hud().title, "Daily · 2031-03-09");
        tab.now.today = TOMORROW;
        assert_eq!(come_back(&mut tab).hud().title, "Daily · 2031-03-10");
        assert!(tab.finish().reads().contains("Streak: 2 days"));
    }
}

#[test]
fn an_attempt_under_way_at_midnight_is_finished_and_shared_for_its_own_day() {
    let mut tab = Tab::open("menu mode=daily");
    tab.play(25).now.today = TOMORROW;
    assert_eq!(tab.press(&[Menu, Mode(session::Mode::Daily)]).turns(), 25);
    assert!(tab.finish().reads().contains("2031-03-09 counts as"));
    assert!(shared(tab.answer().press(&[Share])).starts_with("Tilefall daily 2031-03-09"));
    assert_eq!(tab.press(&[Again]).hud().title, "Daily · 2031-03-10");
}

#[test]
fn a_restart_asks_first_where_a_game_would_be_lost() {
    let mut tab = Tab::open("menu mode=zen");
    assert_eq!(tab.press(&[Pause, Restart]).screen(), None);
    tab.play(3).press(&[Pause, Restart]);
    assert!(tab.reads().contains("this game of 3 turns"));
    assert_eq!(tab.key("Escape").screen(), Some(Screen::Pause));
    assert_eq!((tab.press(&[Restart, Resume]).turns(), tab.screen()), (3, None));
    assert_eq!(tab.press(&[Pause, Restart, Abandon]).turns(), 0);
    tab.press(&[Menu, Mode(session::Mode::Daily)]).play(1).press(&[Pause, Restart]);
    assert!(tab.reads().contains("This is your first attempt"));
}

#[test]
fn a_timed_game_outlasts_a_change_of_the_clock() {
    let mut tab = Tab::open("menu mode=timed");
    tab.play(2).press(&[Menu, Settings]).send(Input::Chose(Choice::Clock(Some(120))));
    tab.press(&[Close, Menu, Mode(session::Mode::Timed)]);
    assert_eq!((tab.turns(), tab.hud().seconds), (2, Some(60)));
}

#[test]
fn a_tab_catches_up_with_another_before_it_takes_a_move() {
    // Two addresses for one level stand for two tabs: elements just alike count as one page's.
    let shelf = Shelf::default();
    let [mut first, mut second] = ["a", "b"].map(|src| {
        let mut tab = Tab::open_in(&shelf, page(&format!("menu mode=zen src={src}")), TODAY);
        tab.send(Input::Fetched(Ok(STAGED.into())));
        tab
    });
    first.play(1);
    assert_eq!(second.hide(false).play(5).turns(), 6);
    let (from, to) = first.controller.game().position().legal_swaps().nth(0).unwrap();
    assert_eq!(first.drag(from, to).settle().controller.game(), second.controller.game());
    second.play(1);
    first.press(&[Menu, Settings]).send(Input::Outdated);
    assert_eq!((first.turns(), first.screen()), (7, Some(Screen::Settings)));
}

#[test]
fn two_elements_alike_each_resume_their_own_game() {
    let shelf = Shelf::default();
    let open = || [(); 2].map(|()| Tab::open_in(&shelf, page("menu"), TODAY));
    let mut pair = open();
    pair[0].play(1);
    pair[1].play(2);
    drop(pair);
    assert_eq!(open().map(|tab| tab.turns()), [1, 2]);
}

#[test]
fn saves_work_as_usual_after_a_bad_address() {
    for address in ["mode=time", "mode=campaign level=9999"] {
        let shelf = Shelf::default();
        let mut tab = Tab::open_in(&shelf, page(&format!("menu {address}")), TODAY);
        assert_eq!(tab.screen(), Some(Screen::Problem));
        tab.press(&[Close, Map, Level(campaign::stage(1).unwrap())]).win();
        let mut later = Tab::open_in(&shelf, page("menu mode=zen"), TODAY);
        assert!(later.press(&[Map]).offers().contains(&Level(campaign::stage(2).unwrap())));
    }
}

#[test]
fn a_switch_of_two_jewels_alike_is_declined_and_stays_in_hand() {
    let mut tab = Tab::with_level("", &format!("boosters: 1 switch\n{STAGED}"));
    tab.key("2").tap(3).tap(4).settle();
    assert_eq!((tab.turns(), tab.hud().armed), (0, Some(Booster::Switch)));
    assert!(tab.hud().tip.starts_with("Those two are alike"));
    assert_eq!(tab.tap(0).tap(4).settle().turns(), 1);
}

#[test]
fn a_reload_stays_on_the_level_that_was_reached() {
    let mut tab = Tab::open("menu mode=campaign level=1");
    tab.win().press(&[Next]).play(1).reload();
    assert!(tab.hud().title.starts_with("Level 2"));
}

#[test]
fn saves_move_as_text_and_a_full_store_is_owned_up_to() {
    let mut home = Tab::open("menu mode=zen");
    let text = shared(home.play(3).press(&[Menu, Settings, Transfer, CopySaves]));
    drop(home);
    for (full, note) in [(false, "Your saves were imported."), (true, "could not keep")] {
        let mut away = Tab::open("menu mode=zen");
        away.shelf.full.set(full);
        // A chat app trims what is pasted.
        away.press(&[Menu, Settings, Transfer]).send(Input::Import(text.trim().into()));
        assert!(away.note.contains(note), "{}", away.note);
        assert_eq!(away.turns(), 3);
    }
}

#[test]
fn a_shared_score_names_its_level() {
    let mut tab = Tab::open("mode=campaign share-url=/");
    assert!(shared(tab.win().press(&[Share])).contains("Level 1 · First Steps"));
}

#[test]
fn the_player_is_told_of_a_damaged_profile_whether_or_not_a_level_is_fetched() {
    for attributes in ["storage=test", "storage=test src=test.level"] {
        let shelf = Shelf::default();
        shelf.put("profile", "not a record");
        let mut tab = Tab::open_in(&shelf, page(attributes), TODAY);
        let tip = tab.send(Input::Fetched(Ok(STAGED.into()))).hud().tip;
        assert!(tip.starts_with("A damaged save"), "{tip}");
    }
}
