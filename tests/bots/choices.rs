use std::collections::{BTreeMap, BTreeSet};

use tilefall::internals::bot::Bot;
use tilefall::internals::engine::{Action, Cells, Game, Level, Position, Rng};

use super::{MIXED, read, trial};

fn cells(choice: Option<Action>) -> (usize, usize) {
    let Some(Action::Swap(from, to)) = choice else { panic!("{choice:?} is no swap") };
    (from, to)
}

fn chosen(bot: Bot, text: &str) -> BTreeSet<(usize, usize)> {
    let position = read(text).start(0).unwrap();
    (0..8).map(|seed| cells(bot.choose(&position, &mut Rng::new(seed, 0)))).collect()
}

#[test]
fn the_hidden_refill_seed_never_changes_a_choice() {
    for (text, deal) in [("", 1), ("", 2), (MIXED, 3), (MIXED, 4)] {
        // A board that is written out in full is the same position whatever the seed.
        let board = read(text).start(deal).unwrap().board().clone();
        let level = read(text).with(|it| it.board = board);
        for &bot in Bot::ALL {
            let (mut choices, mut futures) = (BTreeSet::new(), BTreeSet::new());
            for hidden in 0..8 {
                let mut game = Game::new(level.clone(), hidden).unwrap();
                let (from, to) = cells(bot.choose(game.position(), &mut Rng::new(9, 9)));
                game.play(Action::Swap(from, to)).unwrap();
                choices.insert((from, to));
                futures.insert(game.position().board().tiles().to_vec());
            }
            assert_eq!(choices.len(), 1, "{bot:?}");
            assert!(futures.len() > 1, "the seed must have changed the refill");
        }
    }
}

#[test]
fn a_trial_keeps_the_bots_generator_apart_from_the_refills() {
    let chance = |text| {
        let (hidden, mut own) = trial(text, Bot::Planner, 5).chance(3);
        (hidden, own.next_u32())
    };
    let (first, second) = (chance("seed: 1"), chance("seed: 2"));
    assert_eq!((first.0, second.0), (1, 2));
    assert_eq!(first.1, second.1);
}

#[test]
fn a_trial_plays_the_very_game_that_a_person_would_get() {
    for &bot in Bot::ALL {
        let trial = trial(MIXED, bot, 7);
        let (seed, mut own) = trial.chance(2);
        let mut game = Game::new(read(MIXED), seed).unwrap();
        let mut changed = Cells::NONE;
        while let Some(action) = bot.choose_after(changed, game.position(), &mut own) {
            let before = game.position().board().clone();
            game.play(action).unwrap();
            let differs = |&cell: &usize| before.tile(cell) != game.position().board().tile(cell);
            changed = before.grid().all().iter().filter(differs).collect();
        }
        let outcome = trial.play(2);
        assert_eq!(&outcome.position, game.position());
        assert_eq!(outcome.turns as usize, game.actions().len());
    }
}

