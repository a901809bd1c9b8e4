//! The daily game and its streak, through midnights, wrong dates and imports.

use tilefall::internals::content::Date;
use tilefall::internals::session::{Mode, Player};

use crate::support::{Shelf, TODAY, finish, later, play, record};

fn streak(player: &Player, day: i64) -> u64 {
    player.profile().streak(later(day).ordinal())
}

fn note(player: &Player, day: i64) -> String {
    player.daily_note(later(day)).unwrap().to_string()
}

/// A browser in which the daily game was finished on each of these days.
fn played_on(days: impl IntoIterator<Item = i64>) -> Shelf {
    let shelf = Shelf::default();
    days.into_iter().for_each(|day| _ = finish(&mut shelf.open_on(later(day), "mode=daily")));
    shelf
}

/// The profile of version 0.1.0, which knows only its last day and the streak by then.
fn released_profile(prefix: &str, day: i64, streak: u64) -> String {
    let entries =
        [("day", later(day).ordinal()), ("score", 900), ("streak", streak), ("replay", 0)];
    record(1, &entries.map(|(name, value)| format!("{prefix}daily.{name} {value}")).join("\n"))
}

#[test]
fn a_second_attempt_left_overnight_gives_way_to_todays_board() {
    for reloads in [false, true] {
        let shelf = played_on([0]);
        let mut player = shelf.open("mode=daily");
        player.restart(TODAY).unwrap();
        play(&mut player, 1);
        assert!(note(&player, 0).starts_with("This is practice"));
        if reloads {
            player = shelf.open_on(later(1), "mode=daily");
        } else {
            assert!(!player.catch_up(TODAY) && player.catch_up(later(1)));
        }
        assert_eq!((player.daily_date(), player.game().seed()), (Some(later(1)), later(1).seed()));
        assert!(note(&player, 1).starts_with("Your first attempt counts"));
        let score = finish(&mut player);
        assert_eq!(note(&player, 1), format!("Today counts as {score}. Streak: 2 days."));
    }
}

#[test]
fn a_first_attempt_under_way_at_midnight_counts_for_the_day_that_it_began() {
    let mut player = played_on(-3..0).open("mode=daily");
    play(&mut player, 25);
    assert!(!player.catch_up(later(1)));
    player.go_to(Mode::Zen, None, later(1)).unwrap();
    assert_eq!(streak(&player, 1), 4);
    player.go_to(Mode::Daily, None, later(1)).unwrap();
    assert_eq!(player.round().turns(), 25);
    assert!(note(&player, 1).starts_with("This is the board of 2031-03-09"));
    let score = finish(&mut player);
    assert_eq!(note(&player, 1), format!("2031-03-09 counts as {score}. Streak: 4 days."));
    player.restart(later(1)).unwrap();
    finish(&mut player);
    assert_eq!(streak(&player, 1), 5);
}

#[test]
fn an_attempt_left_for_days_counts_as_it_stood_and_the_player_is_told() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=daily");
    play(&mut player, 5);
    let mut back = shelf.open_on(later(3), "mode=daily");
    let result = back.profile().daily_on(TODAY.ordinal()).unwrap();
    assert_eq!(result.score, player.game().position().score());
    assert_eq!(back.saves().take_notice(), Some("notice.daily-closed"));
}

#[test]
fn a_day_played_with_a_wrong_date_keeps_no_other_from_counting() {
    let shelf = played_on([-1].into_iter().chain(30..42));
    let mut player = shelf.open("mode=daily");
    let score = finish(&mut player);
    assert_eq!(player.daily_result().map(|it| (it.score, it.streak)), Some((score, 2)));
}

#[test]
fn a_journey_west_keeps_the_attempt_and_the_streak() {
    let mut player = played_on(-2..0).open("mode=daily");
    play(&mut player, 5);
    assert!(!player.catch_up(later(-1)));
    finish(&mut player);
    assert_eq!([-1, 0, 1].map(|day| streak(&player, day)), [3; 3]);
}

#[test]
fn an_import_joins_the_days_played() {
    let own_export = played_on(-5..0).saves().export();
    for file in [own_export, released_profile("profile/", -1, 5)] {
        let mut player = played_on([0]).open("mode=daily");
        player.take_in(file.as_bytes(), TODAY).unwrap();
        assert_eq!((streak(&player, 0), player.daily_result().unwrap().streak), (6, 6));
    }
}

#[test]
fn an_import_leaves_this_devices_first_attempt_as_the_days_result() {
    let mut player = played_on([0]).open("mode=daily");
    let (first, game) = (player.daily_result().unwrap(), player.game().clone());
    player.take_in(released_profile("profile/", 0, 5).as_bytes(), TODAY).unwrap();
    let result = player.daily_result().unwrap();
    assert_eq!((result.score, result.replay, result.streak), (first.score, first.replay, 5));
    assert_eq!(player.game(), &game);
}

#[test]
fn a_streak_of_the_release_goes_on_and_its_tabs_share_it() {
    let shelf = Shelf::default();
    shelf.put("profile", &released_profile("", -1, 400));
    finish(&mut shelf.open("mode=daily"));
    // All that a tab of the release reads, and then what it writes on the next day.
    let latest = shelf.saves().profile().daily().unwrap();
    assert_eq!((latest.day, latest.streak), (TODAY.ordinal(), 401));
    shelf.edit("profile", |profile| {
        profile.set("daily.day", later(1).ordinal());
        profile.set("daily.streak", 402);
    });
    let mut player = shelf.open_on(later(2), "mode=daily");
    finish(&mut player);
    assert_eq!(streak(&player, 2), 403);
}

#[test]
fn an_attempt_that_the_release_left_under_way_keeps_the_streak_alive() {
    let shelf = Shelf::default();
    play(&mut shelf.open("mode=daily"), 25);
    shelf.put("profile", &released_profile("", -1, 3));
    assert_eq!(streak(&shelf.open_on(later(1), "mode=zen"), 1), 4);
}

#[test]
fn the_profile_does_not_grow_with_the_days_played() {
    let size = |days| played_on(0..days).slot("profile").unwrap().len();
    assert!(size(40) < size(10) + 50);
}

#[test]
fn every_ordinal_gives_its_date_back() {
    let first = Date { year: 1969, month: 12, day: 31 };
    assert_eq!(Date::from_ordinal(first.ordinal()), first);
    for ordinal in first.ordinal()..first.ordinal() + 150_000 {
        let date = Date::from_ordinal(ordinal);
        assert!(date.ordinal() == ordinal && (1..=12).contains(&date.month) && date.day <= 31);
    }
    assert_eq!(later(-9), Date { year: 2031, month: 2, day: 28 });
}
