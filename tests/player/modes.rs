//! What each mode plays, and what it earns.

use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::{Action, Booster, Ending, Refusal, Status};
use tilefall::internals::format::replay;
use tilefall::internals::session::{Clock, Config, Mode, Player, Setting};

use crate::support::{Shelf, TODAY, finish, fresh, play, record, stars, stock, win};

fn day(day: u32) -> Date {
    Date { day, ..TODAY }
}

#[test]
fn each_mode_has_its_limit() {
    let limits = Mode::ALL.map(|mode| {
        let player = fresh(&format!("mode={}", mode.name()));
        (player.game().position().moves_left(), player.round().clock.map(|clock| clock.left()))
    });
    let level_one =
        |mode: Mode| (mode.pack().unwrap().stage(1).unwrap().level().unwrap().moves, None);
    let [adventure, campaign] = [Mode::Adventure, Mode::Campaign].map(level_one);
    let (thirty, endless) = ((Some(30), None), (None, None));
    let puzzle = (Some(1), None);
    assert_eq!(
        limits,
        [adventure, puzzle, thirty, campaign, (None, Some(60_000)), endless, thirty]
    );
}

#[test]
fn a_bad_attribute_is_named() {
    let past = (campaign::stages().count() + 1).to_string();
    for (name, value) in [("mode", "blitz"), ("seconds", "0"), ("level", &past), ("seed", "abc")] {
        let error = Config::read(&|asked| (asked == name).then(|| value.to_owned())).unwrap_err();
        let said = error.to_string();
        assert!(said.starts_with(name) && said.contains(&format!("“{value}”")), "{said}");
    }
}

#[test]
fn a_best_score_belongs_to_its_settings_and_only_rises() {
    let shelf = Shelf::default();
    let mut player = shelf.open("seed=7 moves=5");
    let score = finish(&mut player);
    assert!(player.reward().new_best);
    player.restart(TODAY).unwrap();
    finish(&mut player);
    assert_eq!((player.best(), player.reward().new_best), (score, false));
    assert_eq!(shelf.open("seed=7 moves=6").best(), 0);
}

#[test]
fn a_win_unlocks_the_next_level_and_a_loss_does_not() {
    let unlocked = |shelf: &Shelf| {
        let profile = shelf.open("").profile().clone();
        campaign::stages().filter(|&stage| profile.is_unlocked(stage, TODAY)).count()
    };
    let shelf = Shelf::default();
    let mut hopeless = shelf.open("mode=campaign moves=1 seed=1 specials=off refill=calm");
    finish(&mut hopeless);
    assert_eq!((hopeless.game().position().status(), unlocked(&shelf)), (Status::Lost, 1));
    win(&mut shelf.open(""), 1);
    assert_eq!(unlocked(&shelf), 2);
    assert_eq!(shelf.open("").profile().next_in(campaign::pack(), TODAY), campaign::stage(2));
}

#[test]
fn each_new_star_earns_one_booster_once() {
    let mut player = fresh("");
    let (first_stock, mut most) = (stock(&player), 0);
    for _ in 0..8 {
        let won = win(&mut player, 1);
        assert_eq!(player.reward().boosters.tools().iter().sum::<u8>(), won.saturating_sub(most));
        most = most.max(won);
        assert_eq!((stars(&player, 1), stock(&player)), (most, first_stock + most));
    }
}

#[test]
fn a_spent_booster_stays_spent_and_the_replay_holds_the_allowance() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=campaign");
    for _ in 0..player.profile().stock()[Booster::Shuffle] {
        player.play(Action::Shuffle).unwrap();
    }
    assert_eq!(player.play(Action::Shuffle), Err(Refusal::NoBooster));
    assert_eq!(replay::read(&replay::write(player.game())).as_ref(), Ok(player.game()));
    player.restart(TODAY).unwrap();
    assert_eq!(player.play(Action::Shuffle), Err(Refusal::NoBooster));
    assert_eq!(shelf.open("level=2").play(Action::Shuffle), Err(Refusal::NoBooster));
}

#[test]
fn zen_takes_back_its_last_thousand_turns_and_no_more() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=zen seed=7 rows=5 cols=5");
    play(&mut player, 5);
    let oldest = player.game().position().clone();
    play(&mut player, 1000);
    assert_eq!(replay::read(&replay::write(player.game())).as_ref(), Ok(player.game()));
    let mut player = shelf.open("mode=zen seed=7 rows=5 cols=5");
    assert_eq!((0..2000).take_while(|_| player.undo()).count(), 1000);
    let position = player.game().position();
    assert_eq!((position.board(), position.score()), (oldest.board(), oldest.score()));
}

