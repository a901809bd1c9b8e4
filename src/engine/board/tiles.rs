//! The flat array of tiles, and the masks that let the rules read all of it at once.

use super::Board;
use super::tile::{NO_KIND, UNDEALT};
use crate::layers::engine::mechanics::Elements;
use crate::layers::engine::{Action, Cells, MAX_KINDS, Tile};

/// For each face that a tile can have, the cells that show it. The first stays empty.
pub(super) type Faces = [Cells; UNDEALT as usize + 1];

impl Board {
    /// The flat array of tiles.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.grid.area()]
    }

    /// The tile in a cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        self.tiles[cell]
    }

    /// Puts a tile in a cell, whatever the rules say.
    #[inline]
    pub fn set_tile(&mut self, cell: usize, tile: Tile) {
        for changed in [std::mem::replace(&mut self.tiles[cell], tile), tile] {
            if !changed.is_empty() {
                self.faces[usize::from(changed.face)].flip(cell);
            }
            if let Some(element) = changed.element() {
                self.set_cells(element, self.cells(element) ^ Cells::one(cell));
            }
        }
    }

    /// Gives a kind to a cell that is empty, or to the jewel in it.
    #[inline]
    pub(crate) fn set_kind(&mut self, cell: usize, kind: u8) {
        let (old, new) = (self.tile(cell), self.tile(cell).with_kind(kind));
        self.tiles[cell] = new;
        if !old.is_empty() {
            self.faces[usize::from(old.face)].flip(cell);
        }
        self.faces[usize::from(new.face)].flip(cell);
    }

    /// Exchanges two tiles, whatever the rules say.
    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        let (from_a, from_b) = (self.tile(a), self.tile(b));
        (self.tiles[a], self.tiles[b]) = (from_b, from_a);
        self.note_move(from_a, a, b);
        self.note_move(from_b, a, b);
    }

    /// Exchanges the two tiles that an action moves, if it moves any.
    #[inline]
    pub(crate) fn exchange_for(&mut self, action: Action) {
        if let Action::Swap(a, b) | Action::Switch(a, b) = action {
            self.swap(a, b);
        }
    }

    /// Moves a tile to an empty cell.
    #[inline]
    pub(crate) fn move_tile(&mut self, from: usize, to: usize) {
        let tile = std::mem::take(&mut self.tiles[from]);
        self.tiles[to] = tile;
        self.note_move(tile, from, to);
    }

    /// Brings the masks in step with a tile that has moved in the array.
    #[inline]
    fn note_move(&mut self, tile: Tile, from: usize, to: usize) {
        if !tile.is_empty() {
            self.faces[usize::from(tile.face)].flip_both(from, to);
        }
        if let Some(element) = tile.element() {
            self.pieces[element as usize].flip_both(from, to);
        }
    }

    /// Moves tiles from cell to cell all at once, so that one may take the place that another leaves.
    pub(crate) fn move_all(&mut self, moves: &mut dyn Iterator<Item = (usize, usize)>) {
        let lift = |(from, to)| {
            let tile = self.tile(from);
            self.set_tile(from, Tile::EMPTY);
            (to, tile)
        };
        let lifted: Vec<_> = moves.map(lift).collect();
        lifted.into_iter().for_each(|(to, tile)| self.set_tile(to, tile));
    }

    /// Empties these cells of their tiles.
    #[inline]
    pub(crate) fn remove_tiles(&mut self, cells: Cells) {
        for cell in cells {
            let face = std::mem::take(&mut self.tiles[cell]).face;
            if face != 0 {
                self.faces[usize::from(face)].flip(cell);
            }
        }
        for element in self.present & Elements::TILES {
            self.set_cells(element, self.cells(element) - cells);
        }
    }

    /// The cells that hold a tile.
    #[inline]
    pub fn occupied(&self) -> Cells {
        self.jewels() | self.faces[usize::from(NO_KIND)] | self.undealt()
    }

    /// The cells whose tile has this kind, but for those that are shut away.
    #[inline]
    pub fn of_kind(&self, kind: u8) -> Cells {
        if kind < NO_KIND { self.faces[usize::from(kind)] - self.shut } else { Cells::NONE }
    }

    /// How many tiles there are of each kind; index 0 is kind 1.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        std::array::from_fn(|index| self.of_kind(index as u8 + 1).len())
    }

    /// The cells with a special.
    #[inline]
    pub fn specials(&self) -> Cells {
        self.cells_of(Elements::SPECIALS)
    }

    /// The cells whose tile has a kind.
    #[inline]
    pub(crate) fn jewels(&self) -> Cells {
        self.faces[1..=MAX_KINDS].iter().fold(Cells::NONE, |cells, &face| cells | face)
    }

    #[inline]
    pub(crate) fn undealt(&self) -> Cells {
        self.faces[usize::from(UNDEALT)]
    }

    /// The tiles that a hit clears and scores: free jewels and specials.
    #[inline]
    pub(crate) fn clearable(&self) -> Cells {
        (self.jewels() | self.specials()) & self.open
    }

    /// The free jewels that carry no mark.
    pub(crate) fn loose_plain_tiles(&self) -> Cells {
        (self.jewels() & self.open) - self.cells_of(Elements::TILES)
    }
}
