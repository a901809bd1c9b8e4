use tilefall::internals::bot::{Bot, Trial, Tuning, Untunable, tune};

use super::{MIXED, read, trial};

fn tuned(text: &str, bot: Bot, win_rate: f64, games: u32) -> Result<Tuning, Untunable> {
    tune(&trial(text, bot, 1), win_rate, |batch| batch.run(0..games))
}

#[test]
fn a_tuning_holds_on_other_seeds() {
    for wanted in [0.3, 0.6, 0.9] {
        let Tuning { moves, star_marks, .. } = tuned(MIXED, Bot::Greedy, wanted, 500).unwrap();
        let level = read(MIXED).with(|it| {
            it.moves = Some(moves);
            it.star_marks = Some(star_marks);
        });
        let tally = Trial::new(level, Bot::Greedy, 2).unwrap().run(0..500);
        assert!((tally.win_rate() - wanted).abs() < 0.08, "{} for {wanted}", tally.win_rate());
        let three_stars = tally.stars[3] as f64 / tally.wins as f64;
        assert!((0.1..0.35).contains(&three_stars), "{three_stars}");
    }
}

#[test]
fn no_other_move_limit_is_nearer() {
    let tuning = tuned(MIXED, Bot::Greedy, 0.5, 200).unwrap();
    let rate = |moves| {
        let level = read(MIXED).with(|it| it.moves = Some(moves));
        Trial::new(level, Bot::Greedy, 1).unwrap().run(0..200).win_rate()
    };
    assert_eq!(rate(tuning.moves), tuning.win_rate);
    for other in [tuning.moves - 1, tuning.moves + 1] {
        assert!((rate(other) - 0.5).abs() >= (tuning.win_rate - 0.5).abs());
    }
}

#[test]
fn very_short_and_very_long_levels_are_tuned() {
    let short = tuned("goal: 10 points", Bot::Random, 0.5, 20).unwrap();
    assert_eq!((short.moves, short.win_rate), (1, 1.0));
    let long = tuned("goal: 60000 points", Bot::Random, 0.5, 20).unwrap();
    assert!((300..500).contains(&long.moves), "{long:?}");
}

#[test]
fn a_level_that_cannot_be_won_says_why() {
    assert_eq!(tuned("", Bot::Greedy, 0.5, 5), Err(Untunable::NoGoals));
    let walled_off =
        "goal: ice\nspecials: off\n?i x ? ? ? ?\nx x ? ? ? ?\n? ? ? ? ? ?\n? ? ? ? ? ?";
    assert_eq!(
        tuned(walled_off, Bot::Greedy, 0.5, 5),
        Err(Untunable::OutOfReach { moves: 1000, win_rate: 0.0 })
    );
}
