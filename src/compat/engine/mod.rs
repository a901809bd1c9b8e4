//! Rules 1. [`v2::engine`](crate::v2::engine) plays both rule sets, and describes each item in full.

mod action;
mod board;
mod clearing;
mod game;
mod goal;
mod level;
mod position;
mod step;
mod tile;

pub use crate::layers::engine::{
    Cells, Direction, Grid, KIND_NAMES, KINDS, MAX_CELLS, MAX_KINDS, MOVES, Mask, Rng, SIDES,
    Swaps, WEIGHTS, random_seed,
};
pub use action::{Action, Booster, Boosters, Refusal};
pub use board::Board;
pub use clearing::{Blast, BlastShape, Clearing};
pub use game::Game;
pub use goal::Goal;
pub use level::{Carry, Flaw, Level, Refill, Rules};
pub use position::{Ending, Position, Status};
pub use step::{Fall, Step, Turn};
pub use tile::{Special, Terrain, Tile};
