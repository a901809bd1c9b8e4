//! Gold spreads with the matches that touch it, and with the specials that go off on it.

use super::Element::Gold;
use super::{Element, Goals, Layer, Material, Mechanic};
use crate::layers::engine::phases::Wave;
use crate::layers::engine::{Board, Cells, Verb};

pub const GOLD: Mechanic = Mechanic {
    material: Material::Gold,
    letter: Some('g'),
    on_wave: spread,
    goals: Goals::All,
    left: |_, board| bare(board).len() as u64,
    wanted: |_, board, source| {
        // A flight spreads gold only if it starts on gold.
        let helps = source.is_none_or(|cell| board.cells(Gold).contains(cell));
        if helps { bare(board) } else { Cells::NONE }
    },
    work: |_, board| bare(board).len() as u64,
    ..Mechanic::new("gold", "gold", Layer::Ground)
};

/// The cells that are yet to be gilded. One that a blocker fills for ever does not count.
fn bare(board: &Board) -> Cells {
    let lasting = board.elements().filter(|element| element.mechanic().goals == Goals::Yield);
    lasting.fold(board.grid().all() - board.holes() - board.cells(Gold), |cells, element| {
        cells - board.cells(element)
    })
}

fn spread(_: Element, wave: &mut Wave) {
    let gold = wave.board.cells(Gold);
    let gilding = wave.special_blasts().filter(|blast| gold.contains(blast.source));
    let blasted =
        gilding.fold(Cells::NONE, |cells, blast| cells | blast.area) & wave.clearing.cleared;
    wave.change(Gold, Verb::Place(Gold.into()), (wave.groups_on(gold) | blasted) - gold);
}
