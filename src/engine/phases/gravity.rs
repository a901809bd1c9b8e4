//! Closing the gaps. Under rules 1, tiles fall straight down, past anything fixed.

use super::trails::Trails;
use crate::layers::engine::board::in_fewest_words;
use crate::layers::engine::{Board, Cells, Fall, Mask};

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
            in_fewest_words!(self.grid(), |WORDS| self.drop::<WORDS>(refills, trails))
        }
    }

    fn drop<const WORDS: usize>(
        &mut self,
        refills: bool,
        mut trails: Option<&mut Trails>,
    ) -> Cells {
        let (open, cols) = (self.open().resized::<WORDS>(), self.grid().cols());
        let mut gaps = open - self.occupied().resized();
        let mut unseen = gaps;
        // The last gap is the lowest of its column.
        while let Some(lowest) = unseen.last() {
            let column = self.grid().column(lowest % cols).resized();
            unseen = unseen - column;
            let mut falling = (column & open & Mask::below(lowest)) - gaps;
            while let (Some(from), Some(to)) = (falling.last(), (gaps & column).last()) {
                self.move_tile(from, to);
                falling.flip(from);
                gaps.flip(from);
                gaps.flip(to);
                if let Some(trails) = &mut trails {
                    trails.travel(from, &mut (from + cols..=to).step_by(cols));
                }
            }
        }
        let new = if refills { gaps.resized() } else { Cells::NONE };
        if let Some(trails) = trails {
            for cell in new.iter().collect::<Vec<_>>().into_iter().rev() {
                trails.enter(&mut (cell % cols..=cell).step_by(cols));
            }
        }
        new
    }
}
