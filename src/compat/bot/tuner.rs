//! Finds the moves and star marks that give a bot a win rate.

use super::{Tally, Trial};
use crate::layers::bot as layer;

/// What [`tune`] proposes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// The move limit.
    pub moves: u32,
    /// The scores for the second and the third star.
    pub star_marks: [u64; 2],
    /// The bot's win rate with those moves.
    pub win_rate: f64,
    /// Its 95% interval.
    pub win_rate_interval: [f64; 2],
}

/// Why a level cannot be tuned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untunable {
    /// It has no goals, so it cannot be won.
    NoGoals,
    /// The bot wins too seldom.
    OutOfReach {
        /// The move limit that was tried last.
        moves: u32,
        /// The win rate with that limit.
        win_rate: f64,
    },
}

/// Finds the move limit that brings the trial's bot nearest to `win_rate`. See
/// [`v2::bot::tune`](layer::tune).
pub fn tune(
    trial: &Trial,
    win_rate: f64,
    mut run: impl FnMut(&Trial) -> Tally,
) -> Result<Tuning, Untunable> {
    let run = |batch: &layer::Trial| run(&Trial::from_layer(batch.clone())).to_layer();
    match layer::tune(&trial.inner, win_rate, run) {
        Ok(layer::Tuning { moves, star_marks, win_rate, win_rate_interval, .. }) => {
            Ok(Tuning { moves, star_marks, win_rate, win_rate_interval })
        }
        Err(layer::Untunable::NoGoals | layer::Untunable::NoCounts) => Err(Untunable::NoGoals),
        Err(layer::Untunable::OutOfReach { moves, win_rate }) => {
            Err(Untunable::OutOfReach { moves, win_rate })
        }
    }
}
