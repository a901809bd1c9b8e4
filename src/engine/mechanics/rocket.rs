//! A rocket hits its row, or its column.

use super::{Layer, Mechanic};
use crate::layers::engine::BlastShape;

pub const ROW_ROCKET: Mechanic = Mechanic {
    letter: Some('h'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Row, cell)),
    worth: 800,
    ..Mechanic::new("rocket-row", "rocket", Layer::Tile)
};

pub const COLUMN_ROCKET: Mechanic = Mechanic {
    name: "rocket-column",
    letter: Some('v'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Column, cell)),
    ..ROW_ROCKET
};
