//! The board: one flat array of tiles, with terrain and ice beside it.

use super::{Cells, Grid, MAX_CELLS, MAX_KINDS, Terrain, Tile};

/// The cells of a game. The arrays are the truth; the masks only index them.
///
/// Methods that take a cell expect an index below [`Grid::area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    tiles: [Tile; MAX_CELLS],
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
        let mut tiles = [Tile::EMPTY; MAX_CELLS];
        tiles[..grid.area()].fill(tile);
        Self {
            grid,
            tiles,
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
        &self.tiles[..self.grid.area()]
    }

    /// The tile in a cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        self.tiles[cell]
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
        self.tiles[cell] = tile;
    }

    /// Changes a cell's terrain. Terrain that fills the cell removes its tile.
    pub fn set_terrain(&mut self, cell: usize, terrain: Terrain) {
        self.terrain[cell] = terrain;
        self.open.set(cell, terrain == Terrain::Open);
        self.locks.set(cell, terrain == Terrain::Lock);
        self.crates.set(cell, matches!(terrain, Terrain::Crate(_)));
        self.moss.set(cell, terrain == Terrain::Moss);
        if !terrain.holds_tile() {
            self.tiles[cell] = Tile::EMPTY;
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
        self.tiles.swap(a, b);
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
    pub fn acorns(&self) -> Cells {
        self.with_any_of(Tile::ACORN_BIT)
    }

    /// The cells with a bomb, a star or a rainbow.
    pub fn specials(&self) -> Cells {
        self.with_any_of(Tile::BOMB_BIT | Tile::STAR_BIT | Tile::RAINBOW_BIT)
    }

    /// The cells that hold a tile.
    pub fn occupied(&self) -> Cells {
        self.with_any_of(u8::MAX)
    }

    /// The cells whose tile has this kind.
    pub fn of_kind(&self, kind: u8) -> Cells {
        self.kind_bits().of_kind(kind)
    }

    /// How many tiles there are of each kind; index 0 is kind 1.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        let bits = self.kind_bits();
        std::array::from_fn(|index| bits.of_kind(index as u8 + 1).len())
    }

    /// The acorns that are on the lowest cell of their column, and free to leave.
    pub fn ready_acorns(&self) -> Cells {
        let only_holes_below = |&cell: &usize| {
            let mut below = (cell..self.grid.area()).step_by(self.grid.cols()).skip(1);
            below.all(|cell| self.terrain[cell] == Terrain::Hole)
        };
        (self.acorns() & self.open).iter().filter(only_holes_below).collect()
    }

    #[inline]
    pub(super) fn kind_bits(&self) -> KindBits {
        KindBits([self.with_any_of(1), self.with_any_of(2), self.with_any_of(4)])
    }

    /// The cells whose byte has one of `bits`, read eight cells at a time.
    #[inline]
    pub(super) fn with_any_of(&self, bits: u8) -> Cells {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const LOW_SEVEN: u64 = 0x7f * EACH_BYTE;
        // Multiplying by this gathers the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;

        let mut cells = Cells::NONE;
        let words = self.grid.area().div_ceil(64);
        for (word, tiles) in cells.0.iter_mut().zip(self.tiles.chunks(64)).take(words) {
            for (index, eight) in tiles.as_chunks::<8>().0.iter().enumerate() {
                let bytes = u64::from_le_bytes(eight.map(|tile| tile.0));
                let kept = bytes & (u64::from(bits) * EACH_BYTE);
                let nonzero = (((kept & LOW_SEVEN) + LOW_SEVEN) | kept) & !LOW_SEVEN;
                *word |= (nonzero.wrapping_mul(GATHER) >> 56) << (index * 8);
            }
        }
        cells
    }
}

/// The three bits of every cell's kind, each as a mask over the board.
pub(super) struct KindBits(pub [Cells; 3]);

impl KindBits {
    #[inline]
    pub fn any_kind(&self) -> Cells {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline]
    pub fn of_kind(&self, kind: u8) -> Cells {
        let narrow = |cells: Cells, bit: usize| {
            if kind >> bit & 1 == 1 { cells & self.0[bit] } else { cells - self.0[bit] }
        };
        (0..3).fold(self.any_kind(), narrow)
    }
}
