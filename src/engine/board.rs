//! The board: one flat array of tiles, with terrain and ice beside it.

use super::{Cells, Grid, MAX_CELLS, MAX_KINDS, Terrain, Tile, tiles::Tiles};

/// The cells of a game. The arrays are the truth; the masks only index them.
///
/// Methods that take a cell expect an index below [`Grid::area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    pub(super) tiles: Tiles,
    terrain: [Terrain; MAX_CELLS],
    ice: [u8; MAX_CELLS],
    open: Cells,
    locks: Cells,
    crates: Cells,
    moss: Cells,
    iced: Cells,
}

impl Board {
    /// An open board with `tile` in every cell.
    pub fn filled(grid: Grid, tile: Tile) -> Self {
        Self {
            grid,
            tiles: Tiles::filled(&grid, tile),
            terrain: [Terrain::Open; MAX_CELLS],
            ice: [0; MAX_CELLS],
            open: grid.all(),
            locks: Cells::NONE,
            crates: Cells::NONE,
            moss: Cells::NONE,
            iced: Cells::NONE,
        }
    }

    /// The board's size.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The flat array of tiles.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles.array()[..self.grid.area()]
    }

    /// The tile in a cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        self.tiles.array()[cell]
    }

    /// The terrain of a cell.
    #[inline]
    pub fn terrain(&self, cell: usize) -> Terrain {
        self.terrain[cell]
    }

    /// How many layers of ice lie under a cell.
    #[inline]
    pub fn ice(&self, cell: usize) -> u8 {
        self.ice[cell]
    }

    /// Puts a tile in a cell.
    #[inline]
    pub fn set_tile(&mut self, cell: usize, tile: Tile) {
        self.tiles.set(cell, tile);
    }

    /// Changes a cell's terrain. Terrain that fills the cell removes its tile.
    pub fn set_terrain(&mut self, cell: usize, terrain: Terrain) {
        self.terrain[cell] = terrain;
        self.open.set(cell, terrain == Terrain::Open);
        self.locks.set(cell, terrain == Terrain::Lock);
        self.crates.set(cell, matches!(terrain, Terrain::Crate(_)));
        self.moss.set(cell, terrain == Terrain::Moss);
        if !terrain.holds_tile() {
            self.set_tile(cell, Tile::EMPTY);
        }
    }

    /// Lays 0 to 2 layers of ice under a cell.
    pub fn set_ice(&mut self, cell: usize, layers: u8) {
        self.ice[cell] = layers;
        self.iced.set(cell, layers > 0);
    }

    /// Exchanges two tiles, whatever the rules say.
    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        let moved = self.tile(a);
        self.set_tile(a, self.tile(b));
        self.set_tile(b, moved);
    }

    /// The cells whose tiles swap and fall.
    #[inline]
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The cells with a lock.
    #[inline]
    pub fn locks(&self) -> Cells {
        self.locks
    }

    /// The cells with a crate.
    #[inline]
    pub fn crates(&self) -> Cells {
        self.crates
    }

    /// The cells with moss.
    #[inline]
    pub fn moss(&self) -> Cells {
        self.moss
    }

    /// The cells with ice under them.
    #[inline]
    pub fn iced(&self) -> Cells {
        self.iced
    }

    /// The cells with an acorn.
    #[inline]
    pub fn acorns(&self) -> Cells {
        self.tiles.with_any_of(Tile::ACORN_BIT)
    }

    /// The cells with a bomb, a star or a rainbow.
    #[inline]
    pub fn specials(&self) -> Cells {
        self.tiles.with_any_of(Tile::BOMB_BIT | Tile::STAR_BIT | Tile::RAINBOW_BIT)
    }

    /// The cells that hold a tile.
    #[inline]
    pub fn occupied(&self) -> Cells {
        self.tiles.with_any_of(u8::MAX)
    }

    /// The cells whose tile has this kind.
    #[inline]
    pub fn of_kind(&self, kind: u8) -> Cells {
        self.tiles.kinds().of(kind)
    }

    /// How many tiles there are of each kind; index 0 is kind 1.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        std::array::from_fn(|index| self.of_kind(index as u8 + 1).len())
    }

    /// The acorns that are on the lowest cell of their column, and free to leave.
    #[inline]
    pub fn ready_acorns(&self) -> Cells {
        let only_holes_below = |&cell: &usize| {
            let mut below = (cell..self.grid.area()).step_by(self.grid.cols()).skip(1);
            below.all(|cell| self.terrain[cell] == Terrain::Hole)
        };
        (self.acorns() & self.open).iter().filter(only_holes_below).collect()
    }
}
