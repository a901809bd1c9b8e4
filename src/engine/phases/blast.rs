//! Blasts: what each shape reaches, and how one sets off the next.

use std::collections::VecDeque;

use crate::layers::engine::{Board, Cells, Element};

/// The pattern of a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlastShape {
    /// A square that reaches this many cells from its centre.
    Square(u8),
    /// The 5×5 square without its corners.
    Round,
    /// A row.
    Row,
    /// A column.
    Column,
    /// A row and a column.
    Cross,
    /// Three rows and three columns.
    WideCross,
    /// A row, a column and both diagonals.
    CrossAndDiagonals,
    /// Every tile of this kind.
    Kind(u8),
    /// A cell and its four neighbours.
    Neighbours,
    /// One cell, reached by a flight from the blast's source, perhaps with a special on board.
    Flight(Option<Element>),
    /// Every cell.
    WholeBoard,
}

/// One special, or one pair, going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    /// Its pattern.
    pub shape: BlastShape,
    /// Its centre.
    pub cell: usize,
    /// Where the special was. That is the centre too, unless it flew.
    pub source: usize,
    /// The cells that it reaches.
    pub area: Cells,
}

impl Blast {
    pub(crate) fn new(board: &Board, shape: BlastShape, cell: usize) -> Self {
        let grid = board.grid();
        let block = |down, across| grid.rows_near(cell, down) & grid.cols_near(cell, across);
        let cross = |radius| grid.rows_near(cell, radius) | grid.cols_near(cell, radius);
        let area = match shape {
            BlastShape::Square(radius) => block(radius.into(), radius.into()),
            BlastShape::Round => block(1, 2) | block(2, 1),
            BlastShape::Row => grid.rows_near(cell, 0),
            BlastShape::Column => grid.cols_near(cell, 0),
            BlastShape::Cross => cross(0),
            BlastShape::WideCross => cross(1),
            BlastShape::CrossAndDiagonals => {
                cross(0) | grid.select(cell, |rows, cols| rows == cols)
            }
            BlastShape::Kind(kind) => board.of_kind(kind) | Cells::one(cell),
            BlastShape::Neighbours => grid.around(Cells::one(cell)) | Cells::one(cell),
            BlastShape::Flight(_) => Cells::one(cell),
            BlastShape::WholeBoard => grid.all(),
        };
        Self { shape, cell, source: cell, area }
    }
}

/// The blasts of one wave, as they set each other off.
pub(crate) struct Chain<'a> {
    pub board: &'a Board,
    pub(super) blasts: Vec<Blast>,
    /// Every cell that a blast has reached.
    pub(super) reach: Cells,
    /// The specials that have yet to go off.
    pub(super) armed: Cells,
    /// Where each flight that has yet to choose its target starts, and what it carries.
    pub(super) flights: VecDeque<(usize, Option<Element>)>,
}

impl<'a> Chain<'a> {
    /// A chain that adds to this list of blasts.
    #[inline]
    pub(super) fn new(board: &'a Board, blasts: Vec<Blast>) -> Self {
        let armed = board.specials() & board.open();
        Self { board, blasts, reach: Cells::NONE, armed, flights: VecDeque::new() }
    }

    pub fn add(&mut self, blast: Blast) {
        self.reach |= blast.area;
        self.blasts.push(blast);
    }

    pub fn blast(&mut self, shape: BlastShape, cell: usize) {
        self.add(Blast::new(self.board, shape, cell));
    }

    /// Does what `special` does, as if it were in `cell`.
    pub fn set_off(&mut self, special: Element, cell: usize) {
        if let Some(go_off) = special.mechanic().go_off {
            go_off(self, cell);
        }
    }

    /// Hits one cell, which sets off any special in it.
    pub fn strike(&mut self, cell: usize) {
        self.reach |= Cells::one(cell);
    }

    /// Clears two swapped tiles without setting them off: what the pair does takes their place.
    pub fn spend(&mut self, a: usize, b: usize) {
        let both = Cells::one(a) | Cells::one(b);
        self.reach |= both;
        self.armed = self.armed - both;
    }

    /// Sends a flight from `cell`. It chooses its target once the blasts have run their course.
    pub fn fly(&mut self, cell: usize, cargo: Option<Element>) {
        self.flights.push_back((cell, cargo));
    }

    /// The kind with the most tiles. The lowest wins a tie.
    pub fn commonest_kind(&self) -> u8 {
        let counts = self.board.kind_counts();
        let commonest = (0..counts.len()).rev().max_by_key(|&index| counts[index]);
        commonest.unwrap_or(0) as u8 + 1
    }

    /// Sets off each special that is `matched` or that a blast reaches, first cell first.
    #[inline]
    pub(super) fn spread(&mut self, matched: Cells) {
        while let Some(cell) = (self.armed & (matched | self.reach)).first() {
            self.armed.flip(cell);
            if let Some(special) = self.board.tile(cell).special() {
                self.set_off(special, cell);
            }
        }
    }
}
