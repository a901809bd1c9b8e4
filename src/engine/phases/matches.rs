//! Finding matches: at one cell, and over the whole board.

use crate::layers::engine::Direction::{Down, Left, Right, Up};
use crate::layers::engine::{Board, Cells, Mask, Tile};

/// The runs along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    /// The first cell of every three equal tiles in a line.
    starts: Cells,
    /// How far apart the indices of neighbours on this axis are.
    pub stride: usize,
}

impl Lines {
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

/// Every match on a board.
#[derive(Clone, Copy)]
pub(crate) struct Matches {
    pub across: Lines,
    pub down: Lines,
    /// The top left cell of every 2×2 square of one kind, if the rules count those.
    pub squares: Cells,
    /// Every cell that lies in a match.
    pub cells: Cells,
}

impl Matches {
    #[inline]
    pub fn find(board: &Board) -> Self {
        match board.grid().words() {
            1 => Self::find_in::<1>(board),
            2 => Self::find_in::<2>(board),
            _ => Self::find_in::<3>(board),
        }
    }

    #[inline]
    fn find_in<const WORDS: usize>(board: &Board) -> Self {
        let (layout, cols) = (board.layout(), board.grid().cols());
        // The three bits of each cell's kind. Two jewels are alike if none of them differs.
        let of = |kind| board.of_kind(kind).resized::<WORDS>();
        let bits = [of(1) | of(3) | of(5), of(2) | of(3) | of(6), of(4) | of(5) | of(6)];
        let like = |way, stride| {
            let differs = |bit: Mask<WORDS>| bit ^ (bit >> stride);
            layout.shift(bits[0] | bits[1] | bits[2], way)
                - (differs(bits[0]) | differs(bits[1]) | differs(bits[2]))
        };
        let (like_right, like_below) = (like(Left, 1), like(Up, cols));
        let (across, down) = (like_right & (like_right >> 1), like_below & (like_below >> cols));
        let mut cells = across | (across | across << 1) << 1 | down | (down | down << cols) << cols;
        let mut squares = Mask::NONE;
        if board.rule_set().book().matches_squares {
            squares = like_right & (like_right >> cols) & like_below & (like_below >> 1);
            let tops = squares | squares << 1;
            cells |= tops | tops << cols;
        }
        Self {
            across: Lines { starts: across.resized(), stride: 1 },
            down: Lines { starts: down.resized(), stride: cols },
            squares: squares.resized(),
            cells: cells.resized(),
        }
    }
}

impl Board {
    /// Every cell that lies in a match.
    pub fn matched(&self) -> Cells {
        Matches::find(self).cells
    }

    pub(crate) fn would_match(&self, cell: usize, tile: Tile) -> bool {
        self.completing_kinds(cell) >> tile.kind() & 1 == 1
    }

    /// Bit `k` is set if a tile of kind `k` in `cell` would lie in a match. Tiles that are shut
    /// away count too, so that a deal leaves no match waiting behind a screen.
    pub(super) fn completing_kinds(&self, cell: usize) -> u8 {
        let step = |from: Option<usize>, way| from.and_then(|cell| self.layout().step(cell, way));
        let kind = |cell: Option<usize>| cell.map_or(0, |cell| self.tile(cell).kind());
        let alike = |a: u8, b: u8| u8::from(a == b) << a;
        let mut kinds = 0;
        for (back, on) in [(Left, Right), (Up, Down)] {
            let (before, after) = (step(Some(cell), back), step(Some(cell), on));
            kinds |= alike(kind(step(before, back)), kind(before))
                | alike(kind(before), kind(after))
                | alike(kind(after), kind(step(after, on)));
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
