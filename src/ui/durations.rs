//! How long each step of a turn is shown, at normal speed.

use super::routes;
use crate::layers::engine::{Action, Board, RuleSet, Step, Verb};

pub const SWAP_MS: u32 = 180;
/// How long a cleared tile takes to go.
pub const POP_MS: u32 = 110;
const BLAST_MS: u32 = 330;
const SHUFFLE_MS: u32 = 700;

/// The milliseconds for a step on `board`. Each later `wave` of a cascade is a little quicker.
pub fn of(step: &Step, board: &Board, wave: u32) -> u32 {
    let paced = |ms: u32| ms * (114 - 7 * wave.clamp(2, 7)) / 100;
    match step {
        Step::Act(Action::Swap(..)) => SWAP_MS,
        Step::Act(Action::Switch(..) | Action::Hammer(_)) => 300,
        Step::Clear(wave) if !wave.blasts.is_empty() || !wave.departed().is_empty() => {
            paced(BLAST_MS)
        }
        Step::Clear(wave) if !wave.created.is_empty() => 2 * POP_MS,
        Step::Clear(_) => POP_MS,
        Step::Settle { falls, spawned } if !routes::are_straight(board, falls, spawned) => {
            paced((160 + 45 * routes::longest(falls, spawned)).min(620))
        }
        Step::Settle { falls, spawned } => {
            let drops = falls.iter().map(|fall| fall.path.len() - 1);
            let longest = drops.chain(spawned.iter().map(|new| new.path.len())).fold(0, usize::max);
            // Under rules 2 tiles gather speed from rest, and set out one after another.
            let weight = if board.rule_set() == RuleSet::First { 0 } else { 60 };
            paced((140 + 20 * longest as u32).clamp(180, 250) + weight).max(150)
        }
        Step::Change(change) if !matches!(change.verb, Verb::Place(_)) => 0,
        Step::Change(_) | Step::Carry(..) => 300,
        Step::Shuffle(_) | Step::Finale => SHUFFLE_MS,
        Step::Bonus(1..) if board.rule_set() != RuleSet::First => 1100,
        Step::Bonus(1..) => SHUFFLE_MS,
        Step::End(_) => 350,
        Step::Act(_) | Step::Bonus(_) => 0,
    }
}
