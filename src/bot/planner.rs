//! The bot that looks ahead, over refills that it samples itself.
//!
//! It plays each move out, drops the worse half, and samples the rest again until a short list is
//! left. Those few it follows one move further. Its budget is a count of samples, which, unlike a
//! time, gives the same choice on every machine.

use std::cmp::Reverse;

use super::{choices, pursuit, worth};
use crate::layers::engine::{Action, Ending, Position, Rng, RuleSet, Status};

/// The samples that the moves still in the running share in each round.
const SAMPLES_A_ROUND: usize = 120;
const SHORT_LIST: usize = 4;
/// The samples of two moves that each move on the short list gets.
const DEEP_SAMPLES: usize = 14;

/// A board with more swaps offers better ones.
const LEGAL_SWAP: i64 = 100;
/// With fewer moves left than this, specials that are still unfired lose their worth.
const MOVES_TO_FIRE: u32 = 5;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<Action> {
    let mut ranked: Vec<_> = choices(position).map(|action| (action, 0)).collect();
    while ranked.len() > SHORT_LIST {
        let samples = SAMPLES_A_ROUND.div_ceil(ranked.len());
        rank(&mut ranked, |action| (0..samples).map(|_| sample(position, action, 1, rng)).sum());
        ranked.truncate(ranked.len().div_ceil(2).max(SHORT_LIST));
    }
    if ranked.len() > 1 {
        rank(&mut ranked, |action| {
            (0..DEEP_SAMPLES).map(|_| sample(position, action, 2, rng)).sum()
        });
    }
    ranked.first().map(|&(action, _)| action)
}

/// Adds to each move's total, and puts the best first.
fn rank(actions: &mut [(Action, i128)], mut more: impl FnMut(Action) -> i128) {
    actions.iter_mut().for_each(|(action, total)| *total += more(*action));
    actions.sort_by_key(|&(_, total)| Reverse(total));
}

/// What one way for a move to turn out is worth, `moves` moves ahead.
fn sample(position: &Position, action: Action, moves: u32, rng: &mut Rng) -> i128 {
    let mut next = position.clone();
    let played = next.play(action, rng, None);
    debug_assert!(played.is_ok());
    let burden = || {
        let steps = worth::steps_left(next.board(), next.goals(), |goal| next.left(goal));
        worth::burden(next.board(), steps)
    };
    let outlook = match next.status() {
        // A win now is better than one a move later.
        Status::Won => (worth::WIN * i64::from(moves)).into(),
        Status::Playing if moves > 1 => {
            choices(&next).map(|action| sample(&next, action, moves - 1, rng)).max().unwrap_or(0)
        }
        Status::Playing => (prospects(&next) - burden()).into(),
        _ if next.ending() == Some(Ending::Timer) => (-worth::EARLY_LOSS - burden()).into(),
        Status::Lost | Status::Finished => (-burden()).into(),
    };
    i128::from(next.score() - position.score()) * i128::from(worth::of_point(position)) + outlook
}

/// What a board promises for the moves to come.
fn prospects(position: &Position) -> i64 {
    let board = position.board();
    let specials = board.specials() & board.open();
    let held: i64 = specials.iter().map(|cell| worth::of_special(board.tile(cell))).sum();
    let time = position.moves_left().map_or(MOVES_TO_FIRE, |moves| moves.min(MOVES_TO_FIRE));
    // Its choices under rules 1 are released, and so stay as they are.
    let (pairs, burial) = match board.rule_set() {
        RuleSet::First => (0, 0),
        _ => (pursuit::pairs(position), pursuit::burial(position)),
    };
    (held + pairs) * i64::from(time) / i64::from(MOVES_TO_FIRE) - burial
        + position.legal_swaps().len() as i64 * LEGAL_SWAP
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layers::engine::{Element, Piece};

    #[test]
    fn prospects_fall_with_a_buried_goal_and_rise_with_a_pair() {
        let beyond_swaps = |pieces: &[(usize, Piece)]| {
            let position = pursuit::tests::with(pieces);
            prospects(&position) - position.legal_swaps().len() as i64 * LEGAL_SWAP
        };
        let crate_at = |cell| beyond_swaps(&[(cell, Element::Crate.into())]);
        assert!(crate_at(0) < crate_at(3));
        let bombs =
            |cells: [usize; 2]| beyond_swaps(&cells.map(|cell| (cell, Element::Bomb.into())));
        assert!(bombs([9, 10]) > bombs([9, 18]));
    }
}
