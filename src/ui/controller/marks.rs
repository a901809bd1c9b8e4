//! What is pointed out on the board: by the tutorial, a puzzle's hint or a review.

use super::Controller;
use crate::layers::engine::Action;

impl Controller {
    /// The cells between which the hand moves. It taps a cell that is named twice.
    pub fn tutorial_hand(&self) -> Option<(usize, usize)> {
        let is_idle = self.hand.pointer().is_none() && self.controls.armed.is_none();
        let is_wanted = self.wants_hints() || self.is_puzzle() || self.stepping().is_some();
        self.cells_to_mark(self.tips.guide.filter(|_| is_idle && is_wanted))
    }

    /// The cells of the move that was made, in a game that is being gone through.
    pub fn played_cells(&self) -> Option<(usize, usize)> {
        self.cells_to_mark(self.judged().map(|judged| judged.played))
    }

    fn cells_to_mark(&self, action: Option<Action>) -> Option<(usize, usize)> {
        match action.filter(|_| !self.is_moving() && !self.dialogs.is_open())? {
            Action::Swap(from, to) => Some((from, to)),
            Action::Fire(cell) => Some((cell, cell)),
            _ => None,
        }
    }
}
