//! The star of rules 1 keeps its kind, and clears its row and its column.

use super::{Layer, Mechanic};
use crate::layers::engine::{BlastShape, RuleSet};

pub const STAR: Mechanic = Mechanic {
    only_in: Some(RuleSet::First),
    letter: Some('s'),
    go_off: Some(|chain, cell| chain.blast(BlastShape::Cross, cell)),
    worth: 1100,
    ..Mechanic::new("star", "star", Layer::Mark)
};
