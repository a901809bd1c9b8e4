//! Every few moves a dispenser gets a tile ready, which is the next to enter at its cell.

use super::Element::Dispenser;
use super::{Elements, Layer, Line, Material, Mechanic, Moment, Part, Shape, usual};
use crate::layers::engine::board::Next;
use crate::layers::engine::phases::Referee;
use crate::layers::engine::{Cause, Level, Refill, Verb};

pub const DISPENSER: Mechanic = Mechanic {
    material: Material::Clockwork,
    line: Some(&Line {
        shape: Shape::Cell,
        parts: &[Part::Makes(|piece| Elements::TILES.contains(piece.element)), Part::Every],
        example: "c1 a every 3",
    }),
    after_move: Some((Moment::AfterMoveLimit, arm)),
    fits,
    ..Mechanic::new("dispenser", "dispensers", Layer::Fitting)
};

fn arm(turn: &mut Referee) {
    for index in 0..turn.board().features().len() {
        let feature = &turn.board().features()[index];
        let (is_dispenser, is_armed) = (feature.element == Dispenser, feature.armed);
        if is_dispenser && usual::count_move(turn, index) && !is_armed {
            turn.change(
                Dispenser,
                Verb::Arm,
                turn.board().area_of(&turn.board().features()[index]),
            );
        }
    }
}

fn fits(level: &Level, index: usize) -> Result<(), Cause> {
    let board = &level.board;
    usual::unless(level.rules.refill != Refill::None, "dispenser-refill")?;
    usual::check_apart(level, index, "line-overlap")?;
    let is_entry = |&cell: &usize| board.layout().above(cell) == Next::Edge;
    usual::unless(board.features()[index].points.iter().all(is_entry), "dispenser-entry")
}
