//! The clock.

use tilefall::internals::ui::Command::{Close, Pause, Resume, Settings};
use tilefall::internals::ui::dialog::Screen;

use super::tab::Tab;
use super::{LEFT, RIGHT, STAGED};

#[test]
fn the_clock_starts_with_the_first_move_waits_for_tiles_and_ends_the_game() {
    let mut tab = Tab::with_level("mode=timed seconds=30", STAGED);
    assert_eq!(tab.wait(20_000).hud().seconds, Some(30));
    tab.drag(LEFT.0, LEFT.1).drag(RIGHT.0, RIGHT.1).settle();
    assert_eq!((tab.turns(), tab.hud().seconds), (1, Some(30)));
    assert_eq!(tab.wait(20_000).said, "10 seconds left.");
    tab.wait(9999).events();
    assert_eq!((tab.hud().seconds, tab.screen()), (Some(1), None));
    assert!(tab.wait(1).settle().reads().contains("Time is up."));
    assert_eq!(tab.events(), ["end"]);
}

#[test]
fn the_clock_stands_still_while_the_page_is_hidden_or_the_game_paused() {
    let mut tab = Tab::open("mode=timed storage=mine");
    tab.play(1).wait(5000).hide(true).wait(100_000).hide(false);
    assert_eq!(tab.hud().seconds, Some(55));
    assert!(tab.press(&[Pause]).wait(100_000).hud().veiled);
    assert_eq!(tab.press(&[Resume]).wait(1000).hud().seconds, Some(54));
    assert_eq!(tab.reload().hud().seconds, Some(54));
}

#[test]
fn a_pause_outlasts_the_settings_and_a_reload() {
    let mut tab = Tab::open("menu mode=timed");
    tab.play(1).wait(5000).press(&[Pause, Settings, Close]).wait(9000);
    assert_eq!((tab.screen(), tab.hud().seconds), (Some(Screen::Pause), Some(55)));
    tab.reload().wait(9000);
    assert_eq!((tab.screen(), tab.hud().seconds), (Some(Screen::Pause), Some(55)));
    assert_eq!(tab.key("Escape").wait(1000).hud().seconds, Some(54));
    assert_eq!(tab.reload().screen(), None);
}
