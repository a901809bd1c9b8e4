//! The bot that looks ahead. It plays each swap out against refills that it samples itself, drops
//! the worse half of the swaps, and samples the rest again until one is left.

use std::cmp::Reverse;

use super::{choices, worth};
use crate::engine::{Action, Position, Rng, Status};

/// The turns that are sampled in each round. A count, unlike a time, gives the same choice on
/// every machine.
const TURNS_A_ROUND: usize = 160;
/// More than any difference between two positions that one move can make.
const WIN: i64 = 1 << 32;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<(usize, usize)> {
    let mut candidates: Vec<_> = choices(position).map(|swap| (swap, 0i128)).collect();
    while candidates.len() > 1 {
        for _ in 0..TURNS_A_ROUND.div_ceil(candidates.len()) {
            for (swap, total) in &mut candidates {
                *total += i128::from(sample(position, *swap, rng));
            }
        }
        candidates.sort_by_key(|&(_, total)| Reverse(total));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|&(swap, _)| swap)
}

/// What one way for the swap to turn out is worth.
fn sample(position: &Position, (from, to): (usize, usize), rng: &mut Rng) -> i64 {
    let mut next = position.clone();
    let played = next.play(Action::Swap(from, to), rng, None);
    debug_assert!(played.is_ok());
    let gain = (next.score() - position.score()) as i64 * worth::of_point(position);
    let outlook = match next.status() {
        Status::Won => return WIN + gain,
        Status::Playing => prospects(&next),
        Status::Lost | Status::Finished => 0,
    };
    gain + outlook - worth::burden(next.board(), next.goals(), |goal| next.left(goal))
}

/// What the specials on the board promise, alone and side by side.
fn prospects(position: &Position) -> i64 {
    let board = position.board();
    let specials = board.specials() & board.open();
    let paired = specials & board.grid().around(specials);
    let promise = |cell| {
        let alone = board.tile(cell).special().map_or(0, worth::of_special);
        if paired.contains(cell) { 2 * alone } else { alone }
    };
    specials.iter().map(promise).sum()
}
