//! Input does what was meant, and the player always has a way on.

use tilefall::internals::content::campaign;
use tilefall::internals::ui::Command::*;
use tilefall::internals::ui::dialog::{Block, Screen};
use tilefall::internals::ui::{Effect, Focus, Input, KeyPress, Phase, Request, Target, Way};

use super::tab::{PROJECTION, Tab};
use super::{LEFT, STAGED};

fn key(tab: &mut Tab, press: KeyPress) -> bool {
    tab.effects.clear();
    tab.send(Input::Key(press)).effects.iter().any(|effect| matches!(effect, Effect::KeyTaken))
}

fn named(name: &str) -> KeyPress {
    KeyPress { key: name.to_owned(), ..KeyPress::default() }
}

#[test]
fn an_end_screen_outlasts_a_burst_of_presses_that_were_meant_for_the_board() {
    let mut tab = Tab::with_level("moves=1", STAGED);
    tab.drag(LEFT.0, LEFT.1).settle();
    for _ in 0..4 {
        assert_eq!(tab.wait(400).click(Again).screen(), Some(Screen::End));
        assert!(key(tab.wait(400), named("Enter")), "the browser must not press the button");
    }
    assert!(!key(tab.wait(600), named("Enter")));
    assert_eq!(tab.click(Again).screen(), None);
}

#[test]
fn a_player_who_keeps_pressing_does_get_through() {
    let mut tab = Tab::with_level("moves=1", STAGED);
    tab.drag(LEFT.0, LEFT.1).settle();
    assert!((0..12).any(|_| tab.wait(400).click(Again).screen().is_none()));
}

#[test]
fn shortcuts_work_on_any_layout() {
    let mut tab = Tab::with_level("", STAGED);
    assert!(key(&mut tab, KeyPress { code: "KeyH".to_owned(), ..named("р") }));
    assert!(tab.said.starts_with("Hint"));
}

#[test]
fn a_screen_reader_whose_pointer_is_elsewhere_swaps_by_its_clicks() {
    let mut tab = Tab::with_level("", STAGED);
    for cell in [LEFT.0, LEFT.1] {
        let down = Phase::Down { board: Some(PROJECTION), main_button: true, sent_to: Some(cell) };
        tab.pointer(down, 0).pointer(Phase::Up, 0);
        tab.send(Input::Click { target: Target::Cell(cell), by_pointer: true });
    }
    assert_eq!(tab.settle().turns(), 1);
}

#[test]
fn arrows_and_tab_stay_in_a_dialog_unless_it_cannot_be_closed() {
    let mut tab = Tab::open("menu moves=1");
    tab.press(&[Menu]);
    for (press, focus) in [
        (named("ArrowDown"), Focus::Button(Way::Next)),
        (named("ArrowLeft"), Focus::Button(Way::Previous)),
        (named("End"), Focus::Button(Way::Last)),
        (named("Tab"), Focus::Control(Way::Next)),
        (KeyPress { shift: true, ..named("Tab") }, Focus::Control(Way::Previous)),
    ] {
        assert_eq!((key(&mut tab, press), tab.focus), (true, Some(focus)));
    }
    assert!(!key(&mut tab, KeyPress { on_field: true, ..named("ArrowDown") }));
    assert_eq!(tab.send(Input::Focused(Some(3))).focus, Some(Focus::Dialog));
    assert!(!key(tab.key("Escape").finish(), named("Tab")));
    let ends = [Way::Next.among(3, Some(2)), Way::Previous.among(3, Some(0))];
    assert_eq!((ends, Way::Next.among(0, None)), ([Some(0), Some(2)], None));
}

#[test]
fn the_host_hears_of_a_dialog_and_can_close_it() {
    let mut tab = Tab::open("menu");
    tab.events();
    assert_eq!(tab.press(&[Menu, Settings]).events(), ["screen"]);
    assert_eq!((tab.ask(Request::CloseDialog).events(), tab.screen()), (vec!["screen"], None));
}

#[test]
fn a_returning_winner_is_offered_the_next_level_and_the_menu() {
    let mut tab = Tab::open("menu");
    tab.press(&[Map, Level(campaign::stage(1).unwrap())]).win().reload();
    assert_eq!(tab.offers(), [Next, Again, Review, Map, Menu]);
    assert_eq!(tab.click(Menu).screen(), Some(Screen::Menu));
}

/// The tips that a new player gets while they make `turns` moves in a level.
fn tips(level: &str, turns: usize) -> Vec<String> {
    let mut tab = Tab::with_level("", level);
    let mut tips = vec![tab.hud().tip];
    tips.extend((0..turns).map(|_| tab.play(1).hud().tip));
    tips
}

#[test]
fn goals_and_stars_are_explained_before_boosters() {
    let level = "goal: 90000 points\nstars: 95000 99000\nboosters: 1 hammer\nspecials: off";
    let openings = ["Swap two", "The number by the star", "A win earns", "Boosters"];
    for (tip, opening) in tips(level, 3).iter().zip(openings) {
        assert!(tip.starts_with(opening), "{tip}");
    }
}

#[test]
fn what_takes_more_hits_and_each_pair_are_explained_when_first_met() {
    let cases = [
        ("1ii", "2", "Thick ice"),
        ("c3", "2", "The number on a crate"),
        ("1b", "2b", "Swap two bombs"),
        ("1s", "2b", "Swap a bomb and a star"),
        ("1s", "2s", "Swap two stars"),
        ("r", "2b", "Swap a rainbow and a bomb"),
        ("2s", "r", "Swap a rainbow and a star"),
        ("r", "r", "Swap two rainbows"),
    ];
    for (a, b, opening) in cases {
        // Each hit on the far corner brings the next tip.
        let rows = "? ? ? ? ? ?\n".repeat(3);
        let level = format!("seed: 1\nboosters: 9 hammer\nboard:\n{rows}{a} {b} x ? ? ?");
        let mut tab = Tab::with_level("", &level);
        let met = (0..6).any(|_| tab.key("1").tap(5).settle().hud().tip.starts_with(opening));
        assert!(met, "{opening}");
        let blocks = &tab.press(&[Pause, Help]).dialog.as_ref().unwrap().blocks;
        let Block::Lessons(lessons) = &blocks[0] else { panic!("no lessons") };
        assert!(lessons.iter().any(|lesson| lesson.1.starts_with(opening)), "{opening}");
    }
}

#[test]
fn a_player_whose_drags_start_no_sound_is_told_once_to_tap() {
    let mut tab = Tab::open("seed=1");
    tab.now.silenced = true;
    assert!(tab.play(1).hud().tip.contains("let the sound start"));
    assert!(!tab.play(1).hud().tip.contains("sound"));
}
