//! Closing the gaps. Under rules 1, tiles fall straight down, past anything fixed.

use super::trails::Trails;
use crate::layers::engine::{Board, Cells, Fall};

impl Board {
    /// Lets the tiles fall as far as they can, with no new ones, and tells which moved.
    pub fn collapse(&mut self) -> Vec<Fall> {
        let mut trails = Trails::default();
        self.settle(false, Some(&mut trails));
        trails.into_moves(self).0
    }

    /// Lets the tiles fall, with new ones behind them if it `refills`. Returns the cells that wait
    /// for a kind.
    #[inline]
    pub(crate) fn settle(&mut self, refills: bool, trails: Option<&mut Trails>) -> Cells {
        if self.rule_set().book().flows {
            self.flow(refills, trails)
        } else {
            self.drop(refills, trails)
        }
    }

    fn drop(&mut self, refills: bool, mut trails: Option<&mut Trails>) -> Cells {
        let (open, cols) = (self.open(), self.grid().cols());
        let mut gaps = open - self.occupied();
        // The last gap is the lowest of its column.
        while let Some(mut to) = gaps.last() {
            gaps = gaps - self.grid().column(to % cols);
            let mut from = to;
            while let Some(above) = from.checked_sub(cols) {
                from = above;
                if self.tile(from).is_empty() || !open.contains(from) {
                    continue;
                }
                self.move_tile(from, to);
                if let Some(trails) = &mut trails {
                    trails.travel(from, &mut (from + cols..=to).step_by(cols));
                }
                to -= cols;
                while !open.contains(to) {
                    to -= cols;
                }
            }
        }
        let new = if refills { open - self.occupied() } else { Cells::NONE };
        if let Some(trails) = trails {
            for cell in new.iter().collect::<Vec<_>>().into_iter().rev() {
                trails.enter(&mut (cell % cols..=cell).step_by(cols));
            }
        }
        new
    }
}
