//! Falls and slides, one tile and one step at a time.

use super::table::{Piece, Table, UNDRAWN};
use crate::met;

/// The way that one tile has come in this settling.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub cells: Vec<usize>,
    /// For a new tile, how many entered ahead of it at the same cell.
    pub queue: Option<usize>,
}

/// What a cell is fed by.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Sky,
    /// A wall, or the back of a portal.
    Roof,
    Cell(usize),
}

impl Table {
    fn exit_of(&self, mouth: usize) -> Option<usize> {
        self.fittings.portals.iter().find(|portal| portal.0 == mouth).map(|portal| portal.1)
    }

    fn mouth_of(&self, exit: usize) -> Option<usize> {
        self.fittings.portals.iter().find(|portal| portal.1 == exit).map(|portal| portal.0)
    }

    fn above(&self, at: usize) -> Above {
        if let Some(mouth) = self.mouth_of(at) {
            return Above::Cell(mouth);
        }
        match self.joined(at, (-1, 0)) {
            None if at < self.cols => Above::Sky,
            None => Above::Roof,
            Some(up) if self.cells[up].piece == Piece::Hole => self.above(up),
            Some(up) if self.exit_of(up).is_some() => Above::Roof,
            Some(up) => Above::Cell(up),
        }
    }

    /// The cell that a tile in `at` falls into next, if nothing is in it.
    pub fn below(&self, at: usize) -> Option<usize> {
        self.exit_of(at).or_else(|| match self.joined(at, (1, 0))? {
            down if self.cells[down].piece == Piece::Hole => self.below(down),
            down => self.mouth_of(down).is_none().then_some(down),
        })
    }

    /// Whether only holes lie between `at` and the bottom edge.
    pub fn is_bottom(&self, at: usize) -> bool {
        let is_open_hole =
            |down: usize| self.cells[down].piece == Piece::Hole && self.is_bottom(down);
        self.exit_of(at).is_none()
            && (at + self.cols >= self.cells.len()
                || self.joined(at, (1, 0)).is_some_and(is_open_hole))
    }

    /// Whether tiles can be in this cell and leave it again.
    fn is_open(&self, at: usize) -> bool {
        self.cells[at].is_gap() || self.cells[at].is_free()
    }

    fn is_sheltered(&self, at: usize) -> bool {
        match self.above(at) {
            Above::Sky => false,
            Above::Roof => true,
            Above::Cell(up) => !self.is_open(up) || self.is_sheltered(up),
        }
    }

    /// The cell diagonally that way, if one of the two ways round the corner has no wall.
    fn round_corner(&self, at: usize, (down, right): (isize, isize)) -> Option<usize> {
        let by = |first, second| self.joined(self.joined(at, first)?, second);
        by((down, 0), (0, right)).or(by((0, right), (down, 0)))
    }

    /// Whether falls and slides could take a tile from one cell to the other.
    fn leads(&self, from: usize, to: usize) -> bool {
        let (mut seen, mut pending) = (vec![false; self.cells.len()], vec![from]);
        while let Some(at) = pending.pop() {
            if self.is_open(at) && !std::mem::replace(&mut seen[at], true) {
                let slides =
                    [(1, -1), (1, 1)].into_iter().filter_map(|way| self.round_corner(at, way));
                pending
                    .extend(slides.filter(|&next| self.is_sheltered(next)).chain(self.below(at)));
            }
        }
        seen[to]
    }

    fn next_slide(&self) -> Option<(usize, usize)> {
        let mut gaps = self.select(|cell| cell.is_gap());
        gaps.sort_by_key(|&at| (usize::MAX - at / self.cols, at));
        gaps.into_iter().filter(|&gap| self.is_sheltered(gap)).find_map(|gap| {
            let sources =
                [(-1, -1), (-1, 1)].into_iter().filter_map(|way| self.round_corner(gap, way));
            let circles =
                |&from: &usize| !self.fittings.portals.is_empty() && self.leads(gap, from);
            let mut sources = sources.filter(|&from| self.cells[from].is_free());
            Some((sources.find(|from| !met::note_if(circles(from), "slide skipped"))?, gap))
        })
    }

    /// Moves tiles until none can move. Returns the trail of the tile in each cell, which is empty
    /// if it has stayed put.
    pub fn settle(&mut self, refills: bool) -> Vec<Trail> {
        let mut trails = vec![Trail::default(); self.cells.len()];
        let mut entered = vec![0; self.cells.len()];
        loop {
            let mut moved = false;
            for gap in (0..self.cells.len()).rev() {
                if !self.cells[gap].is_gap() {
                    continue;
                }
                match self.above(gap) {
                    Above::Cell(from) if self.cells[from].is_free() => {
                        let jumps = met::note_if(self.exit_of(from).is_some(), "portal passed");
                        let first = if jumps { gap } else { from + self.cols };
                        self.travel(&mut trails, from, (first..=gap).step_by(self.cols));
                    }
                    Above::Sky if refills => {
                        self.cells[gap].piece = self.entering(gap);
                        trails[gap] = Trail { cells: vec![gap], queue: Some(entered[gap]) };
                        entered[gap] += 1;
                    }
                    _ => continue,
                }
                moved = true;
            }
            if !moved {
                let Some((from, gap)) = self.next_slide() else { return trails };
                met::note("slide");
                self.travel(&mut trails, from, [gap].into_iter());
            }
        }
    }

    fn travel(&mut self, trails: &mut [Trail], from: usize, way: impl Iterator<Item = usize>) {
        let mut trail = std::mem::take(&mut trails[from]);
        if trail.cells.is_empty() {
            trail.cells.push(from);
        }
        trail.cells.extend(way);
        let to = *trail.cells.last().unwrap();
        self.exchange(from, to);
        trails[to] = trail;
    }

    fn entering(&mut self, at: usize) -> Piece {
        let ready = self.dispensers.iter_mut().find(|it| it.at == at && it.armed);
        ready.map_or(Piece::Plain(UNDRAWN), |dispenser| {
            met::note("dispensed");
            dispenser.armed = false;
            dispenser.maker.piece()
        })
    }
}
