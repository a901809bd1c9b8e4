//! A crate fills its cell until it has taken one, two or three hits.

use super::{Count, Goals, HitBy, Layer, Material, Mechanic};

pub const CRATE: Mechanic = Mechanic {
    only_in: None,
    material: Material::Wood,
    letter: Some('c'),
    count: Count::Hits { most: 3, unwritten: 1 },
    hit_by: HitBy::MatchBeside,
    goals: Goals::All,
    ..Mechanic::new("crate", "crates", Layer::Blocker)
};
