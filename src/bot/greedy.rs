//! The bot that takes what it can see: a swap's first wave, and nothing that falls after it.

use super::{choices, worth};
use crate::layers::engine::{Cells, Goal, Position, Rng};

/// Stirring the tiles beside a target breaks ties, as a person keeps to where the work is.
const NEAR_TARGET: i64 = 15;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<(usize, usize)> {
    let board = position.board();
    let targets = worth::targets(board, position.goals());
    let near = targets | board.grid().around(targets);
    let (mut best, mut best_worth, mut equals) = (None, i64::MIN, 0);
    for swap in choices(position) {
        let Some(worth) = visible_worth(position, swap, near) else { continue };
        if worth > best_worth {
            (best_worth, equals) = (worth, 0);
        }
        if worth == best_worth {
            // Each of the equally good swaps ends up as likely as the others.
            equals += 1;
            best = if rng.below(equals) == 0 { Some(swap) } else { best };
        }
    }
    best
}

fn visible_worth(position: &Position, (from, to): (usize, usize), near: Cells) -> Option<i64> {
    let clearing = position.preview(from, to)?;
    let made = clearing.created.iter().filter_map(|(_, tile)| tile.special());
    let gain = clearing.points() as i64 * worth::of_point(position)
        + made.map(worth::of_special).sum::<i64>()
        + (clearing.cleared & near).len() as i64 * NEAR_TARGET;

    let mut before = position.board().clone();
    before.swap(from, to);
    let mut after = before.clone();
    after.clear(&clearing);
    if position.goals().contains(&Goal::Acorns) {
        after.collapse(None);
    }
    let tiles_left = |goal| {
        let Goal::Collect { kind, .. } = goal else { return 0 };
        position.left(goal).saturating_sub((clearing.cleared & before.of_kind(kind)).len() as u64)
    };
    let steps = worth::steps_left(&after, position.goals(), tiles_left);
    let short = |&goal| matches!(goal, Goal::Points(_)) && position.left(goal) > clearing.points();
    let wins = steps == 0 && !position.goals().is_empty() && !position.goals().iter().any(short);
    Some(gain + if wins { worth::WIN } else { -worth::burden(&after, steps) })
}
