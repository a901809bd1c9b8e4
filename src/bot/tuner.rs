//! Finds the moves and star marks that give a bot a win rate.

use super::{Tally, Trial};
use crate::layers::engine::{Goal, Level};

/// The move limits that are tried in turn, until one lets the bot win often enough.
const LIMITS: [u32; 3] = [60, 250, 1000];
/// The thousandths of the bot's wins that fall short of the second star, and of the third.
const BELOW_MARKS: [u64; 2] = [400, 800];

/// What [`tune`] or [`tune_goals`](super::tune_goals) proposes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The move limit.
    pub moves: u32,
    /// The goals.
    pub goals: Vec<Goal>,
    /// The scores for the second and the third star.
    pub star_marks: [u64; 2],
    /// The bot's win rate with those. Moves and counts are whole, so it is only near its aim.
    pub win_rate: f64,
    /// Its 95% interval.
    pub win_rate_interval: [f64; 2],
}

impl Tuning {
    /// With fewer moves than this, one cascade decides a game.
    pub const FEWEST_MOVES: u32 = 12;
    /// How far a win rate may be from its aim, and still count as a hit.
    pub const TOLERANCE: f64 = 0.08;

    /// A level's target, from 0 to 1.
    pub fn aim_of(level: &Level) -> Option<f64> {
        level.target.map(|percent| f64::from(percent) / 100.0)
    }

    /// The target that stands for an aim.
    pub fn percent(aim: f64) -> u8 {
        (aim * 100.0).round().clamp(1.0, 100.0) as u8
    }

    /// Gives a level these moves, goals and star marks.
    pub fn apply(&self, level: &mut Level) {
        (level.moves, level.star_marks) = (Some(self.moves), Some(self.star_marks));
        level.goals.clone_from(&self.goals);
    }

    /// Whether the win rate is within the [`TOLERANCE`](Self::TOLERANCE) of `aim`.
    pub fn hits(&self, aim: f64) -> bool {
        (self.win_rate - aim).abs() <= Self::TOLERANCE
    }

    /// A level's numbers, with the star marks that its games suggest, if any was won.
    pub(crate) fn of(level: &Level, tally: &Tally) -> Option<Self> {
        let [second, third] = BELOW_MARKS.map(|below| tally.winning_scores.quantile(below));
        Some(Self {
            moves: level.moves?,
            goals: level.goals.clone(),
            star_marks: [second?, third?].map(rounded),
            win_rate: tally.win_rate(),
            win_rate_interval: tally.win_rate_interval(),
        })
    }
}

/// Why a level cannot be tuned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Untunable {
    /// It has no goals, so it cannot be won.
    NoGoals,
    /// Its goals were to be tuned, and none of them has a count.
    NoCounts,
    /// The bot wins too seldom.
    OutOfReach {
        /// The move limit that was tried last.
        moves: u32,
        /// The win rate with that limit.
        win_rate: f64,
    },
}

/// Finds the move limit that brings the trial's bot nearest to `win_rate`, which is from 0 to 1.
/// About three in five of its wins then get the second star, and one in five the third.
///
/// `run` plays one batch, of as many games as it likes, and is called two to four times.
///
/// ```
/// use tilefall::v2::bot::{Bot, Trial, tune};
/// use tilefall::v2::engine::{Goal, Level};
///
/// let mut level = Level::default();
/// level.goals.push(Goal::Collect { kind: 1, count: 40 });
/// let trial = Trial::new(level, Bot::Greedy, 1).unwrap();
/// let tuning = tune(&trial, 0.5, |batch| batch.run(0..100)).unwrap();
/// assert!((tuning.win_rate - 0.5).abs() < 0.1);
/// ```
pub fn tune(
    trial: &Trial,
    win_rate: f64,
    mut run: impl FnMut(&Trial) -> Tally,
) -> Result<Tuning, Untunable> {
    if trial.level().goals.is_empty() {
        return Err(Untunable::NoGoals);
    }
    let moves = find_moves(trial, win_rate, &mut run)?;
    // Unused moves score, so the marks need games with the real limit.
    let limited = trial.with_moves(moves);
    Tuning::of(limited.level(), &run(&limited))
        .ok_or(Untunable::OutOfReach { moves, win_rate: 0.0 })
}

/// One batch with a generous limit gives the win rate of every smaller one.
fn find_moves(
    trial: &Trial,
    wanted: f64,
    run: &mut impl FnMut(&Trial) -> Tally,
) -> Result<u32, Untunable> {
    let mut reached = 0.0;
    for limit in LIMITS {
        let tally = run(&trial.with_moves(limit));
        match tally.moves_for(wanted) {
            Some(moves) => return Ok(moves),
            None => reached = tally.win_rate(),
        }
    }
    Err(Untunable::OutOfReach { moves: LIMITS[LIMITS.len() - 1], win_rate: reached })
}

/// A mark that reads well. Rounding down keeps it within reach.
fn rounded(score: u64) -> u64 {
    let step = if score < 2000 { 10 } else { 100 };
    (score / step * step).max(1)
}
