//! Bombs. That of rules 1 keeps its kind, and that of rules 2 has none and reaches further.

use super::{Layer, Mechanic};
use crate::layers::engine::{BlastShape, RuleSet};

pub const JEWEL_BOMB: Mechanic = Mechanic {
    only_in: Some(RuleSet::First),
    letter: Some('b'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Square(1), cell)),
    worth: 700,
    ..Mechanic::new("bomb", "bomb", Layer::Mark)
};

pub const BOMB: Mechanic = Mechanic {
    letter: Some('b'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Round, cell)),
    worth: 1500,
    ..Mechanic::new("bomb", "round-bomb", Layer::Tile)
};
