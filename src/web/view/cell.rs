//! The attributes by which the style sheet draws a cell, on the board or in a picture.

use crate::layers::engine::{Board, Special, Terrain, Tile};
use crate::layers::web::dom::El;

const DIGITS: [&str; 8] = ["0", "1", "2", "3", "4", "5", "6", "7"];

/// Writes what a cell holds into its attributes.
pub fn paint_cell(element: &El, board: &Board, cell: usize) {
    paint_kind(element, board, cell);
    paint_extras(element, board, cell);
}

pub(super) fn paint_kind(element: &El, board: &Board, cell: usize) {
    let tile = board.tile(cell);
    element
        .attr("data-type", DIGITS[usize::from(tile.kind())])
        .class("empty", tile.is_empty() && board.terrain(cell) == Terrain::Open);
}

pub(super) fn paint_extras(element: &El, board: &Board, cell: usize) {
    let (special, acorn, terrain, ice) = extras(board, cell);
    let terrain_name = match terrain {
        Terrain::Open => None,
        Terrain::Hole => Some("hole"),
        Terrain::Lock => Some("lock"),
        Terrain::Moss => Some("moss"),
        Terrain::Crate(1) => Some("crate"),
        Terrain::Crate(2) => Some("crate2"),
        Terrain::Crate(_) => Some("crate3"),
    };
    element
        .maybe("data-special", special.map(Special::name))
        .flag("data-acorn", acorn)
        .maybe("data-terrain", terrain_name)
        .maybe("data-ice", (ice > 0).then(|| DIGITS[usize::from(ice & 3)]));
}

/// All that a cell holds besides a kind of tile. It seldom changes.
pub(super) fn extras(board: &Board, cell: usize) -> (Option<Special>, bool, Terrain, u8) {
    let tile = board.tile(cell);
    (tile.special(), tile == Tile::ACORN, board.terrain(cell), board.ice(cell))
}
