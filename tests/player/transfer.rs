//! Export and import.

use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::{Action, Booster};
use tilefall::internals::format::record::{MAX_BYTES, MAX_ENTRIES, Record};
use tilefall::internals::session::{Mode, Setting};

use crate::support::{Shelf, TODAY, finish, fresh, play, record, stars, stock, win};

#[test]
fn an_export_restores_every_slot_however_the_file_was_saved() {
    let home = Shelf::default();
    let mut player = home.open("");
    win(&mut player, 1);
    player.choose(Setting::Language, "zh");
    player.go_to(Mode::Zen, None, TODAY).unwrap();
    play(&mut player, 4);
    let file = player.saves().export();
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = format!("\u{feff}{}", file.replace('\n', " \r\n\r\n")).into_bytes();
    for bytes in [file.into_bytes(), utf16, retyped] {
        let away = Shelf::default();
        let mut arrived = away.open("");
        arrived.take_in(&bytes, TODAY).unwrap();
        assert_eq!(arrived.round(), player.round());
        assert_eq!(away.contents(), home.contents());
    }
}

#[test]
fn an_export_leaves_out_what_is_set_aside_and_other_storage_names() {
    let shelf = Shelf::default();
    shelf.put("profile", "junk");
    shelf.put("2:profile", &record(1, "theme foreign"));
    let file = shelf.open("").saves().export();
    assert!(file.contains("/mode classic") && !file.contains("junk") && !file.contains("foreign"));
}

#[test]
fn an_old_file_takes_away_nothing_that_was_won_since() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=daily");
    finish(&mut player);
    win(&mut player, 1);
    win(&mut player, 2);
    win(&mut player, 3);
    let old = player.saves().export();
    let won = win(&mut player, 4);
    let tomorrow = Date { day: TODAY.day + 1, ..TODAY };
    player.go_to(Mode::Daily, None, tomorrow).unwrap();
    finish(&mut player);
    let before = (player.profile().daily(), player.best(), stock(&player));
    player.take_in(old.as_bytes(), tomorrow).unwrap();
    assert_eq!(stars(&player, 4), won);
    assert_eq!((player.profile().daily(), player.best(), stock(&player)), before);
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    play(&mut player, 2);
    let (before, round) = (shelf.contents(), player.round().clone());
    let good = record(1, "profile/theme dark");
    let many: Vec<_> = (0..10_001).map(|nth| format!("profile/{nth} 1")).collect();
    let files = [
        (String::new(), "not a Tilefall save"),
        ("size: 6x6".to_owned(), "not a Tilefall save"),
        (record(1, "theme dark"), "not a Tilefall save"),
        (record(1, "../other/theme dark"), "not a Tilefall save"),
        (good[..good.len() - 3].to_owned(), "damaged"),
        (good.replace("dark", "light"), "damaged"),
        (record(1, "profile/theme dark\ndaily/mode daily"), "damaged"),
        (record(2, "profile/theme dark"), "newer"),
        (record(1, &many.join("\n")), "more than 10000 entries"),
        (good.clone() + &" ".repeat(MAX_BYTES + 1 - good.len()), "1 MiB"),
    ];
    for (file, why) in files {
        let said = player.take_in(file.as_bytes(), TODAY).unwrap_err().to_string();
        assert!(said.contains(why), "{said}");
        assert_eq!((&shelf.contents(), player.round()), (&before, &round));
    }
    let largest = good.clone() + &" ".repeat(MAX_BYTES - good.len());
    player.take_in(largest.as_bytes(), TODAY).unwrap();
    assert_eq!(player.profile().setting(Setting::Theme), "dark");
}

#[test]
fn a_file_whose_bookmark_names_no_game_leaves_progress_alone() {
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    let won = win(&mut player, 1);
    let key = shelf.contents().into_keys().find(|key| key.contains("last-")).unwrap();
    let file = record(1, &format!("{}/slot profile", key.rsplit(':').next().unwrap()));
    let _ = player.take_in(file.as_bytes(), TODAY);
    assert_eq!(stars(&shelf.open(""), 1), won);
}

