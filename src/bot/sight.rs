//! What a move can be seen to do: its first wave, and nothing that falls after it.

use super::{choices, worth};
use crate::layers::engine::{Action, Board, Cells, Clearing, Goal, Position};

/// Clearing the tiles beside a target breaks ties, as a person keeps to where the work is.
const NEAR_TARGET: i64 = 15;

/// One move, tried.
pub(super) struct Sight<'a> {
    pub action: Action,
    pub wave: &'a Clearing,
    position: &'a Position,
    /// The board once the action has moved its tiles.
    before: &'a Board,
    /// The targets of the goals, and the cells around them.
    near: Cells,
}

/// Shows `look` each move that plays differently.
#[inline]
pub(super) fn survey(position: &Position, mut look: impl FnMut(Sight)) {
    let board = position.board();
    let targets = worth::targets(board, position.goals());
    let near = targets | board.grid().around(targets);
    let (mut tried, mut wave) = (board.clone(), Clearing::default());
    for action in choices(position) {
        tried.exchange_for(action);
        if position.first_wave(&tried, action, &mut wave) {
            look(Sight { action, wave: &wave, position, before: &tried, near });
        }
        tried.exchange_for(action);
    }
}

impl Sight<'_> {
    /// Whether it clears at or beside the target of a goal, or a colour that is still wanted.
    pub fn is_near_goal(&self) -> bool {
        let collects = |&goal: &Goal| {
            self.position.left(goal) > 0 && !goal.gains(self.wave, self.before).is_empty()
        };
        self.wave.cleared.meets(self.near) || self.position.goals().iter().any(collects)
    }

    /// Whether it makes a special, or sets one off.
    pub fn is_special(&self) -> bool {
        !self.wave.created.is_empty() || !self.wave.blasts.is_empty()
    }

    #[inline]
    pub fn worth(&self) -> i64 {
        let Self { position, wave, before, near, .. } = *self;
        let gain = wave.points() as i64 * worth::of_point(position)
            + wave.created.iter().map(|&(_, tile)| worth::of_special(tile)).sum::<i64>();
        // Most simulated games have no goal and no obstacle.
        if position.goals().is_empty() && before.obstacles().next().is_none() {
            return gain;
        }
        let gain = gain + (wave.cleared & near).len() as i64 * NEAR_TARGET;

        let cleared = self.after_wave();
        let after = cleared.as_deref().unwrap_or(before);
        let lacking =
            |goal: Goal| position.left(goal).saturating_sub(goal.gains(wave, before).len() as u64);
        let steps = worth::steps_left(after, position.goals(), lacking);
        let short = |&goal| matches!(goal, Goal::Points(_)) && position.left(goal) > wave.points();
        let wins =
            steps == 0 && !position.goals().is_empty() && !position.goals().iter().any(short);
        gain + if wins { worth::WIN } else { -worth::burden(after, steps) }
    }

    /// The board that the wave leaves, unless it would be worth the same as the one before.
    fn after_wave(&self) -> Option<Box<Board>> {
        let goals = self.position.goals();
        // What has to reach the bottom is judged by where it falls to.
        let mut named = goals.iter().filter_map(|goal| goal.element());
        let falls_count = named.any(|element| element.mechanic().leaving.is_some());
        if self.wave.changes.is_empty() && !falls_count && !goals.contains(&Goal::Clear) {
            return None;
        }
        let mut after = Box::new(self.before.clone());
        after.clear(self.wave);
        if falls_count {
            after.settle(false, None);
        }
        Some(after)
    }
}
