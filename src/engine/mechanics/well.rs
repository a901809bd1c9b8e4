//! A well never breaks. Each wave in which it is hit gives a pearl.

use super::{Goals, HitBy, Layer, Material, Mechanic};
use crate::layers::engine::Verb;

pub const WELL: Mechanic = Mechanic {
    material: Material::Water,
    letter: Some('w'),
    hit_by: HitBy::MatchBeside,
    on_wave: |well, wave| wave.change(well, Verb::Yield, wave.hits_on(well)),
    goals: Goals::Yield,
    ..Mechanic::new("well", "pearls", Layer::Blocker)
};
