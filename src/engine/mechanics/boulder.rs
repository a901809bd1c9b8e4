//! A boulder falls and swaps. Only blasts hit it.

use super::{Count, Goals, HitBy, Layer, Material, Mechanic, usual};

pub const BOULDER: Mechanic = Mechanic {
    material: Material::Stone,
    letter: Some('o'),
    count: Count::Hits { most: 2, unwritten: 1 },
    hit_by: HitBy::Blast,
    goals: Goals::AllOrCount,
    // Each hit costs a special, which takes a move to make.
    work: |boulder, board| 2 * usual::hits_left(boulder, board),
    work_to_come: 4,
    burden: usual::in_the_way,
    ..Mechanic::new("boulder", "boulders", Layer::Tile)
};
