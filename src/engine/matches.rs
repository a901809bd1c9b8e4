//! Finding runs: at one cell, and over the whole board.

use super::{Board, Cells, Direction};

/// The runs along one axis.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    /// The first cell of every three equal tiles in a line.
    pub starts: Cells,
    /// How far apart the indices of neighbours on this axis are.
    pub stride: usize,
}

impl Lines {
    #[inline]
    fn find<const WORDS: usize>(board: &Board, back: Direction, stride: usize) -> Self {
        let kinds = board.tiles.kinds::<WORDS>();
        let like_next = board.grid().shift(kinds.any(), back) - kinds.unlike_next(stride);
        Self { starts: (like_next & (like_next >> stride)).resized(), stride }
    }

    /// The cells that are in the same run as their next neighbour.
    #[inline]
    pub fn links(&self) -> Cells {
        self.starts | self.starts << self.stride
    }

    #[inline]
    pub fn cells(&self) -> Cells {
        self.starts | self.links() << self.stride
    }

    /// The first cell of every `length` equal tiles in a line.
    #[inline]
    pub fn at_least(&self, length: usize) -> Cells {
        (3..length).fold(self.starts, |starts, _| starts & (starts >> self.stride))
    }
}

/// Every run on a board.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub across: Lines,
    pub down: Lines,
}

impl Runs {
    #[inline]
    pub fn find(board: &Board) -> Self {
        if board.grid().is_small() { Self::find_in::<1>(board) } else { Self::find_in::<3>(board) }
    }

    #[inline]
    fn find_in<const WORDS: usize>(board: &Board) -> Self {
        Self {
            across: Lines::find::<WORDS>(board, Direction::Left, 1),
            down: Lines::find::<WORDS>(board, Direction::Up, board.grid().cols()),
        }
    }

    #[inline]
    pub fn cells(&self) -> Cells {
        self.across.cells() | self.down.cells()
    }
}

impl Board {
    /// Every cell that lies in a run.
    pub fn matched(&self) -> Cells {
        Runs::find(self).cells()
    }

    /// Whether the tile in `cell` lies in a run.
    pub fn in_run(&self, cell: usize) -> bool {
        self.would_run(cell, self.tile(cell))
    }

    pub(super) fn would_run(&self, cell: usize, tile: super::Tile) -> bool {
        self.completing_kinds(cell) >> tile.kind() & 1 == 1
    }

    /// Bit `k` is set if a tile of kind `k` in `cell` would lie in a run.
    pub(super) fn completing_kinds(&self, cell: usize) -> u8 {
        let grid = self.grid();
        let (row, col) = grid.place(cell);
        let mut kinds = 0;
        for (at, side, stride) in [(col, grid.cols(), 1), (row, grid.rows(), grid.cols())] {
            let before = |n| if at >= n { self.tile(cell - n * stride).kind() } else { 0 };
            let after = |n| if at + n < side { self.tile(cell + n * stride).kind() } else { 0 };
            let line = [before(2), before(1), after(1), after(2)];
            for pair in line.windows(2) {
                kinds |= u8::from(pair[0] == pair[1]) << pair[0];
            }
        }
        kinds & !1
    }
}
