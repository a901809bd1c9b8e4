//! A curtain shuts a rectangle away until so many tiles of one kind have cleared.

use super::Element::Curtain;
use super::{Element, Goals, Layer, Line, Material, Mechanic, Part, Shape, usual};
use crate::layers::engine::phases::Wave;
use crate::layers::engine::{Cells, Verb};

pub const CURTAIN: Mechanic = Mechanic {
    material: Material::Cloth,
    line: Some(&Line {
        shape: Shape::Rectangle,
        parts: &[Part::Count, Part::Kind],
        example: "a5 h8 20 red",
    }),
    on_wave: count_down,
    fits: |level, index| usual::check_apart(level, index, "line-overlap"),
    goals: Goals::All,
    left: usual::features_left,
    wanted: |_, board, _| {
        board
            .features_of(Curtain)
            .fold(Cells::NONE, |cells, curtain| cells | board.of_kind(curtain.kind))
    },
    work: usual::feature_counts,
    // What lies behind it is usually needed, goal or no goal.
    burden: |_, board| 200 * usual::feature_counts(Curtain, board) as i64,
    ..Mechanic::new("curtain", "curtains", Layer::Screen)
};

fn count_down(_: Element, wave: &mut Wave) {
    let board = wave.board;
    for curtain in board.features_of(Curtain) {
        match (wave.clearing.cleared & board.of_kind(curtain.kind)).len() as u16 {
            0 => {}
            tiles if tiles < curtain.count => {
                wave.change(Curtain, Verb::CountDown(tiles), board.area_of(curtain));
            }
            _ => wave.change(Curtain, Verb::Leave, board.area_of(curtain)),
        }
    }
}
