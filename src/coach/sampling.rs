//! Weighs a move against the others, over refills that are sampled and never the game's own.
//!
//! One set of samples finds the most promising move. A fresh set then compares it with the played
//! one, so a move that only had luck in the first set makes no mistake of the other.

use super::standing::Scale;
use crate::layers::bot::choices;
use crate::layers::engine::{Action, Position, Rng};

/// The samples that the moves still in the running share in each round.
const SAMPLES_A_ROUND: u32 = 240;
/// The samples that the played move and its rival each get.
const DUEL_SAMPLES: u32 = 320;
/// The samples of the next move that tell what a board is worth.
const BOARD_SAMPLES: u32 = 48;
/// A difference is sure if it is this many standard errors.
const SURE: f64 = 2.5;

/// What the samples say of a move.
pub(super) struct Weighing {
    /// The mean outlook after it.
    pub expected: f64,
    /// A move that is surely better, and by how much.
    pub better: Option<(Action, f64)>,
}

/// The coach's `nth` generator for a position. Nothing but what shows on the board goes into it.
pub(super) fn own_rng(position: &Position, nth: u32) -> Rng {
    stream(position.fingerprint(), nth)
}

fn stream([seed, first]: [u64; 2], nth: u32) -> Rng {
    Rng::new(seed as u32, (first as u32).wrapping_add(nth))
}

pub(super) fn weigh(position: &Position, played: Action, scale: Scale) -> Weighing {
    let print = position.fingerprint();
    // Every move meets the same refills, which takes some noise out of their differences.
    let sample = |action, nth| {
        let rng = &mut stream(print, nth);
        let mut next = position.guessed(rng);
        _ = next.play(action, rng, None);
        scale.outlook(&next, rng)
    };
    let duel = |action| Vec::from_iter((0..DUEL_SAMPLES).map(|nth| sample(action, nth)));
    let own = duel(played);
    let rival = favourite(position, |action, nth| sample(action, DUEL_SAMPLES + nth));
    let better = rival.filter(|&rival| !is_same(position, rival, played)).and_then(|rival| {
        let gains = Vec::from_iter(duel(rival).iter().zip(&own).map(|(its, own)| its - own));
        let gain = mean(&gains);
        let squares = Vec::from_iter(gains.iter().map(|it| (it - gain) * (it - gain)));
        let error = (mean(&squares) / f64::from(DUEL_SAMPLES - 1)).sqrt();
        (gain > SURE * error).then_some((rival, gain))
    });
    Weighing { expected: mean(&own), better }
}

/// The outlook of the board that really came about, to set against [`Weighing::expected`].
pub(super) fn appraise(position: &Position, scale: Scale) -> f64 {
    let sample = |nth| {
        let rng = &mut own_rng(position, nth);
        scale.outlook(&position.guessed(rng), rng)
    };
    mean(&Vec::from_iter((0..BOARD_SAMPLES).map(sample)))
}

/// Samples each move, drops the worse half, and goes on until one is left.
fn favourite(position: &Position, sample: impl Fn(Action, u32) -> f64) -> Option<Action> {
    let mut ranked = Vec::from_iter(choices(position).map(|action| (action, 0.0)));
    let mut used = 0;
    while ranked.len() > 1 {
        let samples = used..used + SAMPLES_A_ROUND.div_ceil(ranked.len() as u32);
        for (action, total) in &mut ranked {
            *total += samples.clone().map(|nth| sample(*action, nth)).sum::<f64>();
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(ranked.len().div_ceil(2));
        used = samples.end;
    }
    ranked.first().map(|&(action, _)| action)
}

/// Whether `played` is `choice`, perhaps from its other end.
pub(super) fn is_same(position: &Position, choice: Action, played: Action) -> bool {
    let is_reversed = matches!(played, Action::Swap(a, b) if choice == Action::Swap(b, a));
    choice == played || is_reversed && choices(position).all(|other| other != played)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
