//! The rules, with no input, output or clock.
//!
//! A [`Level`] is a start that has not been checked. It becomes a [`Position`] through one gate,
//! [`Level::start`], so the rules never meet a bad board. [`Position::play`] settles a whole turn
//! and can record it as [`Step`]s. A [`Game`] adds the seed and the actions so far.
//!
//! `phases` holds the parts of a turn, and names no [`Element`]. What an element does is in its
//! own file in `mechanics`, and where the two rule sets differ is in `rule_sets`.

mod action;
mod board;
mod flaw;
// Only the coach uses it, and the player's module has none.
#[cfg_attr(not(feature = "bundled"), allow(dead_code))]
mod foresight;
mod game;
mod goal;
mod level;
mod mechanics;
mod phases;
mod position;
mod rng;
mod rule_sets;
mod step;

pub use action::{Action, Booster, Boosters, Refusal};
pub use board::{Board, Cells, Change, Direction, Feature, Grid, Mask, Piece, Tile, Verb};
pub use flaw::{Cause, Flaw};
pub use game::Game;
pub use goal::Goal;
pub use level::{Carry, Level};
pub use mechanics::{Count, Element, Goals, Layer, Line, Material, Part, Shape};
pub use phases::{Blast, BlastShape, Clearing, Refill, Swaps};
pub use position::{Ending, Position, Rules, Status};
pub use rng::{Rng, random_seed};
pub use rule_sets::{RuleSet, START_SPECIALS};
pub use step::{Fall, Spawn, Step, Turn};

use std::ops::RangeInclusive;

/// How many cells a side of the board may have.
pub const SIDES: RangeInclusive<u64> = 3..=12;
/// How many kinds may be in play.
pub const KINDS: RangeInclusive<u64> = 3..=6;
/// How many moves a level may allow.
pub const MOVES: RangeInclusive<u64> = 1..=9999;
/// The weights that a weighted refill may use.
pub const WEIGHTS: RangeInclusive<u64> = 1..=99;
/// The number of cells on the largest board.
pub const MAX_CELLS: usize = 144;
/// The highest kind.
pub const MAX_KINDS: usize = 6;
/// The names of kinds 1 to 6, as level files write them.
pub const KIND_NAMES: [&str; MAX_KINDS] = ["red", "blue", "green", "yellow", "purple", "orange"];

/// The name of a kind from 1 to 6.
pub fn kind_name(kind: u8) -> Option<&'static str> {
    KIND_NAMES.get(usize::from(kind).wrapping_sub(1)).copied()
}
