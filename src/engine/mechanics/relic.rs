//! A relic lies under a rectangle of ice, and comes free with the last of it.

use super::Element::{Ice, Relic};
use super::{Element, Goals, Layer, Line, Material, Mechanic, Shape, usual};
use crate::layers::engine::phases::Wave;
use crate::layers::engine::{Board, Carry, Cause, Cells, Level, Verb};

pub const RELIC: Mechanic = Mechanic {
    material: Material::Gold,
    line: Some(&Line { shape: Shape::Rectangle, parts: &[], example: "b2 c4" }),
    on_wave: come_free,
    fits,
    goals: Goals::All,
    left: usual::features_left,
    wanted: |_, board, _| ice_on_relics(board),
    work: |_, board| {
        ice_on_relics(board).iter().map(|cell| u64::from(board.count(Ice, cell))).sum()
    },
    ..Mechanic::new("relic", "relics", Layer::Buried)
};

fn ice_on_relics(board: &Board) -> Cells {
    board.cells(Relic) & board.cells(Ice)
}

/// Ice stands before relics in the table, so the wave already says what melts.
fn come_free(_: Element, wave: &mut Wave) {
    let (board, melted) = (wave.board, wave.clearing.gathered(Ice));
    if !melted.meets(board.cells(Relic)) {
        return;
    }
    for area in board.features_of(Relic).map(|relic| board.area_of(relic)) {
        if !area.meets(board.cells(Ice) - melted) {
            wave.change(Relic, Verb::Leave, area);
        }
    }
}

fn fits(level: &Level, index: usize) -> Result<(), Cause> {
    let (area, ice) = (level.board.area_of(&level.board.features()[index]), level.board.cells(Ice));
    // A game that picks up in the middle may have melted some.
    let is_buried =
        if level.carry == Carry::default() { (area - ice).is_empty() } else { area.meets(ice) };
    usual::unless(is_buried, "relic-ice")?;
    usual::check_apart(level, index, "line-overlap")
}
