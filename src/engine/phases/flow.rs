//! Closing the gaps under rules 2: tiles rest on what is fixed, and slide round it.

use super::trails::Trails;
use crate::layers::engine::Direction::{Left, Right};
use crate::layers::engine::board::Next;
use crate::layers::engine::{Board, Cells, Tile};

impl Board {
    /// Moves tiles until none can move. New ones enter undealt, and it returns where they landed.
    pub(super) fn flow(&mut self, refills: bool, trails: Option<&mut Trails>) -> Cells {
        let mut flow = Flow { gaps: self.open() - self.occupied(), board: self, refills, trails };
        let mut unseen = flow.gaps;
        while let Some(gap) = (unseen & flow.gaps).last() {
            unseen = unseen & Cells::below(gap);
            flow.fill(gap);
        }
        while let Some((from, to)) = flow.next_slide() {
            flow.slide(from, to);
        }
        self.undealt()
    }

    /// Whether something fixed keeps new tiles from falling straight into an open cell.
    fn is_sheltered(&self, mut cell: usize) -> bool {
        loop {
            match self.layout().above(cell) {
                Next::Cell(above) if self.open().contains(above.into()) => cell = above.into(),
                next => return next != Next::Edge,
            }
        }
    }

    /// Whether falls and slides could ever bring a tile from `start` to `goal`.
    fn leads_to(&self, start: usize, goal: usize) -> bool {
        let layout = self.layout();
        let (mut seen, mut waiting) = (Cells::NONE, Cells::one(start));
        while let Some(cell) = waiting.first() {
            let here = Cells::one(cell);
            let slides = (layout.slide(here, Left) | layout.slide(here, Right)) & self.open();
            let onward: Cells = slides
                .iter()
                .filter(|&to| self.is_sheltered(to))
                .chain(layout.below(cell).cell())
                .collect();
            seen |= here;
            waiting = (waiting | (onward & self.open())) - seen;
        }
        seen.contains(goal)
    }

    /// The cells that a tile passes as it falls from one cell to another, with the holes.
    fn way_down(&self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        let next = move |&cell: &usize| {
            let jump = self.layout().jumps().iter().find(|jump| jump.0 == cell);
            (cell != to).then(|| jump.map_or(cell + self.grid().cols(), |jump| jump.1))
        };
        std::iter::successors(Some(from), next)
    }
}

struct Flow<'a> {
    board: &'a mut Board,
    /// The open cells that are empty.
    gaps: Cells,
    refills: bool,
    trails: Option<&'a mut Trails>,
}

impl Flow<'_> {
    /// Lets all that is above a gap fall straight, new tiles too.
    fn fill(&mut self, gap: usize) {
        let (mut from, mut to) = (gap, gap);
        while let Some(above) = self.open_above(from) {
            from = above;
            if !self.board.tile(from).is_empty() {
                self.fall(from, to);
                to = self.open_above(to).unwrap_or(from);
            }
        }
        if self.refills && self.board.layout().above(from) == Next::Edge {
            self.enter(from, to);
            while let Some(above) = self.open_above(to) {
                to = above;
                self.enter(from, to);
            }
        }
    }

    #[inline]
    fn open_above(&self, cell: usize) -> Option<usize> {
        self.board.layout().above(cell).cell().filter(|&above| self.board.open().contains(above))
    }

    /// The lowest sheltered gap that has a tile diagonally above it, and that tile.
    fn next_slide(&self) -> Option<(usize, usize)> {
        if self.gaps.is_empty() {
            return None;
        }
        let (board, layout) = (&*self.board, self.board.layout());
        let tiles = board.open() - self.gaps;
        let (from_left, from_right) = (layout.slide(tiles, Right), layout.slide(tiles, Left));
        let mut candidates = (from_left | from_right) & self.gaps;
        while let Some(to) = board.grid().lowest(candidates) {
            candidates.flip(to);
            // Where new tiles come, a gap that is still empty must be sheltered.
            if !self.refills && !board.is_sheltered(to) {
                continue;
            }
            let above = to - board.grid().cols();
            for (side, from) in [(from_left, above.wrapping_sub(1)), (from_right, above + 1)] {
                // A slide that a jump leads back from could repeat for ever.
                if side.contains(to) && (layout.jumps().is_empty() || !board.leads_to(to, from)) {
                    return Some((from, to));
                }
            }
        }
        None
    }

    fn slide(&mut self, from: usize, to: usize) {
        self.shift(from, to);
        if let Some(trails) = &mut self.trails {
            trails.travel(from, &mut [to].into_iter());
        }
        let below = self.board.layout().downstream(to);
        if let Some(floor) = below.take_while(|&cell| self.gaps.contains(cell)).last() {
            self.fall(to, floor);
        }
        self.fill(from);
    }

    #[inline]
    fn fall(&mut self, from: usize, to: usize) {
        self.shift(from, to);
        if let Some(trails) = &mut self.trails {
            trails.travel(from, &mut self.board.way_down(from, to).skip(1));
        }
    }

    #[inline]
    fn shift(&mut self, from: usize, to: usize) {
        self.board.move_tile(from, to);
        self.gaps.flip(from);
        self.gaps.flip(to);
    }

    #[inline]
    fn enter(&mut self, entry: usize, to: usize) {
        match self.board.take_entering(entry) {
            Tile::UNDEALT => self.board.set_kind(to, 0),
            dispensed => self.board.set_tile(to, dispensed),
        }
        self.gaps.flip(to);
        if let Some(trails) = &mut self.trails {
            trails.enter(&mut self.board.way_down(entry, to));
        }
    }
}
