//! What stays bounded however much is played, and what stays whole.

use tilefall::internals::engine::Level;
use tilefall::internals::format::record::{self, Record};
use tilefall::internals::format::{bundle, level};
use tilefall::internals::session::{Mode, Saves};

use crate::support::{Shelf, TODAY, finish, fresh, play, stars, win};

fn numbered(nth: usize) -> Level {
    level::read(&format!("title: {nth}\nmoves: 2\nsize: 5x5")).unwrap()
}

#[test]
fn unplayed_and_finished_games_are_let_go_but_no_result_or_game_under_way() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=zen");
    play(&mut player, 3);
    let best = finish(&mut shelf.open("seed=0 moves=2"));
    for nth in 1..=600 {
        player.start_level(numbered(nth)).unwrap();
        play(&mut shelf.open(&format!("seed={nth} moves=2")), nth % 2 * 2);
        assert!(shelf.texts.borrow().len() < 220);
    }
    player.go_to(Mode::Zen, None, TODAY).unwrap();
    assert_eq!((player.round().turns(), shelf.open("seed=0 moves=2").best()), (3, best));
}

/// The slots of a browser in which the release has played this many levels.
fn hoard(levels: usize) -> Vec<(String, Record)> {
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    player.start_level(numbered(0)).unwrap();
    finish(&mut player);
    let game = Record::read(&shelf.slot(&player.round().plan.slot()).unwrap()).unwrap();
    let (mut slots, mut profile) = (Vec::new(), Record::default());
    for nth in 0..levels {
        profile.set(&format!("best.classic-{nth}"), nth);
        slots.push((format!("classic-{nth}"), game.clone()));
    }
    slots.push(("profile".to_owned(), profile));
    slots
}

#[test]
fn an_export_of_the_release_imports_however_large() {
    let file = bundle::write(&hoard(record::MAX_ENTRIES));
    assert!(file.len() > 2 * record::MAX_BYTES);
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    let won = win(&mut player, 1);
    assert!(player.take_in(file.as_bytes(), TODAY).unwrap().stored);
    assert!(shelf.contents().len() < 100);

    let mut next = fresh("");
    next.take_in(player.saves().export().as_bytes(), TODAY).unwrap();
    assert_eq!((stars(&next, 1), next.best()), (won, player.best()));
    assert_eq!([1, 9999].map(|nth| next.saves().best(&format!("classic-{nth}"))), [1, 9999]);
}

#[test]
fn a_store_that_the_release_filled_is_cleared_on_arrival() {
    let shelf = Shelf::default();
    hoard(300).iter().for_each(|(slot, record)| shelf.put(slot, &record.write()));
    shelf.put("classic-999", "from some later release");
    assert_eq!(shelf.open("").profile().best("classic-299"), 299);
    assert_eq!(shelf.contents().len(), 4);
}

#[test]
fn an_element_that_is_moved_remembers_any_number_of_games() {
    let (mut before, mut after) = (Saves::in_memory(), Saves::in_memory());
    before.import(bundle::write(&hoard(3000)).as_bytes()).unwrap();
    after.remember(&before.memory());
    assert!(after.export() == before.export() && after.best("classic-7") == 7);
}

#[test]
fn a_file_is_refused_only_beyond_what_a_browser_stores() {
    let refusal = bundle::read(&vec![b' '; bundle::MAX_BYTES + 1]).unwrap_err();
    assert_eq!(refusal.to_string(), "it is over the limit of 64 MiB");
}
