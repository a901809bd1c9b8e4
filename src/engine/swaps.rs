//! Which swaps are legal.

use super::Direction::{Down, Left, Right, Up};
use super::{Board, Cells, MAX_KINDS, Mask, Tile};

/// The legal swaps of a board, as pairs `(a, b)` with `a < b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swaps {
    /// Cells that swap with their right neighbour.
    across: Cells,
    /// Cells that swap with the one below.
    down: Cells,
    cols: usize,
}

impl Swaps {
    /// Whether there is no legal swap.
    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.across | self.down).is_empty()
    }

    /// How many legal swaps there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.across.len() + self.down.len()
    }

    /// Whether these two cells swap, given in either order.
    #[inline]
    pub fn contains(&self, a: usize, b: usize) -> bool {
        let (first, apart) = (a.min(b), a.abs_diff(b));
        (apart == 1) & self.across.contains(first)
            | (apart == self.cols) & self.down.contains(first)
    }

    /// One swap for each `n` below [`len`](Self::len), quickly and in no stated order.
    #[inline]
    pub fn nth(&self, n: usize) -> Option<(usize, usize)> {
        let (cells, n, stride) = match n.checked_sub(self.across.len()) {
            None => (self.across, n, 1),
            Some(n) => (self.down, n, self.cols),
        };
        cells.iter().nth(n).map(|cell| (cell, cell + stride))
    }

    /// Every swap, sorted.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || {
            let cell = (rest.across | rest.down).first()?;
            let across = rest.across.contains(cell);
            if across { &mut rest.across } else { &mut rest.down }.set(cell, false);
            Some((cell, cell + if across { 1 } else { rest.cols }))
        })
    }
}

impl Board {
    /// The swaps that make a run, and the special swaps.
    pub fn legal_swaps(&self) -> Swaps {
        if self.grid().is_small() { self.swaps_in::<1>() } else { self.swaps_in::<3>() }
    }

    fn swaps_in<const WORDS: usize>(&self) -> Swaps {
        let (grid, kinds) = (self.grid(), self.tiles.kinds::<WORDS>());
        // Each of these holds the cells into which a tile can move that way to make a run.
        let [mut leftward, mut rightward, mut upward, mut downward] = [Mask::NONE; 4];
        for kind in 1..=MAX_KINDS as u8 {
            let tiles = kinds.of(kind);
            if tiles.is_empty() {
                continue;
            }
            // The cells with one such tile on a side, and those with two in a line on that side.
            let beside = |away| {
                let one = grid.shift(tiles, away);
                (one, grid.shift(tiles & one, away))
            };
            let ((left, two_left), (right, two_right)) = (beside(Right), beside(Left));
            let ((above, two_above), (below, two_below)) = (beside(Down), beside(Up));
            let in_row = two_left | two_right | (left & right);
            let in_col = two_above | two_below | (above & below);
            leftward |= (right & (two_left | in_col)) - tiles;
            rightward |= (left & (two_right | in_col)) - tiles;
            upward |= (below & (two_above | in_row)) - tiles;
            downward |= (above & (two_below | in_row)) - tiles;
        }
        let mut across = leftward | grid.shift(rightward, Left);
        let mut down = upward | grid.shift(downward, Up);

        let specials = self.specials().resized();
        if !specials.is_empty() {
            let rainbows = self.tiles.with_any_of(Tile::RAINBOW_BIT).resized();
            let pairs = |back| {
                let next = |cells| grid.shift(cells, back);
                (specials & next(specials))
                    | (rainbows & next(kinds.any()))
                    | (kinds.any() & next(rainbows))
            };
            across |= pairs(Left);
            down |= pairs(Up);
        }

        let movable = (self.open() & self.occupied()).resized();
        Swaps {
            across: (across & movable & grid.shift(movable, Left)).resized(),
            down: (down & movable & grid.shift(movable, Up)).resized(),
            cols: grid.cols(),
        }
    }
}