#[test]
fn huge_numbers_in_a_file_are_capped() {
    let id = campaign::stage(1).unwrap().id;
    let names =
        ["stock.hammer", &format!("stars.{id}"), "daily.day", "daily.streak", "daily.score"];
    let lines = names.map(|name| format!("profile/{name} {}", u64::MAX)).join("\n");
    let mut player = fresh("mode=daily");
    player.take_in(record(1, &(lines + "\nprofile/daily.replay x")).as_bytes(), TODAY).unwrap();
    finish(&mut player);
    win(&mut player, 2);
    assert_eq!((stars(&player, 1), player.profile().stock()[Booster::Hammer]), (3, 99));
}

#[test]
fn thousands_of_slots_that_a_full_store_missed_are_all_saved_later() {
    let mut file = Record::default();
    (0..MAX_ENTRIES).for_each(|nth| file.set(&format!("last-{nth}/slot"), nth));
    let shelf = Shelf::default();
    let mut player = shelf.open("");
    let before = shelf.contents().len();
    shelf.full.set(true);
    player.take_in(file.write().as_bytes(), TODAY).unwrap();
    assert_eq!(shelf.contents().len(), before);

    shelf.full.set(false);
    play(&mut player, 1);
    assert_eq!(shelf.contents().len(), before + MAX_ENTRIES);
    assert_eq!(shelf.slot("last-9999"), Some(record(1, "slot 9999")));
}

#[test]
fn a_game_under_way_stays_whatever_the_file_holds_in_its_place() {
    for (turns, left_out) in [(0, 0), (7, 1), (30, 0)] {
        let (mut here, mut there) = (fresh(""), fresh(""));
        play(&mut here, 3);
        play(&mut there, turns);
        there.go_to(Mode::Zen, None, TODAY).unwrap();
        let round = here.round().clone();
        let imported = here.take_in(there.saves().export().as_bytes(), TODAY).unwrap();
        assert_eq!((here.round(), imported.games_left_out), (&round, left_out));
        assert_eq!(imported.message().to_string().contains("but for one game"), left_out == 1);
    }
}

#[test]
fn of_one_game_played_on_two_devices_the_later_state_is_kept() {
    let (mut here, mut there) = (fresh("mode=zen"), fresh("mode=zen"));
    play(&mut here, 3);
    let old = here.saves().export();
    there.take_in(old.as_bytes(), TODAY).unwrap();
    play(&mut there, 4);
    for file in [there.saves().export(), old] {
        assert_eq!(here.take_in(file.as_bytes(), TODAY).unwrap().games_left_out, 0);
        assert_eq!(here.game(), there.game());
    }
}

#[test]
fn an_import_that_the_store_refuses_says_so() {
    let (shelf, mut there) = (Shelf::default(), fresh(""));
    let won = win(&mut there, 1);
    let (mut here, file) = (shelf.open(""), there.saves().export());
    shelf.full.set(true);
    let said = here.take_in(file.as_bytes(), TODAY).unwrap().message().to_string();
    assert!(said.contains("could not keep") && stars(&here, 1) == won, "{said}");
    shelf.full.set(false);
    let said = here.take_in(file.as_bytes(), TODAY).unwrap().message().to_string();
    assert_eq!((said.as_str(), stars(&shelf.open(""), 1)), ("Your saves were imported.", won));
}

#[test]
fn an_import_pays_for_every_star_once_and_gives_no_spent_booster_back() {
    let (mut here, mut there) = (fresh(""), fresh(""));
    let first_stock = stock(&here);
    let won = win(&mut here, 1) + win(&mut there, 2);
    let old = here.saves().export();
    here.go_to(Mode::Campaign, campaign::stage(40), TODAY).unwrap();
    here.play(Action::Shuffle).unwrap();
    for file in [there.saves().export(), old, there.saves().export()] {
        here.take_in(file.as_bytes(), TODAY).unwrap();
        assert_eq!(stock(&here), first_stock + won - 1);
    }
}
