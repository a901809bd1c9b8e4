//! The bot that overlooks nothing, and takes the best that it can see.

use super::sight::survey;
use crate::layers::engine::{Action, Position, Rng};

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<Action> {
    let (mut best, mut best_worth, mut equals) = (None, i64::MIN, 0);
    survey(position, |sight| {
        let worth = sight.worth();
        if worth > best_worth {
            (best_worth, equals) = (worth, 0);
        }
        if worth == best_worth {
            // Each of the equally good moves ends up as likely as the others.
            equals += 1;
            best = if rng.below(equals) == 0 { Some(sight.action) } else { best };
        }
    });
    best
}
