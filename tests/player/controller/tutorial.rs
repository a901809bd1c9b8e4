//! The adventure's first minute.

use tilefall::internals::engine::Action;
use tilefall::internals::ui::{Choice, Input};

use super::tab::Tab;

impl Tab {
    /// Does what the hand shows, and returns the first word of the tip that went with it.
    fn follow_hand(&mut self) -> Option<String> {
        let (from, to) = self.controller.tutorial_hand()?;
        let (tip, turns) = (self.hud().tip, self.turns());
        assert!(self.said.contains(&tip), "“{tip}” is not in “{}”", self.said);
        assert_eq!(self.drag(from, to).settle().turns(), turns + 1);
        tip.split(' ').next().map(str::to_owned)
    }
}

fn new_player() -> Tab {
    Tab::open("menu opening=adventure")
}

#[test]
fn the_hand_shows_a_swap_then_a_special_then_firing_it() {
    let mut tab = new_player();
    assert_eq!(tab.screen(), None);
    let steps = Vec::from_iter(std::iter::from_fn(|| tab.follow_hand()));
    assert_eq!(steps, ["Swap", "Now", "Tap"]);
    assert!(matches!(tab.controller.game().actions()[2], Action::Fire(_)));
    assert_eq!(tab.reload().controller.tutorial_hand(), None);
}

#[test]
fn whichever_swap_comes_first_the_hand_leads_on_to_firing_a_special() {
    for (from, to) in new_player().controller.shown().legal_swaps().iter() {
        let mut tab = new_player();
        tab.drag(from, to).settle();
        while !matches!(tab.controller.game().actions().last(), Some(Action::Fire(_))) {
            assert!(tab.turns() < 6, "after {from} to {to}");
            if tab.follow_hand().is_none() {
                tab.play(1);
            }
        }
    }
}

#[test]
fn a_reload_comes_back_to_the_same_step() {
    let mut tab = new_player();
    tab.follow_hand();
    let step = (tab.controller.tutorial_hand(), tab.hud().tip);
    assert_eq!((tab.reload().controller.tutorial_hand(), tab.hud().tip), step);
}

#[test]
fn the_keyboard_starts_on_the_cell_that_the_hand_shows() {
    let mut tab = new_player();
    while let Some((from, _)) = tab.controller.tutorial_hand() {
        assert_eq!(tab.controller.controls().cursor, from);
        tab.follow_hand();
    }
    assert_eq!(tab.turns(), 3);
}

#[test]
fn there_is_no_hand_without_hints_or_outside_the_adventure() {
    let mut tab = new_player();
    assert_eq!(tab.send(Input::Chose(Choice::Hints(false))).controller.tutorial_hand(), None);
    for attributes in ["mode=adventure hide=hint", "rules=2", "mode=adventure level=4"] {
        assert_eq!(Tab::open(attributes).key("Escape").controller.tutorial_hand(), None);
    }
}
