//! Choosing a good move to suggest.

use crate::layers::engine::{Cells, Goal, Position};

/// The legal swap that visibly does most: tiles cleared, specials made and goals advanced. The
/// first cell is the tile to move.
pub fn hint(position: &Position) -> Option<(usize, usize)> {
    let board = position.board();
    let cols = board.grid().cols();
    let unmet = position.goals().iter().filter(|&&goal| position.left(goal) > 0);
    let wanted = unmet.fold(Cells::NONE, |wanted, &goal| {
        wanted
            | match goal {
                Goal::Collect { kind, .. } => board.of_kind(kind),
                Goal::Acorns => {
                    let below = |acorn| (acorn..board.grid().area()).step_by(cols);
                    board.acorns().iter().flat_map(below).collect()
                }
                _ => goal.obstacles(board).unwrap_or_default(),
            }
    });
    let rated = position.legal_swaps().iter().filter_map(|(a, b)| {
        let wave = position.preview(a, b)?;
        let worth = wave.cells().len() + 4 * wave.created.len() + 3 * (wave.cells() & wanted).len();
        Some((worth, if wave.cells().contains(b) { (a, b) } else { (b, a) }))
    });
    // Of equals the last wins, which is the lowest: more falls there, so cascades are likelier.
    rated.max_by_key(|&(worth, _)| worth).map(|(_, swap)| swap)
}
