//! Rules 2.

use super::Book;
use crate::layers::engine::Element::{self, Bomb, ColumnRocket, Flyer, Rainbow, RowRocket};
use crate::layers::engine::phases::{Chain, Group};
use crate::layers::engine::{Blast, BlastShape, Cells};

pub(super) const BOOK: Book =
    Book { matches_squares: true, fires: true, flows: true, special_for, swap_special };

/// The specials that a level can start with: the word for each, and the forms that it takes.
pub const START_SPECIALS: [(&str, &[Element]); 4] = [
    ("rocket", &[RowRocket, ColumnRocket]),
    ("bomb", &[Bomb]),
    ("flyer", &[Flyer]),
    ("rainbow", &[Rainbow]),
];

fn special_for(Group { across, down }: Group) -> Element {
    match (across, down) {
        (5, _) | (_, 5) => Rainbow,
        (1.., 1..) => Bomb,
        (4, _) => ColumnRocket,
        (_, 4) => RowRocket,
        _ => Flyer,
    }
}

fn swap_special(chain: &mut Chain, from: usize, to: usize) {
    let (moved, other) = (chain.board.tile(to), chain.board.tile(from));
    match (moved.special(), other.special()) {
        (Some(a), Some(b)) => pair(chain, a, b, from, to),
        (Some(Rainbow), None) if other.kind() != 0 => {
            chain.blast(BlastShape::Kind(other.kind()), to)
        }
        (None, Some(Rainbow)) if moved.kind() != 0 => {
            chain.blast(BlastShape::Kind(moved.kind()), from)
        }
        (Some(_), None) => return chain.strike(to),
        (None, _) => return chain.strike(from),
    }
    chain.spend(from, to);
}

fn pair(chain: &mut Chain, a: Element, b: Element, from: usize, cell: usize) {
    match (a, b) {
        (Rainbow, Rainbow) => chain.blast(BlastShape::WholeBoard, cell),
        (Rainbow, other) | (other, Rainbow) => multiply(chain, other, from, cell),
        (Flyer, Flyer) => {
            chain.blast(BlastShape::Neighbours, cell);
            (0..3).for_each(|_| chain.fly(cell, None));
        }
        (Flyer, cargo) | (cargo, Flyer) => {
            chain.blast(BlastShape::Neighbours, cell);
            chain.fly(cell, Some(cargo));
        }
        (Bomb, Bomb) => chain.blast(BlastShape::Square(3), cell),
        (Bomb, _) | (_, Bomb) => chain.blast(BlastShape::WideCross, cell),
        _ => chain.blast(BlastShape::Cross, cell),
    }
}

/// Each plain tile of the commonest kind goes off as `special`. Rockets take turns, a row first.
fn multiply(chain: &mut Chain, special: Element, from: usize, cell: usize) {
    let (board, kind) = (chain.board, chain.commonest_kind());
    let tiles = board.of_kind(kind) & board.loose_plain_tiles();
    chain.add(Blast {
        area: tiles | Cells::one(from) | Cells::one(cell),
        ..Blast::new(board, BlastShape::Kind(kind), cell)
    });
    let rockets = [RowRocket, ColumnRocket];
    for (nth, tile) in tiles.iter().enumerate() {
        chain.set_off(if rockets.contains(&special) { rockets[nth % 2] } else { special }, tile);
    }
}
