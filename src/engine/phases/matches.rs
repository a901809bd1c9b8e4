//! Finding matches: at one cell, and over the whole board.

use super::kinds::Kinds;
use crate::layers::engine::Direction::{Down, Left, Right, Up};
use crate::layers::engine::board::in_fewest_words;
use crate::layers::engine::{Board, Cells, Mask, Tile};

/// The runs along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Lines<const WORDS: usize> {
    /// The first cell of every three equal tiles in a line.
    starts: Mask<WORDS>,
    /// How far apart the indices of neighbours on this axis are.
    pub stride: usize,
}

impl<const WORDS: usize> Lines<WORDS> {
    /// The cells that are in the same run as their next neighbour.
    #[inline]
    pub fn links(&self) -> Mask<WORDS> {
        self.starts | self.starts << self.stride
    }

    #[inline]
    pub fn cells(&self) -> Mask<WORDS> {
        self.starts | self.links() << self.stride
    }

    /// The first cell of every `length` equal tiles in a line.
    #[inline]
    pub fn at_least(&self, length: usize) -> Mask<WORDS> {
        (3..length).fold(self.starts, |starts, _| starts & (starts >> self.stride))
    }
}

/// Every match on a board.
#[derive(Clone, Copy)]
pub(crate) struct Matches<const WORDS: usize> {
    pub across: Lines<WORDS>,
    pub down: Lines<WORDS>,
    /// The top left cell of every 2×2 square of one kind, if the rules count those.
    pub squares: Mask<WORDS>,
    /// Every cell that lies in a match.
    pub cells: Mask<WORDS>,
}

impl<const WORDS: usize> Matches<WORDS> {
    #[inline]
    pub fn find(board: &Board) -> Self {
        let (kinds, cols) = (Kinds::<WORDS>::on(board), board.grid().cols());
        let like = |way| kinds.like(&kinds.shift(board.layout(), way));
        let (like_right, like_below) = (like(Left), like(Up));
        let across = Lines { starts: like_right & (like_right >> 1), stride: 1 };
        let down = Lines { starts: like_below & (like_below >> cols), stride: cols };
        let (mut cells, mut squares) = (across.cells() | down.cells(), Mask::NONE);
        if board.rule_set().book().matches_squares {
            squares = like_right & (like_right >> cols) & like_below & (like_below >> 1);
            let tops = squares | squares << 1;
            cells |= tops | tops << cols;
        }
        Self { across, down, squares, cells }
    }
}

impl Board {
    /// Every cell that lies in a match.
    pub fn matched(&self) -> Cells {
        in_fewest_words!(self.grid(), |WORDS| Matches::<WORDS>::find(self).cells.resized())
    }

    pub(crate) fn would_match(&self, cell: usize, tile: Tile) -> bool {
        self.completing_kinds(cell) >> tile.kind() & 1 == 1
    }

    /// Bit `k` is set if a tile of kind `k` in `cell` would lie in a match. Tiles that are shut
    /// away count too, so that a deal leaves no match waiting behind a screen.
    #[inline]
    pub(super) fn completing_kinds(&self, cell: usize) -> u8 {
        let step = |from: Option<usize>, way| from.and_then(|cell| self.layout().step(cell, way));
        let kind = |cell: Option<usize>| cell.map_or(0, |cell| self.tile(cell).kind());
        let alike = |a: u8, b: u8| u8::from(a == b) << a;
        let mut kinds = 0;
        for (back, on) in [(Left, Right), (Up, Down)] {
            let (before, after) = (step(Some(cell), back), step(Some(cell), on));
            kinds |= alike(kind(step(before, back)), kind(before));
            // A deal has yet to reach the cells ahead.
            if kind(after) != 0 {
                kinds |=
                    alike(kind(before), kind(after)) | alike(kind(after), kind(step(after, on)));
            }
        }
        if self.rule_set().book().matches_squares {
            for (across, upright) in [(Left, Up), (Right, Up), (Left, Down), (Right, Down)] {
                let (a, b) = (step(Some(cell), across), step(Some(cell), upright));
                let corner = step(a, upright).and(step(b, across));
                kinds |= alike(kind(a), kind(b)) & 1 << kind(corner);
            }
        }
        kinds & !1
    }
}
