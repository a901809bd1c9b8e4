//! The board, seen as tiles, terrain and ice.

use super::{Cells, Clearing, Fall, Grid, MAX_KINDS, Swaps, Terrain, Tile};
use crate::compat::adapting::Converted;
use crate::layers::engine::{self as layer, Element};

/// The cells of a game. See [`v2::engine::Board`](layer::Board).
///
/// Methods that take a cell expect an index below [`Grid::area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    inner: layer::Board,
    tiles: Converted<Vec<Tile>>,
}

impl Board {
    /// An open board with `tile` in every cell.
    pub fn filled(grid: Grid, tile: Tile) -> Self {
        Self::from_layer(layer::Board::filled(grid, tile.to_layer()))
    }

    /// The board's size.
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.inner.grid()
    }

    /// The flat array of tiles.
    pub fn tiles(&self) -> &[Tile] {
        self.tiles.get(|| self.inner.tiles().iter().copied().map(Tile::from_layer).collect())
    }

    /// The tile in a cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        Tile::from_layer(self.inner.tile(cell))
    }

    /// The terrain of a cell.
    pub fn terrain(&self, cell: usize) -> Terrain {
        match cell {
            _ if self.inner.holes().contains(cell) => Terrain::Hole,
            _ if self.locks().contains(cell) => Terrain::Lock,
            _ if self.moss().contains(cell) => Terrain::Moss,
            _ if self.crates().contains(cell) => {
                Terrain::Crate(self.inner.count(Element::Crate, cell) as u8)
            }
            _ => Terrain::Open,
        }
    }

    /// How many layers of ice lie under a cell.
    pub fn ice(&self, cell: usize) -> u8 {
        self.inner.count(Element::Ice, cell) as u8
    }

    /// Puts a tile in a cell.
    pub fn set_tile(&mut self, cell: usize, tile: Tile) {
        self.layer_mut().set_tile(cell, tile.to_layer());
    }

    /// Changes a cell's terrain. Terrain that fills the cell removes its tile.
    pub fn set_terrain(&mut self, cell: usize, terrain: Terrain) {
        let (tile, ice) = (self.tile(cell), self.ice(cell));
        self.layer_mut().reset(cell, terrain == Terrain::Hole);
        if terrain.holds_tile() {
            self.set_tile(cell, tile);
        }
        if let Some(piece) = terrain.piece() {
            self.layer_mut().put(cell, piece);
        }
        self.set_ice(cell, ice);
    }

    /// Lays 0 to 2 layers of ice under a cell.
    pub fn set_ice(&mut self, cell: usize, layers: u8) {
        match layers {
            0 => self.layer_mut().erase(Element::Ice, Cells::one(cell)),
            _ => self.layer_mut().put(cell, Element::Ice.times(layers)),
        }
    }

    /// Exchanges two tiles, whatever the rules say.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.layer_mut().swap(a, b);
    }

    /// The cells whose tiles swap and fall.
    pub fn open(&self) -> Cells {
        self.inner.open()
    }

    /// The cells with a lock.
    pub fn locks(&self) -> Cells {
        self.inner.cells(Element::Lock)
    }

    /// The cells with a crate.
    pub fn crates(&self) -> Cells {
        self.inner.cells(Element::Crate)
    }

    /// The cells with moss.
    pub fn moss(&self) -> Cells {
        self.inner.cells(Element::Moss)
    }

    /// The cells with ice under them.
    pub fn iced(&self) -> Cells {
        self.inner.cells(Element::Ice)
    }

    /// The cells with an acorn.
    pub fn acorns(&self) -> Cells {
        self.inner.cells(Element::Acorn)
    }

    /// The cells with a bomb, a star or a rainbow.
    pub fn specials(&self) -> Cells {
        self.inner.specials()
    }

    /// The cells that hold a tile.
    pub fn occupied(&self) -> Cells {
        self.inner.occupied()
    }

    /// The cells whose tile has this kind.
    pub fn of_kind(&self, kind: u8) -> Cells {
        self.inner.of_kind(kind)
    }

    /// How many tiles there are of each kind; index 0 is kind 1.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        self.inner.kind_counts()
    }

    /// The acorns that are on the lowest cell of their column, and free to leave.
    pub fn ready_acorns(&self) -> Cells {
        self.inner.leaving()
    }

    /// Every cell that lies in a run.
    pub fn matched(&self) -> Cells {
        self.inner.matched()
    }

    /// Whether the tile in `cell` lies in a run.
    pub fn in_run(&self, cell: usize) -> bool {
        self.matched().contains(cell)
    }

    /// The swaps that make a run, and the special swaps.
    pub fn legal_swaps(&self) -> Swaps {
        self.inner.legal_swaps()
    }

    /// Carries out a clearing, and leaves the gaps open.
    pub fn clear(&mut self, clearing: &Clearing) {
        let clearing = clearing.to_layer(&self.inner);
        self.layer_mut().clear(&clearing);
    }

    /// Lets every column fall, keeping its order, and returns the open cells that stay empty.
    /// Each column's falls are added to `record` lowest first.
    pub fn collapse(&mut self, record: Option<&mut Vec<Fall>>) -> Cells {
        let falls = self.layer_mut().collapse();
        if let Some(record) = record {
            record.extend(falls.iter().map(Fall::from_layer));
        }
        self.open() - self.occupied()
    }

    pub(crate) fn as_layer(&self) -> &layer::Board {
        &self.inner
    }

    pub(crate) fn layer_mut(&mut self) -> &mut layer::Board {
        self.tiles.forget();
        &mut self.inner
    }

    pub(super) fn from_layer(inner: layer::Board) -> Self {
        Self { inner, tiles: Converted::default() }
    }
}
