//! The elements on a board: where each is, and what it has left.

use super::Board;
use crate::layers::engine::mechanics::Elements;
use crate::layers::engine::{Cells, Element, Layer, MAX_CELLS, Tile};

/// One element in one cell, as a token writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub element: Element,
    /// Its hits, layers, moves or kind.
    pub count: u8,
    /// For a mark, the kind of jewel that it comes on; 0 for any.
    pub kind: u8,
}

impl Element {
    /// A piece of this element with that count.
    pub fn times(self, count: u8) -> Piece {
        Piece { element: self, count, kind: 0 }
    }
}

impl From<Element> for Piece {
    fn from(element: Element) -> Self {
        element.times(element.mechanic().count.unwritten())
    }
}

/// The counts of the pieces that stay put, by [`shelf`] and cell.
pub(super) type Counts = [[u8; MAX_CELLS]; 3];

/// A cell has room for one piece on each shelf.
fn shelf(layer: Layer) -> usize {
    match layer {
        Layer::Ground => 0,
        Layer::Floor => 1,
        _ => 2,
    }
}

impl Board {
    /// The cells that have this element.
    #[inline]
    pub fn cells(&self, element: Element) -> Cells {
        self.pieces[element as usize]
    }

    /// The elements that are on the board, in the order of [`Element::all`].
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        self.present
    }

    /// The element of this layer in a cell.
    pub fn element_at(&self, cell: usize, layer: Layer) -> Option<Element> {
        self.elements().find(|&found| found.layer() == layer && self.cells(found).contains(cell))
    }

    /// The hits, layers or moves that the element in a cell has left; 0 if it is not there.
    pub fn count(&self, element: Element, cell: usize) -> u16 {
        if !self.cells(element).contains(cell) {
            0
        } else if element.mechanic().line.is_some() {
            self.feature_at(element, cell).map_or(0, |feature| feature.count)
        } else if Elements::TILES.contains(element) {
            self.tile(cell).count().into()
        } else {
            self.counts[shelf(element.layer())][cell].into()
        }
    }

    /// Puts a piece in a cell, in place of any in its layer. A blocker takes the tile's place too.
    /// An element that a level writes as a line alone needs [`add_feature`](Self::add_feature).
    pub fn put(&mut self, cell: usize, piece: Piece) {
        let (element, layer) = (piece.element, piece.element.layer());
        if Elements::TILES.contains(element) {
            return self.set_tile(cell, self.tile(cell).turned_into(piece));
        }
        for other in self.present & Elements::FIXED_TOKENS {
            if shelf(other.layer()) == shelf(layer) {
                self.set_cells(other, self.cells(other) - Cells::one(cell));
            }
        }
        if layer == Layer::Blocker {
            self.set_tile(cell, Tile::EMPTY);
        }
        self.counts[shelf(layer)][cell] = piece.count;
        self.set_cells(element, self.cells(element) | Cells::one(cell));
        self.refresh_open();
    }

    /// Takes an element out of those cells that have it. A mark leaves its jewel behind.
    pub fn erase(&mut self, element: Element, cells: Cells) {
        let cells = cells & self.cells(element);
        if Elements::TILES.contains(element) {
            return cells.iter().for_each(|cell| self.set_tile(cell, self.tile(cell).bare()));
        }
        if Elements::WITH_TOKEN.contains(element) {
            cells.iter().for_each(|cell| self.counts[shelf(element.layer())][cell] = 0);
        }
        self.set_cells(element, self.cells(element) - cells);
        self.refresh_open();
    }

    /// The 2×2 squares that an element's cells make up, each by its top left cell. The error is a
    /// cell that is part of no whole square.
    pub fn squares(&self, element: Element) -> Result<Cells, usize> {
        let (mut rest, mut corners) = (self.cells(element), Cells::NONE);
        while let Some(corner) = rest.first() {
            let square = self.square_at(corner);
            if (square & rest).len() < 4 {
                return Err(corner);
            }
            (rest, corners) = (rest - square, corners | Cells::one(corner));
        }
        Ok(corners)
    }

    /// The 2×2 square with this top left cell, as far as it is on the board.
    pub(crate) fn square_at(&self, corner: usize) -> Cells {
        use super::Direction::{Down, Right};
        let top = Cells::one(corner) | self.grid.shift(Cells::one(corner), Right);
        top | self.grid.shift(top, Down)
    }

    /// The cells of an element that a hit can reach: not shut away, nor a tile under a cover.
    #[inline]
    pub(crate) fn exposed(&self, element: Element) -> Cells {
        let cells = self.cells(element);
        if Elements::TILES.contains(element) { cells & self.open } else { cells - self.shut }
    }

    #[inline]
    pub(crate) fn present(&self) -> Elements {
        self.present
    }

    /// The elements on the board that are not specials.
    #[inline]
    pub(crate) fn obstacles(&self) -> Elements {
        self.present - Elements::SPECIALS
    }

    #[inline]
    pub(crate) fn cells_of(&self, elements: Elements) -> Cells {
        (self.present & elements).fold(Cells::NONE, |cells, element| cells | self.cells(element))
    }

    #[inline]
    pub(super) fn set_cells(&mut self, element: Element, cells: Cells) {
        self.pieces[element as usize] = cells;
        self.present.set(element, !cells.is_empty());
    }

    /// Takes `amount` off the count of a piece that a token writes.
    pub(super) fn count_down(&mut self, element: Element, cell: usize, amount: u16) {
        let left = self.count(element, cell).saturating_sub(amount) as u8;
        if Elements::TILES.contains(element) {
            self.tiles[cell] = self.tile(cell).with_count(left);
        } else {
            self.counts[shelf(element.layer())][cell] = left;
        }
    }
}
