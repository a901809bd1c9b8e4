//! What a tap, a setting or an address must not cost a player.

use tilefall::internals::content::campaign;
use tilefall::internals::engine::Action;
use tilefall::internals::format::{level, replay};
use tilefall::internals::session::{Config, Mode, Player, Setting};

use crate::support::{Shelf, TODAY, finish, fresh, play, reader, stars, win};

#[test]
fn a_restart_is_asked_about_exactly_where_it_loses_something() {
    let warning = |player: &Player| player.restart_warning().map(|it| it.to_string());
    let mut daily = fresh("mode=daily");
    assert_eq!(warning(&daily), None);
    play(&mut daily, 1);
    let score = daily.game().position().score();
    assert!(warning(&daily).unwrap().ends_with(&format!("the day counts as {score} points.")));
    finish(&mut daily);
    assert_eq!(warning(&daily), None);

    let mut zen = fresh("mode=zen seed=7 rows=5 cols=5");
    play(&mut zen, 1099);
    assert!(warning(&zen).unwrap().contains("1099 turns"));
    while zen.undo() {}
    zen.go_to(Mode::Zen, None, TODAY).unwrap();
    assert!(warning(&zen).unwrap().contains(" 99 turns"));
}

#[test]
fn a_timed_game_stays_when_the_clock_is_set_to_another_length() {
    let mut player = fresh("mode=timed seconds=45");
    play(&mut player, 2);
    let round = player.round().clone();
    player.choose(Setting::Clock, "120");
    player.retime();
    for mode in [Mode::Timed, Mode::Zen, Mode::Timed] {
        player.go_to(mode, None, TODAY).unwrap();
        assert_eq!(player.round() == &round, mode == Mode::Timed);
    }
    player.restart(TODAY).unwrap();
    player.go_to(Mode::Timed, None, TODAY).unwrap();
    assert_eq!((player.round().turns(), player.round().plan.seconds), (0, Some(120)));
}

#[test]
fn a_paused_timed_game_is_still_paused_when_it_is_reopened() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=timed");
    play(&mut player, 1);
    player.set_paused(true);
    for _ in 0..2 {
        player = shelf.open("mode=timed");
        assert_eq!((player.is_paused(), player.keep_time(0.0, true)), (true, None));
    }
    player.set_paused(false);
    assert_eq!(player.keep_time(9000.0, true), Some(60_000));
    assert!(!shelf.open("mode=timed").is_paused());
}

#[test]
fn a_bad_address_is_named_and_the_saves_work_as_usual() {
    for (attributes, cause, mode) in [
        ("mode=time", "mode must be", Mode::Classic),
        ("mode=campaign level=61", "level must be", Mode::Campaign),
        ("level=2 rows=3", "the size is set", Mode::Campaign),
    ] {
        let shelf = Shelf::default();
        let first = win(&mut shelf.open("mode=zen"), 1);
        let (config, fault) = Config::salvage(&reader(attributes), None, TODAY);
        assert!(fault.unwrap().to_string().starts_with(cause), "{attributes}");
        let mut player = Player::arrive(config, shelf.saves(), TODAY).unwrap();
        assert_eq!((player.round().plan.mode, stars(&player, 1)), (mode, first));
        let second = win(&mut player, 2);
        assert_eq!(stars(&shelf.open(""), 2), second);
    }
    let good = reader("mode=zen kinds=3");
    assert_eq!(Config::salvage(&good, None, TODAY), (Config::read(&good).unwrap(), None));
}

#[test]
fn a_switch_of_two_like_jewels_is_declined_but_its_replay_plays() {
    let mut player = fresh("");
    let text = "boosters: 1 switch\n1 2 1 1b\n3 1 4 5\n2 3 2 4";
    player.start_level(level::read(text).unwrap()).unwrap();
    let declined = [(0, 2), (0, 1), (0, 3), (0, 0), (0, 99)]
        .map(|(a, b)| player.objection(Action::Switch(a, b)).is_some());
    assert_eq!(declined, [true, false, false, false, false]);
    player.play(Action::Switch(0, 2)).unwrap();
    assert_eq!(replay::read(&replay::write(player.game())).as_ref(), Ok(player.game()));
}

#[test]
fn a_reload_keeps_the_level_that_the_player_went_on_to() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=campaign level=2");
    win(&mut player, 2);
    let offered = shelf.open("mode=campaign level=2").stage_to_offer(TODAY);
    assert_eq!(offered, campaign::stage(3));
    player.go_to(Mode::Campaign, offered, TODAY).unwrap();
    play(&mut player, 1);
    assert_eq!(shelf.open("mode=campaign level=2").round(), player.round());
}

#[test]
fn an_element_that_names_a_level_is_not_led_on_by_one_that_names_none() {
    let shelf = Shelf::default();
    let mut player = shelf.open("mode=campaign");
    player.go_to(Mode::Campaign, campaign::stage(5), TODAY).unwrap();
    assert_eq!(player.stage_to_offer(TODAY), campaign::stage(1));
    assert_eq!(shelf.open("level=1").round().plan.stage, campaign::stage(1));
}
