//! What can happen to an element. A few verbs serve every mechanic, so that motion, sound and
//! narration need to know none by name.

use super::Board;
use crate::layers::engine::{Cells, Element, Piece};

/// What happens in a [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// Takes this many hits, and stays.
    Hit(u16),
    /// Takes its last hit, and goes.
    Break,
    /// Goes without a hit, as an acorn at the bottom does.
    Leave,
    /// Is hit, and gives one of what a goal counts.
    Yield,
    /// Puts this piece in each of the cells.
    Place(Piece),
    /// Its count falls by this much.
    CountDown(u16),
    /// Now has this many moves to wait.
    Wait(u8),
    /// Gets its next tile ready.
    Arm,
}

/// One thing that happens to an element, in one cell or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// What it happens to; or for [`Verb::Place`], what does it.
    pub element: Element,
    /// What happens.
    pub verb: Verb,
    /// Where.
    pub cells: Cells,
}

impl Change {
    /// The cells that add one each to a counting goal.
    pub fn gathered(&self) -> Cells {
        let counts = matches!(self.verb, Verb::Break | Verb::Leave | Verb::Yield);
        if counts { self.cells } else { Cells::NONE }
    }

    /// Whether a match or a blast struck the element.
    pub fn is_hit(&self) -> bool {
        matches!(self.verb, Verb::Hit(_) | Verb::Break | Verb::Yield)
    }
}

impl Board {
    pub(crate) fn apply(&mut self, &Change { element, verb, cells }: &Change) {
        match (verb, self.find_feature(element, cells)) {
            (Verb::Place(piece), _) => cells.iter().for_each(|cell| self.put(cell, piece)),
            (Verb::Break | Verb::Leave, feature) => {
                if let Some(index) = feature {
                    self.features.remove(index);
                }
                self.erase(element, cells);
            }
            (Verb::Hit(amount) | Verb::CountDown(amount), None) => {
                cells.iter().for_each(|cell| self.count_down(element, cell, amount));
            }
            (Verb::Hit(amount) | Verb::CountDown(amount), Some(index)) => {
                self.features[index].count = self.features[index].count.saturating_sub(amount);
            }
            (Verb::Wait(moves), Some(index)) => self.features[index].wait = moves,
            (Verb::Arm, Some(index)) => self.features[index].armed = true,
            (Verb::Yield, _) | (Verb::Wait(_) | Verb::Arm, None) => {}
        }
    }
}
