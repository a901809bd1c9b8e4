//! Where a flight lands. It is no matter of chance.

use super::{Blast, BlastShape, Chain};
use crate::layers::engine::goal::Progress;
use crate::layers::engine::mechanics::Elements;
use crate::layers::engine::{Board, Cells, Goal};

impl Chain<'_> {
    /// Lands each waiting flight in turn, away from the cells that the matches have `taken`.
    pub(super) fn land_flights(&mut self, progress: &Progress, taken: Cells) {
        while let Some((source, cargo)) = self.flights.pop_front() {
            let free = self.board.hittable() - taken - self.reach;
            // With nowhere to go, it comes down where it is.
            let cell = target(self.board, progress, source, free).unwrap_or(source);
            let first = self.blasts.len();
            self.add(Blast::new(self.board, BlastShape::Flight(cargo), cell));
            if let Some(special) = cargo {
                self.set_off(special, cell);
            }
            self.blasts[first..].iter_mut().for_each(|blast| blast.source = source);
            self.spread(Cells::NONE);
        }
    }
}

impl Board {
    /// Those of these cells that hold what cannot wait, whatever the goals are.
    pub(crate) fn urgent(&self, among: Cells) -> Cells {
        self.elements()
            .fold(Cells::NONE, |cells, element| cells | (element.mechanic().urgent)(self, among))
    }
}

fn target(board: &Board, progress: &Progress, source: usize, free: Cells) -> Option<usize> {
    let (mut obstacles, mut colours) = (Cells::NONE, Cells::NONE);
    for goal in progress.unmet(board) {
        match (goal, goal.element()) {
            (Goal::Collect { kind, .. }, _) => colours |= board.of_kind(kind) & board.open(),
            (_, Some(element)) => {
                obstacles |= (element.mechanic().wanted)(element, board, Some(source))
            }
            _ => {}
        }
    }
    [
        board.urgent(free),
        obstacles,
        colours,
        board.cells_of(Elements::BLOCKERS),
        board.loose_plain_tiles(),
    ]
    .into_iter()
    .find_map(|cells| board.grid().lowest(cells & free))
}
