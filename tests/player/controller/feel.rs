//! Praise, shakes and music.

use tilefall::internals::ui::Command::{Pause, Resume, Sound};
use tilefall::internals::ui::{Choice, Draw, Effect, Input};

use super::tab::Tab;
use super::{LEFT, STAGED};
use crate::adventure::world;
use crate::support::Shelf;

/// Plays a swap, and returns the words of praise and the strongest shake that it brought.
fn fanfare(mut tab: Tab, (from, to): (usize, usize)) -> (Vec<String>, Option<u8>) {
    assert_eq!(tab.drag(from, to).settle().turns(), 1);
    let (mut words, mut shake) = (Vec::new(), None);
    for effect in tab.effects {
        match effect {
            Effect::Draw(Draw::Praise(word)) => words.push(word),
            Effect::Draw(Draw::Quake(force)) => shake = shake.max(Some(force)),
            _ => {}
        }
    }
    (words, shake)
}

/// A board of 64 cells that swapping the first two clears.
fn two_rainbows(head: &str) -> Tab {
    let rest = "\n? ? ? ? ? ? ? ?".repeat(7);
    Tab::with_level("", &format!("seed: 1\n{head}\nboard:\nr r ? ? ? ? ? ?{rest}"))
}

#[test]
fn a_big_move_gets_one_word_and_a_shake_and_a_small_one_neither() {
    assert_eq!(fanfare(two_rainbows("rules: 2"), (0, 1)), (vec!["Dazzling!".to_owned()], Some(8)));
    assert_eq!(fanfare(Tab::with_level("", &format!("rules: 2{STAGED}")), LEFT), (vec![], None));
}

#[test]
fn rules_1_have_neither() {
    assert_eq!(fanfare(two_rainbows(""), (0, 1)), (vec![], None));
}

#[test]
fn the_last_move_gets_no_word_and_reduced_motion_no_shake() {
    assert_eq!(fanfare(two_rainbows("rules: 2\nmoves: 1"), (0, 1)), (vec![], Some(8)));
    let mut tab = two_rainbows("rules: 2");
    tab.send(Input::Chose(Choice::ReducedMotion(Some(true))));
    assert_eq!(fanfare(tab, (0, 1)), (vec!["Dazzling!".to_owned()], None));
}

#[test]
fn the_music_is_the_worlds_and_tense_for_the_last_five_moves() {
    let shelf = Shelf::after(20, 1);
    shelf.stand_in(21, "moves: 6\ngoal: 900 red");
    let mut tab = Tab::in_adventure(&shelf);
    let is_tense = |tab: &mut Tab| tab.controller.music().is_tense;
    assert_eq!(tab.controller.music().world, Some(world(2)));
    assert!(!is_tense(&mut tab) && is_tense(tab.play(1)));
    assert!(!is_tense(tab.press(&[Pause])) && is_tense(tab.press(&[Resume])));
    assert!(!is_tense(tab.finish()));
    assert_eq!(Tab::open("rules=2").controller.music().world, None);
}

#[test]
fn the_music_has_its_own_volume_and_is_silent_when_hidden_or_off() {
    let mut tab = Tab::open("mode=adventure");
    let volume = |tab: &mut Tab| tab.controller.music().volume;
    assert_eq!(volume(tab.send(Input::Chose(Choice::Effects(0)))), 100);
    assert_eq!([volume(tab.hide(true)), volume(tab.hide(false))], [0, 100]);
    assert_eq!([volume(tab.press(&[Sound])), volume(tab.press(&[Sound]))], [0, 100]);
    assert_eq!([45, 0].map(|it| volume(tab.send(Input::Chose(Choice::Music(it))))), [45, 0]);
    assert_eq!(volume(&mut Tab::open("mode=adventure muted")), 0);
}
