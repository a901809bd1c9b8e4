//! The puzzles.

use tilefall::internals::engine::{Action, Status};
use tilefall::internals::format::verdict::Answer;
use tilefall::internals::ui::Command::{Hint, Next, Undo};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Effect, Input, Request};

use super::tab::{Tab, page};

fn follow_hint(tab: &mut Tab) {
    let (from, to) =
        tab.press(&[Hint]).answer().controller.tutorial_hand().expect("a move is shown");
    tab.drag(from, to).settle();
}

/// A puzzle in which a move has been made that leaves no way to clear the board.
fn spoilt() -> Tab {
    let mut tab = Tab::open("mode=puzzles level=30");
    for (from, to) in tab.controller.game().position().legal_swaps().iter() {
        if tab.drag(from, to).settle().screen().is_none()
            && tab.press(&[Hint]).answer().controller.tutorial_hand().is_none()
        {
            return tab;
        }
        tab.press(&[Undo]);
    }
    panic!("some move is wrong");
}

#[test]
fn hints_solve_a_puzzle_and_the_next_is_there_after_a_reload() {
    let mut tab = Tab::open("mode=puzzles");
    assert_eq!(tab.hud().title, "Puzzle 1");
    assert!(tab.hud().tip.starts_with("Clear the whole board in one move"));
    assert_eq!(tab.wait(20_000).hinted, None, "no hint comes unasked");
    follow_hint(&mut tab);
    assert!(tab.reads().contains("Solved") && !tab.offers().contains(&Undo));
    assert_eq!(tab.press(&[Next]).reload().hud().title, "Puzzle 2");

    let mut tab = Tab::open("mode=puzzles level=45");
    for _ in 0..tab.controller.game().level().moves.unwrap() {
        follow_hint(&mut tab);
    }
    assert_eq!(tab.controller.game().position().status(), Status::Won);
}

#[test]
fn a_hint_says_when_the_board_can_no_longer_be_cleared_and_undo_is_free_even_after_a_loss() {
    let mut tab = spoilt();
    assert!(tab.hud().tip.contains("can no longer be cleared"));
    assert_eq!(tab.finish().screen(), Some(Screen::End));
    let says_so =
        |it: &Effect| matches!(it, Effect::Tell(end) if end.detail().contains("canContinue"));
    assert!(tab.effects.iter().any(says_so), "the host is told that this end may not be the last");
    let turns = tab.turns();
    assert_eq!((tab.reload().press(&[Undo]).turns(), tab.screen()), (turns - 1, None));
    while tab.turns() > 0 {
        tab.press(&[Undo]);
    }
    let game = tab.controller.game();
    assert_eq!(game.position().moves_left(), game.level().moves);
}

#[test]
fn the_solver_shows_progress_can_be_stopped_and_never_calls_too_big_unsolvable() {
    let mut tab = Tab::open("mode=puzzles level=30");
    assert!(tab.press(&[Hint]).send(Input::Thinking(35)).hud().tip.contains("35%"));
    assert_eq!(tab.press(&[Hint]).question(), None);
    tab.press(&[Hint]).send(Input::Answered(Answer::TooBig));
    assert!(tab.hud().tip.contains("too many ways"));

    assert_eq!(tab.press(&[Hint]).play(1).question(), None, "a move calls the search off");
    tab.send(Input::Answered(Answer::Next { action: Action::Swap(0, 1), moves: 1 }));
    assert_eq!(tab.controller.tutorial_hand(), None);
}

#[test]
fn another_seed_starts_another_game_of_a_built_in_pack() {
    for mode in ["adventure", "puzzles"] {
        let mut tab = Tab::open(&format!("mode={mode} seed=1"));
        tab.play(1).ask(Request::Start(page(&format!("mode={mode} level=2 seed=1")), None));
        tab.ask(Request::Start(page(&format!("mode={mode} level=2 seed=2")), None));
        assert_eq!(tab.controller.game().seed(), 2, "{mode}");
    }
}
