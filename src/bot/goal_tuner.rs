//! Finds the goals that give a bot a win rate with the moves that a level has.

use super::tuner::{Tuning, Untunable};
use super::{Tally, Trial};
use crate::layers::engine::Goal;

/// The goals as they stand. Their counts grow and shrink together, in such parts.
const WHOLE: u64 = 1 << 12;
/// The most that a count may grow, in the same parts.
const MOST: u64 = WHOLE << 12;
/// A search ends once a batch is this near to the win rate.
const NEAR_ENOUGH: f64 = 0.01;

/// Scales the goals that have a count, so that the trial's bot comes nearest to `win_rate`.
///
/// `run` plays one batch, of as many games as it likes, and is called about ten times.
pub fn tune_goals(
    trial: &Trial,
    win_rate: f64,
    mut run: impl FnMut(&Trial) -> Tally,
) -> Result<Tuning, Untunable> {
    let goals = &trial.level().goals;
    if goals.iter().all(|goal| goal.amount().is_none()) {
        return Err(if goals.is_empty() { Untunable::NoGoals } else { Untunable::NoCounts });
    }
    let mut tried: Vec<(Trial, Tally)> = Vec::new();
    let mut rate_at = |scale| {
        let goals: Vec<_> = goals.iter().map(|&goal| scaled(goal, scale)).collect();
        if let Some((_, tally)) = tried.iter().find(|(trial, _)| trial.level().goals == goals) {
            return tally.win_rate();
        }
        // A level that asks for more than its board can give is refused, and so never won.
        let Ok(trial) = trial.changed(|level| level.goals = goals) else { return 0.0 };
        let tally = run(&trial);
        let rate = tally.win_rate();
        tried.push((trial, tally));
        rate
    };

    let (mut too_easy, mut too_hard, mut scale) = (0, None, WHOLE);
    while scale > too_easy && scale <= MOST {
        match rate_at(scale) {
            rate if (rate - win_rate).abs() <= NEAR_ENOUGH => break,
            rate if rate > win_rate => too_easy = scale,
            _ => too_hard = Some(scale),
        }
        scale = too_hard.map_or(2 * scale, |too_hard| too_easy.midpoint(too_hard));
    }

    let most_won = tried.iter().map(|(_, tally)| tally.win_rate()).fold(0.0, f64::max);
    let out_of_reach =
        Untunable::OutOfReach { moves: trial.level().moves.unwrap_or(0), win_rate: most_won };
    let miss = |(_, tally): &&(Trial, Tally)| (tally.win_rate() - win_rate).abs();
    let nearest = tried.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let reached = nearest.filter(|_| most_won >= win_rate - Tuning::TOLERANCE);
    reached.and_then(|(trial, tally)| Tuning::of(trial.level(), tally)).ok_or(out_of_reach)
}

fn scaled(goal: Goal, scale: u64) -> Goal {
    let times = |count: u64| (count.saturating_mul(scale).saturating_add(WHOLE / 2) / WHOLE).max(1);
    match goal {
        _ if scale == WHOLE => goal,
        // Points come in tens, and read better in fifties.
        Goal::Points(points) => Goal::Points(times(points).next_multiple_of(50)),
        _ => goal.amount().map_or(goal, |count| goal.with_amount(times(count))),
    }
}
