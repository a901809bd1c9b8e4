//! The bot that takes what it can see: a move's first wave, and nothing that falls after it.

use super::{choices, worth};
use crate::layers::engine::{Action, Board, Cells, Clearing, Goal, Position, Rng};

/// Clearing the tiles beside a target breaks ties, as a person keeps to where the work is.
const NEAR_TARGET: i64 = 15;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<Action> {
    let board = position.board();
    let targets = worth::targets(board, position.goals());
    let near = targets | board.grid().around(targets);
    let (mut best, mut best_worth, mut equals) = (None, i64::MIN, 0);
    let mut tried = board.clone();
    for action in choices(position) {
        tried.exchange_for(action);
        let worth = visible_worth(position, &tried, action, near);
        tried.exchange_for(action);
        let Some(worth) = worth else { continue };
        if worth > best_worth {
            (best_worth, equals) = (worth, 0);
        }
        if worth == best_worth {
            // Each of the equally good moves ends up as likely as the others.
            equals += 1;
            best = if rng.below(equals) == 0 { Some(action) } else { best };
        }
    }
    best
}

/// `before` is the board once the action has moved its tiles.
fn visible_worth(position: &Position, before: &Board, action: Action, near: Cells) -> Option<i64> {
    let clearing = position.first_wave(before, action)?;
    let gain = clearing.points() as i64 * worth::of_point(position)
        + clearing.created.iter().map(|&(_, tile)| worth::of_special(tile)).sum::<i64>()
        + (clearing.cleared & near).len() as i64 * NEAR_TARGET;

    let cleared = after_wave(position, before, &clearing);
    let after = cleared.as_deref().unwrap_or(before);
    let lacking =
        |goal: Goal| position.left(goal).saturating_sub(goal.gains(&clearing, before).len() as u64);
    let steps = worth::steps_left(after, position.goals(), lacking);
    let short = |&goal| matches!(goal, Goal::Points(_)) && position.left(goal) > clearing.points();
    let wins = steps == 0 && !position.goals().is_empty() && !position.goals().iter().any(short);
    Some(gain + if wins { worth::WIN } else { -worth::burden(after, steps) })
}

/// The board that a wave leaves, unless it would be worth the same as the one before.
fn after_wave(position: &Position, before: &Board, clearing: &Clearing) -> Option<Box<Board>> {
    // What has to reach the bottom is judged by where it falls to.
    let mut named = position.goals().iter().filter_map(|goal| goal.element());
    let falls_count = named.any(|element| element.mechanic().leaving.is_some());
    if clearing.changes.is_empty() && !falls_count && !position.goals().contains(&Goal::Clear) {
        return None;
    }
    let mut after = Box::new(before.clone());
    after.clear(clearing);
    if falls_count {
        after.settle(false, None);
    }
    Some(after)
}
