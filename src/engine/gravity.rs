//! Tiles fall straight down, past anything fixed.

use super::{Board, Cells};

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
        let mut gaps = open - self.occupied();
        self.tiles.rearrange(grid.area(), |tiles| {
            // The last gap is the lowest of its column.
            while let Some(mut to) = gaps.last() {
                gaps = gaps - grid.column(grid.place(to).1);
                let mut from = to;
                while let Some(above) = from.checked_sub(grid.cols()) {
                    from = above;
                    if tiles[from].is_empty() || !open.contains(from) {
                        continue;
                    }
                    tiles[to] = std::mem::take(&mut tiles[from]);
                    if let Some(record) = &mut record {
                        record.push(Fall { from, to });
                    }
                    to -= grid.cols();
                    while !open.contains(to) {
                        to -= grid.cols();
                    }
                }
            }
        });
        open - self.occupied()
    }
}
