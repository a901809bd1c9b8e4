//! A flyer hits its four neighbours, and then flies to the cell where a hit helps most.

use super::{Layer, Mechanic};
use crate::layers::engine::BlastShape;

pub const FLYER: Mechanic = Mechanic {
    letter: Some('f'),
    go_off: Some(|chain, cell| {
        chain.blast(BlastShape::Neighbours, cell);
        chain.fly(cell, None);
    }),
    worth: 700,
    ..Mechanic::new("flyer", "flyer", Layer::Tile)
};
