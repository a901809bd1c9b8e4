//! The rules, with no input, output or clock.
//!
//! A [`Level`] is a start that has not been checked. It becomes a [`Position`] through one gate,
//! [`Level::start`], so the rules never meet a bad board. [`Position::play`] settles a whole turn
//! and can record it as [`Step`]s. A [`Game`] adds the seed and the actions so far.
//!
//! ```
//! use tilefall::internals::engine::{Action, Game, Level};
//!
//! let mut game = Game::new(Level::default(), 7).unwrap();
//! let (a, b) = game.position().legal_swaps().nth(0).unwrap();
//! let turn = game.play(Action::Swap(a, b)).unwrap();
//! assert_eq!(game.position().score(), turn.points());
//! assert_eq!(game.position().moves_left(), Some(29));
//! ```

mod action;
mod blast;
mod board;
mod cells;
mod clearing;
mod deal;
mod game;
mod goal;
mod gravity;
mod grid;
mod groups;
mod level;
mod matches;
mod position;
mod refill;
mod rng;
mod step;
mod swaps;
mod tile;
mod tiles;
mod turn;

pub use action::{Action, Booster, Boosters, Refusal};
pub use blast::{Blast, BlastShape};
pub use board::Board;
pub use cells::{Cells, Mask};
pub use clearing::Clearing;
pub use game::Game;
pub use goal::Goal;
pub use gravity::Fall;
pub use grid::{Direction, Grid};
pub use level::{Carry, Flaw, Level};
pub use position::{Ending, Position, Rules, Status};
pub use refill::Refill;
pub use rng::{Rng, random_seed};
pub use step::{Step, Turn};
pub use swaps::Swaps;
pub use tile::{Special, Terrain, Tile};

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
