//! Firing a special, and seeing first what it would hit.

use tilefall::internals::engine::{Action, Booster, Cells};
use tilefall::internals::ui::Command::*;
use tilefall::internals::ui::dialog::Block;
use tilefall::internals::ui::{Aim, Choice, Draw, Effect, Input, Phase, Target};

use super::STAGED;
use super::tab::{PROJECTION, Tab};

const LEVEL: &str = "
    rules: 2
    seed: 1
    moves: 9
    boosters: 1 hammer
    wall: e1 f1
    board:
    1 2 3 4 5 1
    3 4 5 1 2 3
    5 1 h 3 4 5
    2 3 4 5 f 2
    4 5 1 2 3 4
    c 2 3 4 5 1";
const ROCKET: usize = 14;
const FLYER: usize = 22;
const CRATE: usize = 30;
const DOWN: Phase = Phase::Down { board: Some(PROJECTION), main_button: true, sent_to: None };

fn open() -> Tab {
    Tab::with_level("", LEVEL)
}

fn played(tab: &mut Tab) -> Vec<Action> {
    tab.settle().controller.game().actions().to_vec()
}

fn row(nth: usize) -> Cells {
    (6 * nth..6 * nth + 6).collect()
}

#[test]
fn a_press_shows_what_would_be_hit_and_letting_go_fires() {
    let mut tab = open();
    tab.pointer(DOWN, ROCKET).wait(2000);
    assert_eq!(tab.controller.aim(), Aim { hits: row(2), targets: Cells::NONE });
    assert_eq!(tab.turns(), 0);
    tab.pointer(Phase::Up, ROCKET);
    assert_eq!(tab.controller.aim(), Aim::default());
    assert_eq!(played(&mut tab), [Action::Fire(ROCKET)]);
}

#[test]
fn a_drag_swaps_a_special_and_shows_what_it_would_hit_there() {
    let mut tab = open();
    tab.pointer(DOWN, ROCKET).pointer(Phase::Move, ROCKET - 6);
    assert_eq!(tab.controller.aim().hits, row(1));
    assert_eq!(played(tab.pointer(Phase::Up, ROCKET - 6)), [Action::Swap(ROCKET, ROCKET - 6)]);
}

#[test]
fn sliding_off_or_back_cancels_but_a_long_flick_swaps() {
    for (held_ms, end) in [(500, ROCKET + 3), (0, ROCKET)] {
        let mut tab = open();
        tab.pointer(DOWN, ROCKET).wait(held_ms).pointer(Phase::Move, ROCKET + 1);
        assert_eq!(tab.pointer(Phase::Move, end).controller.aim(), Aim::default());
        assert_eq!(played(tab.pointer(Phase::Up, end)), []);
    }
    assert_eq!(played(open().drag(ROCKET, ROCKET + 3)), [Action::Swap(ROCKET, ROCKET + 1)]);
}

#[test]
fn by_key_by_screen_reader_and_under_the_setting_it_takes_two_activations() {
    let ways: [fn(&mut Tab) -> &mut Tab; 3] = [
        |tab| tab.send(Input::Focused(Some(FLYER))).key("Enter"),
        |tab| tab.send(Input::Click { target: Target::Cell(FLYER), by_pointer: false }),
        |tab| tab.send(Input::Chose(Choice::FireOnSecondTap(true))).tap(FLYER),
    ];
    for activate in ways {
        let mut tab = open();
        assert_eq!(played(activate(&mut tab)), []);
        let hits = [16, 21, FLYER, 23, 28, CRATE].into_iter().collect();
        assert_eq!(tab.controller.aim(), Aim { hits, targets: Cells::one(CRATE) });
        assert!(tab.said.starts_with("Selected. Cells that it would hit: 5. Target: crate"));
        assert_eq!(played(activate(&mut tab)), [Action::Fire(FLYER)]);
    }
}

#[test]
fn a_selected_special_is_let_go_by_escape_and_swapped_by_an_arrow() {
    let mut tab = open();
    tab.send(Input::Focused(Some(ROCKET))).key("Enter").key("Escape");
    assert_eq!(tab.controller.aim(), Aim::default());
    assert_eq!(played(tab.key("Enter").key("ArrowUp")), [Action::Swap(ROCKET, ROCKET - 6)]);
}

#[test]
fn a_tap_on_a_special_serves_a_selected_neighbour_or_a_booster_first() {
    assert_eq!(played(open().tap(ROCKET - 1).tap(ROCKET)), [Action::Swap(ROCKET - 1, ROCKET)]);
    assert_eq!(played(open().tap(0).tap(ROCKET)), [Action::Fire(ROCKET)]);
    let mut tab = open();
    assert_eq!(played(tab.press(&[Boost(Booster::Hammer)]).tap(ROCKET)), [Action::Hammer(ROCKET)]);
}

#[test]
fn a_special_of_rules_1_is_only_selected() {
    let mut tab = Tab::with_level("", &STAGED.replacen("1 2 3 6", "1b 2 3 6", 1));
    assert_eq!(tab.tap(0).controller.controls().selected, Some(0));
    assert_eq!(tab.controller.aim(), Aim::default());
    assert_eq!(played(tab.tap(0)), []);
}

#[test]
fn a_swap_into_a_wall_is_refused_with_its_reason_and_no_tile_crosses_it() {
    let mut tab = open();
    assert_eq!(played(tab.drag(4, 5)), []);
    assert_eq!(
        (tab.hud().tip.as_str(), tab.said.trim()),
        ("A wall is in the way.", "A wall is in the way.")
    );
    let crosses =
        |effect: &Effect| matches!(effect, Effect::Draw(Draw::Slide { cell: 4, to: 5, .. }));
    assert!(!tab.effects.iter().any(crosses));
}

#[test]
fn a_hint_to_fire_marks_the_special_alone() {
    let mut tab = Tab::with_level("", "rules: 2\nrefill: none\nboard:\nc c c\nc h c\nc c c");
    assert_eq!(tab.press(&[Hint]).hinted, Some((4, 4)));
    assert!(tab.said.starts_with("Hint: fire"), "{}", tab.said);
}

#[test]
fn the_help_is_about_the_rules_that_are_played() {
    for (attributes, is_second) in [("", false), ("rules=2", true)] {
        let mut tab = Tab::open(attributes);
        assert_eq!(tab.press(&[Pause, Help]).reads().contains("fires it"), is_second);
        let Block::Lessons(lessons) = &tab.dialog.as_ref().unwrap().blocks[0] else { panic!() };
        let shows = |token| lessons.iter().any(|lesson| lesson.0 == token);
        assert_eq!((shows("f"), shows("3s")), (is_second, !is_second));
    }
}
