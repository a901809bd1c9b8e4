//! What specials reach, alone and in pairs.

use super::{Board, Cells, Special};

/// The pattern of a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastShape {
    /// 3×3.
    Bomb,
    /// A row and a column.
    Star,
    /// Every tile of this kind.
    Rainbow(u8),
    /// Bomb + bomb: 5×5.
    BigBomb,
    /// Star + star: the row, the column and both diagonals.
    DoubleStar,
    /// Bomb + star: three rows and three columns.
    WideStar,
    /// Rainbow + rainbow: the whole board.
    WholeBoard,
}

/// One special, or one pair, going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    /// Its pattern.
    pub shape: BlastShape,
    /// Its centre.
    pub cell: usize,
    /// The cells that it reaches.
    pub area: Cells,
}

impl Blast {
    fn new(board: &Board, shape: BlastShape, cell: usize) -> Self {
        let grid = board.grid();
        let square = |radius| grid.rows_near(cell, radius) & grid.cols_near(cell, radius);
        let cross = |radius| grid.rows_near(cell, radius) | grid.cols_near(cell, radius);
        let area = match shape {
            BlastShape::Bomb => square(1),
            BlastShape::BigBomb => square(2),
            BlastShape::Star => cross(0),
            BlastShape::WideStar => cross(1),
            BlastShape::DoubleStar => cross(0) | grid.select(cell, |rows, cols| rows == cols),
            BlastShape::Rainbow(kind) => board.of_kind(kind) | Cells::one(cell),
            BlastShape::WholeBoard => grid.all(),
        };
        Self { shape, cell, area }
    }

    /// What `special` does when it goes off alone in `cell`.
    pub(super) fn single(board: &Board, special: Special, cell: usize) -> Self {
        let shape = match special {
            Special::Bomb => BlastShape::Bomb,
            Special::Star => BlastShape::Star,
            Special::Rainbow => BlastShape::Rainbow(commonest_kind(board)),
        };
        Self::new(board, shape, cell)
    }

    /// The blasts of a special swap that has just moved a tile from `from` to `to`; none for any
    /// other swap.
    #[inline]
    pub(super) fn of_swap(board: &Board, from: usize, to: usize) -> Vec<Self> {
        use Special::{Bomb, Rainbow, Star};
        let shape = match (board.tile(from).special(), board.tile(to).special()) {
            (Some(Rainbow), Some(Rainbow)) => BlastShape::WholeBoard,
            (Some(Rainbow), _) => return Self::of_rainbow_swap(board, from, to),
            (_, Some(Rainbow)) => return Self::of_rainbow_swap(board, to, from),
            (Some(Bomb), Some(Bomb)) => BlastShape::BigBomb,
            (Some(Star), Some(Star)) => BlastShape::DoubleStar,
            (Some(_), Some(_)) => BlastShape::WideStar,
            _ => return Vec::new(),
        };
        vec![Self::new(board, shape, to)]
    }

    fn of_rainbow_swap(board: &Board, rainbow: usize, partner: usize) -> Vec<Self> {
        let tile = board.tile(partner);
        let sweep = Self::new(board, BlastShape::Rainbow(tile.kind()), rainbow);
        let mut blasts = vec![sweep];
        if let Some(special) = tile.special() {
            for cell in ((sweep.area & board.open()) - board.specials()) | Cells::one(partner) {
                blasts.push(Self::single(board, special, cell));
            }
        }
        blasts
    }
}

/// The lowest kind wins a tie.
fn commonest_kind(board: &Board) -> u8 {
    let counts = board.kind_counts();
    let commonest = (0..counts.len()).rev().max_by_key(|&index| counts[index]);
    commonest.unwrap_or(0) as u8 + 1
}
