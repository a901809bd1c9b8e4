//! What a host page asks, and what it hears.

use tilefall::internals::engine::{Action, Refusal};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Answer, Command, Effect, Input, Request};

use super::tab::{Tab, page};
use super::{IDLE, LEFT, RIGHT, STAGED};

fn swap(tab: &mut Tab, (from, to): (usize, usize)) -> Result<(), Refusal> {
    tab.ask(Request::Play(Action::Swap(from, to)));
    let answer = tab.effects.iter().rev().find_map(|effect| match effect {
        Effect::Answer(Answer::Turn(outcome)) => Some(outcome.clone().map(drop)),
        _ => None,
    });
    answer.unwrap()
}

#[test]
fn the_host_hears_of_a_move_and_of_the_end_once_they_have_been_shown() {
    let mut tab = Tab::with_level("moves=1", STAGED);
    assert_eq!(tab.events(), ["settings", "start", "ready"]);
    assert!(tab.drag(LEFT.0, LEFT.1).events().is_empty());
    assert_eq!(tab.settle().events(), ["move", "end"]);
    assert_eq!(tab.screen(), Some(Screen::End));
}

#[test]
fn a_call_from_the_host_cuts_short_what_is_shown_and_never_takes_the_focus() {
    let mut tab = Tab::with_level("moves=2", STAGED);
    assert_eq!(swap(&mut tab, IDLE), Err(Refusal::NoRun));
    assert_eq!((swap(&mut tab, LEFT), swap(&mut tab, RIGHT)), (Ok(()), Ok(())));
    assert_eq!(tab.events(), ["settings", "start", "ready", "move"]);
    assert_eq!((tab.settle().screen(), tab.focus), (Some(Screen::End), None));
}

#[test]
fn a_hidden_page_shows_a_turn_at_once() {
    let mut tab = Tab::with_level("", STAGED);
    tab.drag(LEFT.0, LEFT.1).events();
    assert!(tab.hide(true).controller.is_settled());
    assert_eq!(tab.events(), ["move"]);
}

#[test]
fn an_element_that_leaves_the_page_takes_its_game_along() {
    let mut tab = Tab::open("");
    tab.play(2).ask(Request::Close);
    let Some(Effect::Answer(Answer::Memory(memory))) = tab.effects.last().cloned() else {
        panic!("no answer")
    };
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::RestAudio)));
    let mut back = Tab::open_in(&tab.shelf, page(""), tab.now.today);
    assert_eq!(back.turns(), 0, "nothing is stored");
    back.ask(Request::Start(page(""), Some(memory)));
    assert_eq!(back.controller.game(), tab.controller.game());
}

#[test]
fn a_bad_attribute_is_shown_and_reported_and_the_game_is_kept() {
    let mut tab = Tab::open("seed=7");
    tab.play(1).events();
    tab.ask(Request::Start(page("kinds=2"), None));
    assert!(tab.reads().contains("kinds must be a whole number from 3 to 6"));
    assert_eq!(tab.events(), ["error", "screen"]);
    assert_eq!(tab.press(&[Command::Close]).turns(), 1);
}

#[test]
fn a_level_that_does_not_come_leaves_no_game_and_a_way_to_try_again() {
    type Failure = fn(&mut Tab) -> &mut Tab;
    let failures: [(Failure, &str); 4] = [
        (|tab| tab.send(Input::Fetched(Err("HTTP 404".to_owned()))), "HTTP 404"),
        (|tab| tab.send(Input::Fetched(Ok(b" \n".into()))), "an empty file"),
        (|tab| tab.send(Input::Fetched(Ok(b"<html>".into()))), "line 1"),
        (|tab| tab.wait(20_000), "within 20 seconds"),
    ];
    for (fail, cause) in failures {
        let mut tab = Tab::open("src=nope.level");
        assert_eq!((tab.controller.has_game(), &*tab.said), (false, "Loading…"));
        assert!(fail(&mut tab).settle().reads().contains(cause), "{}", tab.reads());
        assert_eq!(
            (tab.key("Escape").offers(), tab.controller.has_game()),
            (vec![Command::Retry], false)
        );
        assert_eq!(swap(&mut tab, LEFT), Err(Refusal::GameOver));
        assert_eq!(tab.events(), ["settings", "error", "ready"]);
        tab.press(&[Command::Retry]).send(Input::Fetched(Ok(STAGED.into())));
        assert_eq!((tab.wait(60_000).events(), swap(&mut tab, LEFT)), (vec!["start"], Ok(())));
    }
}

#[test]
fn an_embed_with_a_bad_attribute_has_no_game_until_it_is_handed_a_level() {
    let mut tab = Tab::open("kinds=2 seed=5 storage=mine");
    assert_eq!((tab.screen(), tab.offers()), (Some(Screen::NoGame), vec![]));
    assert_eq!(tab.load("size: 4x5").play(1).controller.game().seed(), 5);
    assert!(!tab.shelf.contents().is_empty());
}

#[test]
fn a_level_that_arrives_after_another_has_started_is_dropped() {
    let mut tab = Tab::open("src=slow.level");
    assert!(tab.controller.is_loading() && !tab.controller.is_settled());
    tab.load("size: 4x5").send(Input::Fetched(Ok("size: 9x9".into())));
    assert_eq!(tab.settle().controller.shown().board().grid().area(), 20);
}

#[test]
fn switches_may_be_written_as_frameworks_write_them() {
    let tab = Tab::open("menu=false muted=false specials=false");
    assert_eq!(tab.offers(), [Command::Sound, Command::Pause, Command::Hint]);
    assert!(!tab.controller.game().level().rules.specials);
    assert!(Tab::open("specials").controller.game().level().rules.specials);
}

#[test]
fn the_language_is_the_first_that_is_spoken_of_all_that_are_asked_for() {
    let mut tab = Tab::open("lang=tlh");
    tab.page.languages = ["la", "zh-HK", "en"].map(str::to_owned).into();
    assert_eq!(tab.reload().controller.look().language.code(), "zh-Hant");
}
