use tilefall::internals::bot::{Bar, Bot, Histogram, Tally};
use tilefall::internals::engine::{Rng, Status};

use super::{MIXED, trial};

fn histogram(values: &[u64]) -> Histogram {
    let mut histogram = Histogram::default();
    values.iter().for_each(|&value| histogram.add(value));
    histogram
}

#[test]
fn a_tally_agrees_with_its_games() {
    let trial = trial(MIXED, Bot::Greedy, 1);
    let (tally, games) = (trial.run(0..100), (0..100).map(|n| trial.play(n)).collect::<Vec<_>>());
    let positions = || games.iter().map(|game| &game.position);

    assert!((1..100).contains(&tally.wins), "the level must be both won and lost");
    assert_eq!(tally.wins as usize, positions().filter(|p| p.status() == Status::Won).count());
    assert_eq!(tally.turns, games.iter().map(|game| u64::from(game.turns)).sum::<u64>());
    assert_eq!(tally.mean_score(), positions().map(|p| p.score()).sum::<u64>() as f64 / 100.0);
    for (stars, &count) in (0..).zip(&tally.stars) {
        assert_eq!(count as usize, positions().filter(|p| p.stars() == stars).count());
    }
    for (&goal, &count) in trial.level().goals.iter().zip(&tally.unmet) {
        assert_eq!(count as usize, positions().filter(|p| p.left(goal) > 0).count());
    }
    assert_eq!(tally.unmet.iter().max(), tally.hardest_goal().map(|goal| &tally.unmet[goal]));
}

#[test]
fn slices_merge_to_the_same_tally_in_any_order() {
    let trial = trial(MIXED, Bot::Greedy, 2);
    let mut merged = Tally::default();
    for slice in [31..60, 0..1, 7..7, 7..31, 1..7] {
        merged.merge(&trial.run(slice));
    }
    assert_eq!(merged, trial.run(0..60));
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |wins, games| {
        let mut tally = Tally::default();
        (tally.wins, tally.games) = (wins, games);
        tally.win_rate_interval().map(|bound| (bound * 1e4).round() / 1e4)
    };
    assert_eq!(interval(50, 100), [0.4038, 0.5962]);
    assert_eq!(interval(0, 20), [0.0, 0.1611]);
    assert_eq!(interval(20, 20), [0.8389, 1.0]);
    assert_eq!(interval(0, 0), [0.0, 1.0]);
}

#[test]
fn a_histogram_of_any_spread_merges_and_draws_without_loss() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed, 0);
        let scale = 7u64.pow(rng.below(15) as u32);
        let values: Vec<_> = (0..=rng.below(400)).map(|_| rng.below(3000) as u64 * scale).collect();
        let (first, second) = values.split_at(rng.below(values.len()));
        let mut merged = histogram(second);
        merged.merge(&histogram(first));
        assert_eq!(merged, histogram(&values));

        let bars = merged.bars(12);
        assert!(bars.len() <= 12);
        assert!(bars.windows(2).all(|pair| pair[0].values.end == pair[1].values.start));
        assert_eq!(bars.iter().map(|bar| bar.count).sum::<u64>(), values.len() as u64);
        for Bar { values: range, count } in bars {
            assert_eq!(values.iter().filter(|value| range.contains(value)).count() as u64, count);
        }
    }
}

#[test]
fn an_outlier_widens_the_last_bar_and_not_the_rest() {
    let values: Vec<_> = (0..1000).chain([90_000]).collect();
    let bars = histogram(&values).bars(10);
    assert_eq!(bars[0], Bar { values: 0..100, count: 100 });
    assert_eq!(bars[9], Bar { values: 900..90_100, count: 101 });
}

#[test]
fn quantiles_are_exact_for_small_values() {
    let tenths = histogram(&[9, 1, 8, 2, 7, 3, 6, 4, 5, 10]);
    assert_eq!([0, 400, 401, 1000].map(|share| tenths.quantile(share).unwrap()), [1, 4, 5, 10]);
    assert_eq!(Histogram::default().quantile(500), None);
    assert_eq!(Histogram::default().bars(10), []);
}
