//! Tiles fall straight down, past anything fixed.

use super::{Board, Cells, Tile};

/// One tile's drop within its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Where it was.
    pub from: usize,
    /// Where it lands.
    pub to: usize,
}

impl Board {
    /// Lets every column fall, keeping its order, and returns the open cells that stay empty.
    /// Each column's falls are added to `record` lowest first.
    pub fn collapse(&mut self, mut record: Option<&mut Vec<Fall>>) -> Cells {
        let (open, grid) = (self.open(), *self.grid());
        let gaps = open - self.occupied();
        let mut gapped_cols = gaps.iter().fold(0u32, |cols, cell| cols | 1 << grid.place(cell).1);
        while gapped_cols != 0 {
            let col = gapped_cols.trailing_zeros() as usize;
            gapped_cols &= gapped_cols - 1;
            // The column's open cells from the bottom up, of which `landed` are taken.
            let (mut slots, mut found, mut landed) = ([0; 16], 0, 0);
            for from in (0..grid.rows()).rev().map(|row| row * grid.cols() + col) {
                if !open.contains(from) {
                    continue;
                }
                slots[found] = from;
                found += 1;
                let (tile, to) = (self.tile(from), slots[landed]);
                self.set_tile(from, Tile::EMPTY);
                self.set_tile(to, tile);
                landed += usize::from(!tile.is_empty());
                if let Some(record) = &mut record
                    && from != to
                    && !tile.is_empty()
                {
                    record.push(Fall { from, to });
                }
            }
        }
        open - self.occupied()
    }
}
