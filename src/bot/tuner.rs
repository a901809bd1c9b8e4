//! Finds the moves and star marks that give a bot a win rate.

use super::{Tally, Trial};

/// The move limits that are tried in turn, until one lets the bot win often enough.
const LIMITS: [u32; 3] = [60, 250, 1000];
/// The thousandths of the bot's wins that fall short of the second star, and of the third.
const BELOW_MARKS: [u64; 2] = [400, 800];

/// What [`tune`] proposes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The move limit.
    pub moves: u32,
    /// The scores for the second and the third star.
    pub star_marks: [u64; 2],
    /// The bot's win rate with those moves. Moves are whole, so it is only near the one asked for.
    pub win_rate: f64,
    /// Its 95% interval.
    pub win_rate_interval: [f64; 2],
}

/// Why a level cannot be tuned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    let tally = run(&trial.with_moves(moves));
    let [Some(second), Some(third)] = BELOW_MARKS.map(|below| tally.winning_scores.quantile(below))
    else {
        return Err(Untunable::OutOfReach { moves, win_rate: 0.0 });
    };
    Ok(Tuning {
        moves,
        star_marks: [second, third].map(rounded),
        win_rate: tally.win_rate(),
        win_rate_interval: tally.win_rate_interval(),
    })
}

/// A game won on its 17th swap is won with any limit from 17 up, so one batch with a generous
/// limit gives the win rate of every smaller one.
fn find_moves(
    trial: &Trial,
    wanted: f64,
    run: &mut impl FnMut(&Trial) -> Tally,
) -> Result<u32, Untunable> {
    let mut reached = 0.0;
    for limit in LIMITS {
        let tally = run(&trial.with_moves(limit));
        let mut wins = 0;
        let misses = tally.winning_turns.buckets().map(|(moves, count)| {
            wins += count;
            (moves as u32, (tally.share(wins) - wanted).abs())
        });
        match misses.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((moves, _)) if tally.win_rate() >= wanted => return Ok(moves),
            _ => reached = tally.win_rate(),
        }
    }
    Err(Untunable::OutOfReach { moves: LIMITS[LIMITS.len() - 1], win_rate: reached })
}

/// A mark that reads well. Rounding down keeps it within reach.
fn rounded(score: u64) -> u64 {
    let step = if score < 2000 { 10 } else { 100 };
    (score / step * step).max(1)
}
