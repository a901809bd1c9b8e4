//! The reference's board: runs, legal swaps and gravity, by walking from cell to cell.

use tilefall::internals::engine::{Board, Element, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Plain(u8),
    Bomb(u8),
    Star(u8),
    Rainbow,
    Acorn,
    Empty,
    Hole,
    Crate(u8),
    Moss,
}

impl Piece {
    pub fn of(tile: Tile) -> Self {
        match tile.element() {
            Some(Element::JewelBomb) => Self::Bomb(tile.kind()),
            Some(Element::Star) => Self::Star(tile.kind()),
            Some(Element::Rainbow) => Self::Rainbow,
            Some(Element::Acorn) => Self::Acorn,
            Some(other) => panic!("{other:?} is not part of rules 1"),
            None if tile.is_empty() => Self::Empty,
            None => Self::Plain(tile.kind()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub piece: Piece,
    pub locked: bool,
    pub ice: u8,
}

impl Cell {
    pub fn kind(&self) -> Option<u8> {
        match self.piece {
            Piece::Plain(kind) | Piece::Bomb(kind) | Piece::Star(kind) => Some(kind),
            _ => None,
        }
    }

    pub fn is_special(&self) -> bool {
        matches!(self.piece, Piece::Bomb(_) | Piece::Star(_) | Piece::Rainbow)
    }

    pub fn is_tile(&self) -> bool {
        !matches!(self.piece, Piece::Empty | Piece::Hole | Piece::Crate(_) | Piece::Moss)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub cols: usize,
    pub cells: Vec<Cell>,
}

impl Table {
    pub fn of(board: &Board) -> Self {
        let cell = |at| {
            let count = |element| board.count(element, at) as u8;
            let piece = match (count(Element::Crate), count(Element::Moss)) {
                _ if board.holes().contains(at) => Piece::Hole,
                (hits @ 1.., _) => Piece::Crate(hits),
                (_, 1..) => Piece::Moss,
                _ => Piece::of(board.tile(at)),
            };
            Cell { piece, locked: count(Element::Lock) > 0, ice: count(Element::Ice) }
        };
        Self { cols: board.grid().cols(), cells: (0..board.grid().area()).map(cell).collect() }
    }

    pub fn select(&self, test: impl Fn(&Cell) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| test(&self.cells[at])).collect()
    }

    pub fn sorted_pieces(&self) -> Vec<Piece> {
        let mut pieces: Vec<_> = self.cells.iter().map(|cell| cell.piece).collect();
        pieces.sort();
        pieces
    }

    /// The cell so many rows down and columns to the right, unless that is off the board.
    pub fn step(&self, at: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (at / self.cols).checked_add_signed(down)?;
        let col = (at % self.cols).checked_add_signed(right)?;
        Some(row * self.cols + col).filter(|&next| col < self.cols && next < self.cells.len())
    }

    pub fn beside(&self, at: usize) -> impl Iterator<Item = usize> {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |way| self.step(at, way))
    }

    /// How many rows and how many columns lie between two cells.
    pub fn apart(&self, a: usize, b: usize) -> (usize, usize) {
        ((a / self.cols).abs_diff(b / self.cols), (a % self.cols).abs_diff(b % self.cols))
    }

    pub fn movable(&self, at: usize) -> bool {
        self.cells.get(at).is_some_and(|cell| cell.is_tile() && !cell.locked)
    }

    pub fn exchange(&mut self, a: usize, b: usize) {
        (self.cells[a].piece, self.cells[b].piece) = (self.cells[b].piece, self.cells[a].piece);
    }

    /// The cells beyond `at`, in one direction, for as long as they have its kind.
    fn alike(&self, at: usize, way: (isize, isize)) -> impl Iterator<Item = usize> {
        let kind = self.cells[at].kind();
        std::iter::successors(self.step(at, way), move |&next| self.step(next, way))
            .take_while(move |&next| kind.is_some() && self.cells[next].kind() == kind)
    }

    pub fn in_run(&self, at: usize) -> bool {
        let count = |way| self.alike(at, way).count();
        count((0, 1)) + count((0, -1)) >= 2 || count((1, 0)) + count((-1, 0)) >= 2
    }

    /// Every run, at its full length.
    pub fn runs(&self) -> Vec<Vec<usize>> {
        let mut runs = Vec::new();
        for at in 0..self.cells.len() {
            for (down, right) in [(0, 1), (1, 0)] {
                let is_first = self.alike(at, (-down, -right)).next().is_none();
                if is_first && self.alike(at, (down, right)).count() >= 2 {
                    runs.push([at].into_iter().chain(self.alike(at, (down, right))).collect());
                }
            }
        }
        runs
    }

    pub fn combine(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.cells[a], self.cells[b]);
        let sweeps = |one: Cell, other: Cell| one.piece == Piece::Rainbow && other.kind().is_some();
        a.is_special() && b.is_special() || sweeps(a, b) || sweeps(b, a)
    }

    pub fn legal_swaps(&self) -> Vec<(usize, usize)> {
        let mut trial = self.clone();
        let mut swaps = Vec::new();
        for a in (0..self.cells.len()).filter(|&a| self.movable(a)) {
            for b in self.beside(a).filter(|&b| b > a && self.movable(b)) {
                trial.exchange(a, b);
                let differ = self.cells[a].kind() != self.cells[b].kind();
                if self.combine(a, b) || differ && (trial.in_run(a) || trial.in_run(b)) {
                    swaps.push((a, b));
                }
                trial.exchange(a, b);
            }
        }
        swaps
    }

    /// Each empty cell, from the bottom up, takes the nearest movable tile above it.
    pub fn fall(&mut self) {
        for gap in (0..self.cells.len()).rev() {
            if self.cells[gap].piece == Piece::Empty {
                let up = |&at: &usize| self.step(at, (-1, 0));
                let above = std::iter::successors(Some(gap), up).find(|&at| self.movable(at));
                self.exchange(gap, above.unwrap_or(gap));
            }
        }
    }
}
