//! Reloads, tabs, damage and a full store.

use tilefall::internals::content::campaign;
use tilefall::internals::format::level;
use tilefall::internals::session::{Mode, Setting};

use crate::support::{Shelf, TODAY, play, record, stars, stock, win};

#[test]
fn a_reload_after_any_turn_resumes_the_exact_game() {
    for attributes in ["", "mode=zen", "mode=timed", "mode=daily", "level=2"] {
        let shelf = Shelf::default();
        let mut steady = shelf.open(attributes);
        for _ in 0..8 {
            let mut reloaded = shelf.open(attributes);
            assert_eq!(reloaded.round(), steady.round(), "{attributes}");
            play(&mut steady, 1);
            play(&mut reloaded, 1);
            assert_eq!(reloaded.game(), steady.game(), "{attributes}");
        }
    }
}

#[test]
fn each_mode_and_level_keeps_its_own_game() {
    let shelf = Shelf::default();
    let mut player = shelf.open("seed=1");
    let modes = [Mode::Classic, Mode::Timed, Mode::Zen, Mode::Daily].map(|mode| (mode, None));
    let levels = [30, 40].map(|number| (Mode::Campaign, campaign::stage(number)));
    let places = [&modes[..], &levels].concat();
    let mut rounds = Vec::new();
    for &(mode, stage) in &places {
        player.go_to(mode, stage, TODAY).unwrap();
        play(&mut player, 1);
        rounds.push(player.round().clone());
    }
    assert_eq!(Some(shelf.open("seed=1").round()), rounds.last());
    for (&(mode, stage), round) in places.iter().zip(&rounds) {
        player.go_to(mode, stage, TODAY).unwrap();
        assert_eq!(player.round(), round);
    }
}

#[test]
fn only_an_element_with_the_same_settings_resumes_a_game() {
    let shelf = Shelf::default();
    play(&mut shelf.open("seed=7"), 2);
    for other in ["", "seed=8", "seed=7 rows=7", "seed=7 specials=off", "seed=7 mode=zen"] {
        assert_eq!(shelf.open(other).game().actions(), [], "{other}");
    }
    assert_eq!(shelf.open("seed=7").game().actions().len(), 2);
}

#[test]
fn a_level_from_a_link_is_resumed_and_spares_the_classic_game() {
    let (mut player, linked) = (Shelf::default().open(""), level::read("size: 6x6").unwrap());
    play(&mut player, 3);
    player.visit_level(linked.clone()).unwrap();
    play(&mut player, 1);
    player.go_to(Mode::Classic, None, TODAY).unwrap();
    assert_eq!(player.game().actions().len(), 3);
    player.visit_level(linked).unwrap();
    assert_eq!(player.game().actions().len(), 1);
}

#[test]
fn the_results_of_two_tabs_are_both_kept() {
    let shelf = Shelf::default();
    let (mut first, mut second) = (shelf.open(""), shelf.open(""));
    let first_stock = stock(&first);
    let won = [win(&mut first, 1), win(&mut second, 2)];
    first.choose(Setting::Speed, "fast");
    second.choose(Setting::Theme, "dark");
    let later = shelf.open("");
    assert_eq!([stars(&later, 1), stars(&later, 2)], won);
    assert_eq!(stock(&later), first_stock + won[0] + won[1]);
    assert_eq!(
        [Setting::Speed, Setting::Theme].map(|s| later.profile().setting(s)),
        ["fast", "dark"]
    );
}

#[test]
fn what_cannot_be_read_is_set_aside_untouched_and_told_once() {
    let used = Shelf::default();
    let mut player = used.open("");
    play(&mut player, 2);
    player.choose(Setting::Speed, "fast");
    assert_eq!(used.contents().len(), 3);
    for (key, text) in used.contents() {
        let spoiled = [
            (text[..text.len() / 2].to_owned(), "notice.save-damaged"),
            (text.replacen('\n', "\nx", 1), "notice.save-damaged"),
            ("{\"score\": 5}".to_owned(), "notice.save-damaged"),
            (String::new(), "notice.save-damaged"),
            (record(2, "mode hexagons"), "notice.save-newer"),
        ];
        for (spoiled, notice) in spoiled {
            let shelf = Shelf::default();
            shelf.put(key.rsplit(':').next().unwrap(), &spoiled);
            let mut player = shelf.open("");
            assert_eq!(player.saves().take_notice(), Some(notice), "{key}: {spoiled}");
            play(&mut player, 1);
            player.choose(Setting::Theme, "dark");
            assert_eq!(player.saves().take_notice(), None);
            assert_eq!(shelf.open("").saves().take_notice(), None);
            let aside = shelf.contents().into_iter().find(|entry| entry.0.contains(".aside-"));
            assert!(aside.is_some_and(|aside| aside.0.starts_with(&key) && aside.1 == spoiled));
        }
    }
}

#[test]
fn a_second_damaged_save_does_not_replace_the_first() {
    let shelf = Shelf::default();
    for junk in ["first", "second"] {
        shelf.put("profile", junk);
        shelf.open("");
    }
    let kept = |junk| shelf.contents().values().any(|text| text == junk);
    assert!(kept("first") && kept("second"));
}

#[test]
fn a_save_with_no_room_to_be_set_aside_is_never_written_over() {
    let (shelf, newer) = (Shelf::default(), record(2, "stars everything"));
    shelf.put("profile", &newer);
    shelf.full.set(true);
    let mut player = shelf.open("");
    shelf.full.set(false);
    let won = win(&mut player, 1);
    assert_eq!((stars(&player, 1), shelf.slot("profile")), (won, Some(newer)));
}

#[test]
fn with_a_full_store_the_game_plays_on_says_so_once_and_still_exports() {
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    shelf.full.set(true);
    play(&mut player, 2);
    assert_eq!(player.saves().take_notice(), Some("notice.cannot-save"));
    let won = win(&mut player, 1);
    player.go_to(Mode::Classic, None, TODAY).unwrap();
    assert_eq!((player.game().actions().len(), player.saves().take_notice()), (2, None));

    let mut elsewhere = Shelf::default().open("");
    elsewhere.take_in(player.saves().export().as_bytes(), TODAY).unwrap();
    assert_eq!((elsewhere.game(), stars(&elsewhere, 1)), (player.game(), won));
}

#[test]
fn what_a_full_store_missed_is_saved_once_there_is_room() {
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    shelf.full.set(true);
    let won = win(&mut player, 1);
    shelf.full.set(false);
    player.go_to(Mode::Classic, None, TODAY).unwrap();
    play(&mut player, 1);
    assert_eq!(stars(&shelf.open(""), 1), won);
}
