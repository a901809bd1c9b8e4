//! Choosing a good move to suggest.

use crate::layers::engine::{Action, Cells, Position};

/// The legal move that visibly does most: tiles cleared, specials made and goals advanced. The
/// first cell of a swap is the tile to move.
pub fn hint(position: &Position) -> Option<Action> {
    best_of(position, &|_| true)
}

/// As [`hint`], among the moves that are `allowed`.
pub(super) fn best_of(position: &Position, allowed: &dyn Fn(Action) -> bool) -> Option<Action> {
    let unmet = position.goals().iter().filter(|&&goal| position.left(goal) > 0);
    let wanted = unmet.fold(Cells::NONE, |wanted, goal| wanted | goal.wanted(position.board()));
    let swaps = position.legal_swaps().iter().map(|(a, b)| Action::Swap(a, b));
    let moves = swaps.chain(position.legal_fires().iter().map(Action::Fire));
    let rated = moves.filter(|&action| allowed(action)).filter_map(|action| {
        let wave = position.preview(action)?;
        let worth = wave.cells().len() + 4 * wave.created.len() + 3 * (wave.cells() & wanted).len();
        Some(match action {
            Action::Swap(a, b) if !wave.cells().contains(b) => (worth, Action::Swap(b, a)),
            _ => (worth, action),
        })
    });
    // Of equals the last wins, which is the lowest: more falls there, so cascades are likelier.
    rated.max_by_key(|&(worth, _)| worth).map(|(_, action)| action)
}
