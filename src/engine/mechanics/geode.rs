//! A geode fills a 2×2 square and takes eight hits. When it breaks, the next wave hits every cell.

use super::Element::Geode;
use super::{Count, Goals, HitBy, Layer, Material, Mechanic, usual};
use crate::layers::engine::{Blast, BlastShape};

pub const GEODE: Mechanic = Mechanic {
    material: Material::Crystal,
    letter: Some('d'),
    count: Count::Hits { most: 8, unwritten: 8 },
    is_large: true,
    hit_by: HitBy::MatchBeside,
    on_wave: |_, wave| {
        if let Some(corner) = usual::wear_squares(Geode, wave).first() {
            wave.clearing.echo = Some(Blast::new(wave.board, BlastShape::WholeBoard, corner));
        }
    },
    check: Some(|level| usual::check_squares(Geode, level)),
    goals: Goals::All,
    left: usual::squares_left,
    work: |_, board| usual::hits_left(Geode, board) / 4,
    // Each hit brings its burst nearer, goal or no goal.
    burden: |_, board| 40 * usual::hits_left(Geode, board) as i64,
    ..Mechanic::new("geode", "geodes", Layer::Blocker)
};
