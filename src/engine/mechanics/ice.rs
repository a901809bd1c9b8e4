//! Ice loses a layer when the tile on it is cleared.

use super::{Count, Goals, HitBy, Layer, Material, Mechanic};

pub const ICE: Mechanic = Mechanic {
    only_in: None,
    material: Material::Ice,
    letter: Some('i'),
    count: Count::Layers { most: 2 },
    hit_by: HitBy::Clearing,
    goals: Goals::All,
    ..Mechanic::new("ice", "ice", Layer::Floor)
};
