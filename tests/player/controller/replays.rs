//! Watching a replay.

use tilefall::internals::engine::Game;
use tilefall::internals::format::replay;
use tilefall::internals::ui::Command::{Leave, Play, Rewind, Step};
use tilefall::internals::ui::Request;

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
    assert!(tab.events().is_empty());
    assert_eq!(tab.press(&[Rewind]).turns(), 0);
    assert_eq!(tab.press(&[Leave]).controller.game(), &own);
}