#[test]
fn random_is_uniform_over_the_legal_swaps() {
    let position: Position = Level::default().start(3).unwrap();
    let (legal, rng) = (position.legal_swaps(), &mut Rng::new(1, 1));
    let mut counts = BTreeMap::new();
    for _ in 0..1000 * legal.len() {
        *counts.entry(cells(Bot::Random.choose(&position, rng))).or_insert(0) += 1;
    }
    assert!(counts.keys().copied().eq(legal.iter()));
    assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn greedy_prefers_goal_tiles_or_a_win_to_a_bomb() {
    // Cells 2 and 7 make four red; cells 17 and 18 make three blue.
    let board = "1 1 3 1 4\n4 5 1 3 5\n3 4 5 4 3\n2 2 CELL 2 5";
    let level = |goal: &str, cell| format!("{goal}\n{}", board.replace("CELL", cell));
    assert_eq!(chosen(Bot::Greedy, &level("", "3")), [(2, 7)].into());
    assert_eq!(chosen(Bot::Greedy, &level("goal: 9 blue", "3")), [(17, 18)].into());
    assert_eq!(chosen(Bot::Greedy, &level("goal: ice", "3i")), [(17, 18)].into());
}

#[test]
fn a_pair_of_specials_is_swapped_in_the_direction_that_wins() {
    // The crate lies in the bombs' 5×5 only if that is centred on cell 10.
    let level = "moves: 1\ngoal: crates\n1 2 3 4 5 1 2\n3 c 5 1b 2b 3 4\n5 1 2 3 4 5 1";
    for bot in [Bot::Greedy, Bot::Planner] {
        assert_eq!(chosen(bot, level), [(11, 10)].into(), "{bot:?}");
    }
}

#[test]
fn each_bot_beats_the_one_before() {
    let [random, greedy, planner] = [(Bot::Random, 300), (Bot::Greedy, 300), (Bot::Planner, 24)]
        .map(|(bot, games)| trial("", bot, 1).run(0..games).mean_score());
    assert!(greedy > 1.5 * random, "{greedy} against {random}");
    assert!(planner >= 2.0 * greedy, "{planner} against {greedy}");
}

#[test]
fn under_rules_2_each_bot_wins_more_often_than_the_one_before() {
    let level = format!(
        "rules: 2\nmoves: 14\ngoal: crates\n{}{}",
        "? ? ? ? ? ? ?\n".repeat(5),
        "c2 c c2 c c2 c c2\n".repeat(2)
    );
    let rate = |&bot: &Bot| trial(&level, bot, 1).run(0..bot.share_of(300)).win_rate();
    let rates = Vec::from_iter(Bot::ALL.iter().map(rate));
    assert!(rates.is_sorted_by(|a, b| a < b), "{rates:?}");
}

#[test]
fn people_like_bots_overlook_moves_but_less_often_near_a_change_or_a_goal() {
    // Cells 2 and 7 make three red, and cells 17 and 18 three blue. There is no other move.
    let board = "1 1 3 4 6\n4 5 1 6 5\n3 6 5 4 3\n2 2 6 2 5";
    assert_eq!(read(board).start(0).unwrap().legal_swaps().len(), 2);
    for bot in [Bot::Novice, Bot::Casual] {
        let blues = |goal: &str, changed| {
            let (position, rng) =
                (read(&format!("{goal}\n{board}")).start(0).unwrap(), &mut Rng::new(1, 1));
            (0..1000)
                .filter(|_| cells(bot.choose_after(changed, &position, rng)) == (17, 18))
                .count()
        };
        assert!((450..550).contains(&blues("", Cells::NONE)), "{bot:?}");
        assert!((600..900).contains(&blues("", Cells::one(15))), "{bot:?}");
        assert!((600..900).contains(&blues("goal: 3 blue", Cells::NONE)), "{bot:?} misses a win");
    }
}

#[test]
fn the_planner_puts_a_timer_before_a_goal_that_can_wait() {
    let level = "rules: 2\ngoal: 30 blue\n1t1 1 3 4 6\n4 5 1 6 5\n3 6 5 4 3\n2 2 6 2 5";
    assert_eq!(chosen(Bot::Planner, level), [(2, 7)].into());
}

#[test]
fn a_game_without_a_move_limit_is_stopped() {
    assert_eq!(trial("moves: unlimited", Bot::Random, 1).play(0).turns, 9999);
}

#[test]
fn the_largest_goals_and_scores_do_not_overflow() {
    let most = "999,999,999,999,999";
    let goals = ["points", "red", "blue", "green", "yellow", "purple", "orange"];
    let goals = goals.map(|goal| format!("goal: {most} {goal}\n")).concat();
    let level = format!("kinds: 6\nmoves: 2\nafter: 4294967295 turns {most} points\n{goals}");
    for &bot in Bot::ALL {
        assert_eq!(trial(&level, bot, 1).run(0..2).unmet, [0, 2, 2, 2, 2, 2, 2]);
    }
}
