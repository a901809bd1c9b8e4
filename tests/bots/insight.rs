use tilefall::internals::bot::{Bot, Insight, Skill};
use tilefall::internals::engine::{Action, Game, Status};

use crate::{MIXED, read, trial};

#[test]
fn studied_games_are_the_trials_own_and_merge_in_any_order() {
    let trial = trial(MIXED, Bot::Casual, 3);
    let mut parts = trial.study(25..60);
    parts.merge(&trial.study(0..25));
    assert_eq!(parts, trial.study(0..60));
    assert_eq!(parts.tally, trial.run(0..60));
    assert_eq!(parts.losses_by_tenth().iter().sum::<u64>(), 60 - parts.tally.wins);
    let (number, _) = parts.typical_loss().unwrap();
    assert_eq!(trial.game(number).position().status(), Status::Lost);
}

#[test]
fn one_known_game_gives_its_cells_and_how_near_it_came() {
    let level = read("rules: 2\nmoves: 1\nrefill: none\ngoal: ice\n1i 2 1 1\n3 4 x 5\n4 5 3 2i");
    let mut game = Game::new(level, 1).unwrap();
    game.play(Action::Swap(0, 1)).unwrap();
    let mut insight = Insight::default();
    insight.add(7, &game);
    assert_eq!(insight.heat(), [1., 0., 0., 0., 1., 1., 0., 1., 1., 1., 1., 1.]);
    assert_eq!(insight.typical_loss(), Some((7, 0)));

    let mut game =
        Game::new(game.level().clone().with(|it| it.goals = read("goal: 4 red").goals), 1).unwrap();
    game.play(Action::Swap(0, 1)).unwrap();
    insight.add(8, &game);
    insight.add(9, &game);
    assert_eq!(insight.losses_by_tenth(), [1, 0, 0, 0, 0, 0, 0, 2, 0, 0]);
    assert_eq!(insight.typical_loss(), Some((8, 75)));
}

#[test]
fn shuffles_and_timers_are_counted() {
    let studied = |text| trial(text, Bot::Novice, 1).study(0..20);
    assert!(studied("size: 4x4\nkinds: 6").shuffled_games > 15);
    assert_eq!(studied("size: 9x9\nkinds: 4\nmoves: 5").shuffled_games, 0);
    let walled_in =
        "rules: 2\ngoal: 999 red\n?t1 x ? ? ? ?\nx ? ? ? ? ?\n? ? ? ? ? ?\nspecials: off";
    assert_eq!(studied(walled_in).timer_losses, 20);
}

#[test]
fn the_rate_by_moves_is_that_of_games_with_each_limit() {
    let with = |moves| {
        trial(&format!("rules: 2\nsize: 6x6\ngoal: 25 red\nmoves: {moves}"), Bot::Casual, 2)
    };
    let rates: Vec<_> = with(10).doubled().run(0..40).win_rates_by_moves().collect();
    assert!(rates.len() > 4);
    for (moves, rate) in rates {
        assert_eq!(with(moves).run(0..40).win_rate(), rate);
    }
}

#[test]
fn luck_and_skill_share_out_all_games() {
    let tally =
        |goal| trial(&format!("size: 5x5\nmoves: 2\ngoal: {goal}"), Bot::Random, 1).run(0..4);
    let (always, never) = (tally("1 points"), tally("999 red"));
    let shares = |it: Skill| [it.lucky_wins, it.skill, it.unlucky_losses];
    assert_eq!(shares(Skill::between(&never, &always)), [0.0, 1.0, 0.0]);
    assert_eq!(shares(Skill::between(&never, &never)), [0.0, 0.0, 1.0]);
    assert_eq!(shares(Skill::between(&always, &never)), [1.0, 0.0, 0.0]);
}
