//! Watching a replay.

use tilefall::internals::engine::{Action, Game};
use tilefall::internals::format::replay;
use tilefall::internals::ui::Command::{Attempt, Leave, Play, Rewind, Step};
use tilefall::internals::ui::dialog::Screen;
use tilefall::internals::ui::{Input, Request, Timer};

use super::tab::Tab;

fn recorded() -> Game {
    Tab::open("seed=7 moves=4 kinds=4").finish().controller.game().clone()
}

fn watch(tab: &mut Tab, game: &Game) {
    tab.ask(Request::OpenLink(format!("#replay={}", replay::write(game))));
}

#[test]
fn a_replay_is_stepped_wave_by_wave() {
    let (mut tab, game) = (Tab::open(""), recorded());
    watch(&mut tab, &game);
    let (mut again, mut score) = (tab.controller.game().clone(), 0);
    for &action in &game.actions()[..3] {
        for wave in again.play(action).unwrap().clearings() {
            score += wave.points();
            assert_eq!(tab.press(&[Step]).wait(5000).controller.shown().score(), score);
        }
    }
}

#[test]
fn a_replay_is_played_paused_rewound_and_left_without_a_word_to_the_host() {
    let (mut tab, game) = (Tab::open("seed=1"), recorded());
    let own = tab.play(1).controller.game().clone();
    watch(&mut tab, &game);
    tab.events();
    tab.press(&[Play]).wait(100).press(&[Play]).wait(20_000);
    assert_eq!(tab.hud().aside.unwrap().value, "1/4");
    assert_eq!(tab.press(&[Play]).settle().controller.game(), &game);
    assert_eq!(tab.events(), ["screen"]);
    assert_eq!(tab.press(&[Rewind]).turns(), 0);
    assert_eq!(tab.press(&[Leave]).controller.game(), &own);
}

#[test]
fn a_replay_ends_with_its_result_and_a_way_to_play_its_level() {
    let (mut tab, game) = (Tab::open("menu"), recorded());
    watch(&mut tab, &game);
    assert!(tab.press(&[Play]).settle().reads().contains(&game.position().score().to_string()));
    assert!(tab.press(&[Attempt]).hud().tip.starts_with("Swap two"), "the first tip is not spent");
    assert_eq!(tab.finish().controller.game().position().score(), game.position().score());
    assert_eq!(tab.screen(), Some(Screen::End));
}

#[test]
fn a_long_replay_is_checked_a_slice_at_a_time() {
    let mut game = Tab::open("mode=zen seed=1").controller.game().clone();
    for _ in 0..1500 {
        let (a, b) = game.position().legal_swaps().nth(0).unwrap();
        game.play_unrecorded(Action::Swap(a, b)).unwrap();
    }
    let mut tab = Tab::open("");
    watch(&mut tab, &game);
    assert!(tab.send(Input::Timer(Timer::Check)).controller.is_loading());
    assert_eq!(tab.settle().hud().aside.unwrap().value, "0/1500");

    let forged = [game.actions(), &[Action::Swap(0, 63)]].concat();
    let code = replay::write_parts(game.level(), game.seed(), &forged);
    assert!(
        tab.ask(Request::OpenLink(format!("#replay={code}"))).settle().reads().contains("1501")
    );
}
