//! A lock holds its tile in place until a match or a blast opens it.

use super::{Goals, HitBy, Layer, Material, Mechanic, usual};

pub const LOCK: Mechanic = Mechanic {
    only_in: None,
    material: Material::Metal,
    letter: Some('l'),
    hit_by: HitBy::MatchThrough,
    goals: Goals::All,
    // A match through one given cell is about twice as hard to find as one beside it.
    work: |lock, board| 2 * usual::cells_left(lock, board),
    ..Mechanic::new("lock", "locks", Layer::Cover)
};
