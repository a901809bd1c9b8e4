//! Moss takes one hit, and grows after every move in which none of it was cleared.

use super::Element::Moss;
use super::{Goals, HitBy, Layer, Material, Mechanic, Moment};
use crate::layers::engine::phases::Referee;
use crate::layers::engine::{Cells, Verb};

pub const MOSS: Mechanic = Mechanic {
    only_in: None,
    material: Material::Moss,
    letter: Some('m'),
    hit_by: HitBy::MatchBeside,
    after_move: Some((Moment::AfterMoveLimit, grow)),
    is_random: true,
    goals: Goals::All,
    ..Mechanic::new("moss", "moss", Layer::Blocker)
};

fn grow(turn: &mut Referee) {
    if turn.changed.contains(Moss) {
        return;
    }
    let (board, layout) = (turn.board(), turn.board().layout());
    let prey = (layout.beside(board.exposed(Moss)) & board.loose_plain_tiles()) - layout.kept_free;
    if let Some(cell) = prey.iter().nth(turn.rng.below(prey.len())) {
        turn.change(Moss, Verb::Place(Moss.into()), Cells::one(cell));
    }
}
