//! The review tells good play from bad, and finds nobody lucky in the long run.

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::coach::review;

use crate::read;

/// The mean and its standard error.
fn estimate(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values = Vec::from_iter(values);
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

/// Each bot plays `games` games, on the levels in turn.
fn compare(levels: &[&str], games: u32) {
    let accuracies = [Bot::Planner, Bot::Greedy, Bot::Random].map(|bot| {
        let trials = Vec::from_iter(levels.iter().map(|it| Trial::new(read(it), bot, 1).unwrap()));
        let game = |number| trials[number as usize % trials.len()].game(number);
        let reviews = Vec::from_iter((0..games).map(|number| review(&game(number), &mut |_| {})));
        let accuracy = estimate(reviews.iter().map(|it| f64::from(it.accuracy)));
        let luck = estimate(reviews.iter().map(|it| f64::from(it.luck) / 100.0));
        println!("{}: accuracy {accuracy:.1?}, luck {luck:.2?}", bot.name());
        assert!(luck.1 > 0.0 && luck.0.abs() < 3.0 * luck.1, "{}: luck {luck:?}", bot.name());
        accuracy
    });
    for pair in accuracies.windows(2) {
        let (gap, error) = (pair[0].0 - pair[1].0, pair[0].1.hypot(pair[1].1));
        assert!(gap > 2.0 * error && gap > 5.0, "{accuracies:?}");
    }
}

#[test]
fn a_few_short_games_rank_the_bots() {
    compare(&["moves: 4; size: 7x7", "rules: 2; moves: 4; size: 7x7"], 24);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_games_each_rank_the_bots() {
    compare(&["rules: 1", "rules: 2"], 200);
}
