//! Rules 1. Stored games depend on every detail of it, so it never changes.

use super::Book;
use crate::layers::engine::Element::{self, JewelBomb, Rainbow, Star};
use crate::layers::engine::phases::{Chain, Group};
use crate::layers::engine::{BlastShape, Cells};

pub(super) const BOOK: Book =
    Book { matches_squares: false, fires: false, flows: false, special_for, swap_special };

fn special_for(Group { across, down }: Group) -> Element {
    match (across, down) {
        (5, _) | (_, 5) => Rainbow,
        (1.., 1..) => Star,
        _ => JewelBomb,
    }
}

fn swap_special(chain: &mut Chain, from: usize, to: usize) {
    match (chain.board.tile(from).special(), chain.board.tile(to).special()) {
        (Some(Rainbow), Some(Rainbow)) => chain.blast(BlastShape::WholeBoard, to),
        (Some(Rainbow), _) => swap_rainbow(chain, from, to),
        (_, Some(Rainbow)) => swap_rainbow(chain, to, from),
        (Some(JewelBomb), Some(JewelBomb)) => chain.blast(BlastShape::Square(2), to),
        (Some(Star), Some(Star)) => chain.blast(BlastShape::CrossAndDiagonals, to),
        (Some(_), Some(_)) => chain.blast(BlastShape::WideCross, to),
        _ => return,
    }
    chain.spend(from, to);
}

fn swap_rainbow(chain: &mut Chain, rainbow: usize, partner: usize) {
    let (board, tile) = (chain.board, chain.board.tile(partner));
    chain.blast(BlastShape::Kind(tile.kind()), rainbow);
    if let Some(special) = tile.special() {
        for cell in (board.of_kind(tile.kind()) & board.loose_plain_tiles()) | Cells::one(partner) {
            chain.set_off(special, cell);
        }
    }
}
