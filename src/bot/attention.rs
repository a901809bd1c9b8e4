//! The bots that overlook moves. They notice some, and take the one that seems best.

use super::sight::{Sight, survey};
use crate::layers::engine::{Action, Cells, Position, Rng};

/// How well a bot sees and judges. Each chance is in percent, and is one more way for a move to be
/// noticed.
pub(super) struct Attention {
    /// The chance to notice any move.
    anywhere: usize,
    /// The chance to notice one that clears where the last move changed the board.
    near_change: usize,
    /// The chance to notice one that works on a goal.
    near_goal: usize,
    /// The chance to notice one that makes a special or sets one off.
    special: usize,
    /// The most by which a move's worth is misjudged, where a hit towards a goal is 600.
    noise: usize,
}

pub(super) const NOVICE: Attention =
    Attention { anywhere: 10, near_change: 20, near_goal: 10, special: 15, noise: 1800 };
pub(super) const CASUAL: Attention =
    Attention { anywhere: 20, near_change: 25, near_goal: 30, special: 40, noise: 700 };

impl Attention {
    /// `changed` holds the cells that look different since the last move.
    pub fn choose(&self, position: &Position, changed: Cells, rng: &mut Rng) -> Option<Action> {
        loop {
            let (mut best, mut has_moves) = (None, false);
            survey(position, |sight| {
                has_moves = true;
                if self.notices(&sight, changed, rng) {
                    let seems = sight.worth() + self.error(rng);
                    best = best.filter(|&(_, most)| most >= seems).or(Some((sight.action, seems)));
                }
            });
            // Someone who has seen no move looks again.
            if best.is_some() || !has_moves {
                return best.map(|(action, _)| action);
            }
        }
    }

    fn notices(&self, sight: &Sight, changed: Cells, rng: &mut Rng) -> bool {
        let cues = [
            (true, self.anywhere),
            (sight.wave.cleared.meets(changed), self.near_change),
            (sight.is_near_goal(), self.near_goal),
            (sight.is_special(), self.special),
        ];
        cues.into_iter().any(|(holds, chance)| holds && rng.below(100) < chance)
    }

    /// The difference of two draws, so that small errors are commoner than large ones.
    fn error(&self, rng: &mut Rng) -> i64 {
        rng.below(self.noise) as i64 - rng.below(self.noise) as i64
    }
}
