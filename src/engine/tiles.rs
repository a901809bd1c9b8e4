//! The flat array of tiles, and the masks that let the rules read all of it at once.

use super::{Cells, Grid, MAX_CELLS, Mask, Tile};

/// The array, with one mask for each bit of a tile's byte. Every change keeps the two in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tiles {
    array: [Tile; MAX_CELLS],
    /// Plane `n` holds the cells whose byte has bit `n`. The first three spell the kind.
    planes: [Cells; 8],
}

impl Tiles {
    pub fn filled(grid: &Grid, tile: Tile) -> Self {
        let mut array = [Tile::EMPTY; MAX_CELLS];
        array[..grid.area()].fill(tile);
        let plane = |bit| if tile.0 >> bit & 1 == 1 { grid.all() } else { Cells::NONE };
        Self { array, planes: std::array::from_fn(plane) }
    }

    #[inline]
    pub fn array(&self) -> &[Tile; MAX_CELLS] {
        &self.array
    }

    #[inline]
    pub fn set(&mut self, cell: usize, tile: Tile) {
        let changed = self.array[cell].0 ^ tile.0;
        self.array[cell] = tile;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.0[cell / 64] ^= u64::from(changed >> bit & 1) << (cell % 64);
        }
    }

    /// Empties these cells.
    #[inline]
    pub fn remove(&mut self, cells: Cells) {
        cells.iter().for_each(|cell| self.array[cell] = Tile::EMPTY);
        self.planes.iter_mut().for_each(|plane| *plane = *plane - cells);
    }

    /// Lets `change` move tiles about within the first `area` cells. Reading the masks anew
    /// afterwards is quicker than keeping them up at each step.
    #[inline]
    pub fn rearrange(&mut self, area: usize, change: impl FnOnce(&mut [Tile; MAX_CELLS])) {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        // Multiplying by this gathers the lowest bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;

        change(&mut self.array);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if plane.is_empty() {
                continue;
            }
            let words = plane.0.iter_mut().zip(self.array.chunks(64));
            for (word, tiles) in words.take(area.div_ceil(64)) {
                *word =
                    (0..).step_by(8).zip(tiles.as_chunks::<8>().0).fold(0, |word, (at, eight)| {
                        let bytes = u64::from_le_bytes(eight.map(|tile| tile.0));
                        word | (bytes >> bit & EACH_BYTE).wrapping_mul(GATHER) >> 56 << at
                    });
            }
        }
    }

    /// The cells whose byte has one of `bits`.
    #[inline]
    pub fn with_any_of(&self, bits: u8) -> Cells {
        let wanted = (0..8).filter(|bit| bits >> bit & 1 == 1);
        wanted.fold(Cells::NONE, |cells, bit| cells | self.planes[bit])
    }

    #[inline]
    pub fn kinds<const WORDS: usize>(&self) -> Kinds<WORDS> {
        Kinds([self.planes[0].resized(), self.planes[1].resized(), self.planes[2].resized()])
    }
}

/// The three bits of every cell's kind, each as a mask over the board.
pub(super) struct Kinds<const WORDS: usize>([Mask<WORDS>; 3]);

impl<const WORDS: usize> Kinds<WORDS> {
    #[inline]
    pub fn any(&self) -> Mask<WORDS> {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline]
    pub fn of(&self, kind: u8) -> Mask<WORDS> {
        let differs =
            |bit: usize| self.0[bit] ^ Mask([u64::from(kind >> bit & 1).wrapping_neg(); WORDS]);
        self.any() - (differs(0) | differs(1) | differs(2))
    }

    /// The cells whose kind differs from that of the cell `stride` further on.
    #[inline]
    pub fn unlike_next(&self, stride: usize) -> Mask<WORDS> {
        let differs = |bit: usize| self.0[bit] ^ (self.0[bit] >> stride);
        differs(0) | differs(1) | differs(2)
    }
}
