//! A chest opens to a blast, or to a match of its own kind beside it.

use super::{Count, Goals, HitBy, Layer, Material, Mechanic, usual};

pub const CHEST: Mechanic = Mechanic {
    material: Material::Metal,
    letter: Some('k'),
    count: Count::Kind,
    hit_by: HitBy::OwnKindBeside,
    goals: Goals::All,
    // Few of the matches beside it are of its kind.
    work: |chest, board| 3 * usual::cells_left(chest, board),
    ..Mechanic::new("chest", "chests", Layer::Blocker)
};