#[test]
fn only_zen_has_undo() {
    for mode in Mode::ALL {
        let mut player = fresh(&format!("mode={} seed=1", mode.name()));
        play(&mut player, 1);
        assert_eq!(player.undo(), mode == Mode::Zen);
    }
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_when_it_may() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=timed seconds=10");
    assert_eq!(player.keep_time(0.0, true), None);
    play(&mut player, 1);
    assert_eq!(player.keep_time(5000.0, true), Some(10_000));
    assert_eq!(player.keep_time(7500.0, false), None);
    assert_eq!(player.keep_time(90_000.0, true), Some(7500));

    let mut reloaded = shelf.open("mode=timed seconds=10");
    assert_eq!(reloaded.keep_time(0.0, true), Some(7500));
    assert_eq!(reloaded.keep_time(8000.0, true), Some(0));
    reloaded.play(Action::TimeUp).unwrap();
    assert_eq!(reloaded.game().position().ending(), Some(Ending::OutOfTime));
    assert_eq!(reloaded.best(), reloaded.game().position().score());
}

#[test]
fn frequent_updates_neither_gain_nor_lose_time() {
    let mut clock = Clock::new(1000);
    (0..=2000).for_each(|tick| clock.update(f64::from(tick) * 0.25, true));
    assert_eq!(clock.left(), 500);
}

#[test]
fn a_new_clock_length_leaves_a_game_under_way_alone() {
    let mut player = fresh("mode=timed");
    let choose = |player: &mut Player, seconds| {
        player.choose(Setting::Clock, seconds);
        player.retime();
        player.round().clock.unwrap().left()
    };
    assert_eq!(choose(&mut player, "120"), 120_000);
    play(&mut player, 1);
    assert_eq!(choose(&mut player, "30"), 120_000);
    player.restart(TODAY).unwrap();
    assert_eq!(player.round().clock.unwrap().left(), 30_000);
}

#[test]
fn the_daily_game_ignores_everything_but_the_date() {
    let plain = fresh("mode=daily");
    assert_eq!(fresh("mode=daily seed=3 rows=5 moves=2").game(), plain.game());
    assert_eq!(plain.game().seed(), TODAY.seed());
    assert_ne!(Shelf::default().open_on(day(10), "mode=daily").game().seed(), TODAY.seed());
}

#[test]
fn a_streak_grows_by_the_day_and_ends_at_a_gap() {
    let shelf = Shelf::default();
    let streaks = [1, 2, 2, 3, 5, 6].map(|date| {
        let mut player = shelf.open_on(day(date), "mode=daily");
        player.restart(day(date)).unwrap();
        finish(&mut player);
        player.profile().streak(day(date).ordinal())
    });
    assert_eq!(streaks, [1, 2, 2, 3, 1, 2]);
    assert_eq!([7, 8].map(|date| shelf.open("").profile().streak(day(date).ordinal())), [2, 0]);
}

#[test]
fn days_follow_each_other_across_months_and_years() {
    let ordinal = |(year, month, day)| Date { year, month, day }.ordinal();
    for (before, after) in [
        ((2031, 12, 31), (2032, 1, 1)),
        ((2031, 2, 28), (2031, 3, 1)),
        ((2032, 2, 29), (2032, 3, 1)),
        ((2100, 2, 28), (2100, 3, 1)),
        ((2031, 4, 30), (2031, 5, 1)),
    ] {
        assert_eq!(ordinal(before) + 1, ordinal(after), "{before:?}");
    }
}

#[test]
fn giving_up_the_daily_game_wins_no_second_first_attempt() {
    let mut player = fresh("mode=daily");
    play(&mut player, 3);
    let first = player.game().position().score();
    player.restart(TODAY).unwrap();
    assert!(finish(&mut player) > first);
    assert_eq!(player.profile().daily().unwrap().score, first);
}

#[test]
fn a_daily_game_under_way_at_midnight_survives_a_reload() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=daily");
    play(&mut player, 20);
    assert_eq!(shelf.open_on(day(10), "mode=daily").game(), player.game());
    assert_eq!(shelf.open_on(day(20), "mode=daily").game().seed(), day(20).seed());
}

#[test]
fn odd_values_in_a_profile_fall_back_and_unknown_ones_are_kept() {
    let shelf = Shelf::default();
    let id = campaign::stage(1).unwrap().id;
    shelf.put("profile", &record(1, &format!("speed warp\nstars.{id} 900\npet cat")));
    let mut player = shelf.open("");
    assert_eq!((player.profile().setting(Setting::Speed), stars(&player, 1)), ("normal", 3));
    player.choose(Setting::Theme, "dark");
    assert!(shelf.slot("profile").unwrap().contains("\npet cat\n"));
}

#[test]
fn a_running_clock_is_saved_each_second_and_when_it_stops() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=timed seconds=10");
    play(&mut player, 1);
    let stored = [(0.0, true), (400.0, true), (1000.0, true), (1300.0, true), (1300.0, false)].map(
        |(now, may_run)| {
            player.keep_time(now, may_run);
            shelf.open("mode=timed seconds=10").round().clock.unwrap().left()
        },
    );
    assert_eq!(stored, [10_000, 10_000, 9000, 9000, 8700]);
}
