//! An egg falls and swaps. A match beside it, or a blast, breaks it.

use super::{Goals, HitBy, Layer, Material, Mechanic, usual};

pub const EGG: Mechanic = Mechanic {
    material: Material::Shell,
    letter: Some('e'),
    hit_by: HitBy::MatchBeside,
    goals: Goals::AllOrCount,
    burden: usual::in_the_way,
    ..Mechanic::new("egg", "eggs", Layer::Tile)
};
