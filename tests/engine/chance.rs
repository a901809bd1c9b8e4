//! What chance does in the long run: the scores of random play, and the four refills.

use std::collections::BTreeSet;

use tilefall::internals::engine::{Element, Rng, Spawn, Step};
use tilefall::internals::format::level;

use crate::{random_swap, start};

/// The mean final score of 30 random moves, and its standard error.
fn mean_score(settings: &str, games: u32) -> (f64, f64) {
    let level = level::read(&format!("specials: off\n{settings}")).unwrap();
    let score = |seed| {
        let (mut position, rng) = (level.start(seed).unwrap(), &mut Rng::new(seed, 1));
        while let Some(swap) = random_swap(&position, rng) {
            position.play(swap, rng, None).unwrap();
        }
        position.score() as f64
    };
    let scores: Vec<_> = (0..games).map(score).collect();
    let games = f64::from(games);
    let mean = scores.iter().sum::<f64>() / games;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (games - 1.0);
    (mean, (variance / games).sqrt())
}

/// The expected means, with their standard errors, come from a separate program for the plain game.
#[test]
fn random_play_scores_what_the_plain_game_should() {
    for (settings, expected, expected_error) in [
        ("size: 8x8\nkinds: 5", 3437.0, 9.0),
        ("size: 8x8\nkinds: 4", 8436.0, 34.0),
        ("size: 8x8\nkinds: 6", 2172.0, 5.0),
        ("size: 6x9\nkinds: 5", 2885.0, 10.0),
    ] {
        let (mean, error) = mean_score(settings, 10_000);
        println!("{settings:?}: {mean:.0} ± {error:.0}");
        assert!((mean - expected).abs() < 3.0 * error.hypot(expected_error), "{settings}: {mean}");
    }
}

/// Each kind's share of the tiles that come in during the first wave of many games, and how many
/// of those tiles land in a run.
fn first_refills(text: &str) -> (Vec<f64>, usize) {
    let level = level::read(text).unwrap();
    let (mut counts, mut in_runs) = (vec![0.0; level.rules.kinds.into()], 0);
    for seed in 0..4000 {
        let (mut position, rng) = (level.start(seed).unwrap(), &mut Rng::new(seed, 1));
        let (swap, mut steps) = (random_swap(&position, rng).unwrap(), Vec::new());
        position.clone().play(swap, rng, Some(&mut steps)).unwrap();
        steps[..3].iter().for_each(|step| position.apply(step));
        let Step::Settle { spawned, .. } = &steps[2] else { panic!("{steps:?}") };
        for &Spawn { cell, tile, .. } in spawned {
            counts[usize::from(tile.kind()) - 1] += 1.0;
            in_runs += usize::from(position.board().matched().contains(cell));
        }
    }
    let total: f64 = counts.iter().sum();
    (counts.iter().map(|count| count / total).collect(), in_runs)
}

fn assert_shares(found: &[f64], weights: &[f64]) {
    let total: f64 = weights.iter().sum();
    assert_eq!(found.len(), weights.len());
    for (share, weight) in found.iter().zip(weights) {
        assert!((share - weight / total).abs() < 0.015, "{found:?}");
    }
}

#[test]
fn a_uniform_refill_favours_no_kind_and_may_match_at_once() {
    let (shares, in_runs) = first_refills("refill: uniform");
    assert_shares(&shares, &[1.0; 5]);
    assert!(in_runs > 500, "{in_runs}");
}

#[test]
fn a_weighted_refill_follows_its_weights() {
    assert_shares(&first_refills("refill: weighted 3 1 1 1 4").0, &[3.0, 1.0, 1.0, 1.0, 4.0]);
}

#[test]
fn a_balanced_refill_favours_the_kinds_that_are_rarest() {
    // The only swap clears the greens and leaves 7 red, 6 blue and no other tile but 1 yellow.
    let board = "kinds: 4\n3 3 4 3 x\nx x x x x\n1l 2l 1l 2l 1l\n2l 1l 2l 1l 2l\n1l 2l 1l x x";
    let (shares, _) = first_refills(&format!("refill: balanced\n{board}"));
    let [red, blue, green, yellow] = shares[..] else { panic!("{shares:?}") };
    assert!(red < blue && blue * 2.0 < yellow && yellow < green, "{shares:?}");
}

#[test]
fn a_calm_refill_favours_no_kind_and_never_lands_in_a_run() {
    let (shares, in_runs) = first_refills("refill: calm");
    assert_shares(&shares, &[1.0; 5]);
    assert_eq!(in_runs, 0);
}

#[test]
fn each_seed_deals_its_own_board() {
    let board = |seed| start("", seed).position().board().tiles().to_vec();
    assert_eq!((0..500).map(board).collect::<BTreeSet<_>>().len(), 500);
}

#[test]
fn the_seed_chooses_where_moss_grows() {
    let grown = |seed| {
        let mut game = start("refill: calm\n1 1 2 1\n4 5 6 4\n5 6 4 5\n6 m 5 6\n4 5 6 4", seed);
        let swap = random_swap(game.position(), &mut Rng::new(0, 0)).unwrap();
        game.play(swap).unwrap();
        game.position().board().cells(Element::Moss)
    };
    let cells: BTreeSet<_> = (0..50).flat_map(grown).collect();
    assert_eq!(Vec::from_iter(cells), [9, 12, 13, 14, 17]);
}
