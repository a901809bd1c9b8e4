//! A rainbow hits every tile of the commonest kind.

use super::{Layer, Mechanic};
use crate::layers::engine::BlastShape;

pub const RAINBOW: Mechanic = Mechanic {
    only_in: None,
    letter: Some('r'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Kind(chain.commonest_kind()), cell)),
    worth: 2200,
    ..Mechanic::new("rainbow", "rainbow", Layer::Tile)
};
