//! Whole sittings through the controller, with no browser.

mod adventure;
mod control;
mod extra_moves;
mod feel;
mod firing;
mod friends;
mod hosting;
mod meaning;
mod packs;
mod playing;
mod progress;
mod puzzles;
mod replays;
mod review;
pub mod tab;
mod timed;
mod tutorial;

/// A board on which `LEFT` and `RIGHT` make runs that do not touch, and `IDLE` makes none.
const STAGED: &str = "
    seed: 1
    refill: calm
    board:
    1 2 3 6 6 1
    3 4 5 1 2 6
    5 6 6 3 4 5
    6 3 4 5 1 2
    4 5 1 6 3 4
    1 2 6 4 5 1
    6 6 5 1 2 3";
const LEFT: (usize, usize) = (32, 38);
const RIGHT: (usize, usize) = (11, 5);
const IDLE: (usize, usize) = (22, 23);
