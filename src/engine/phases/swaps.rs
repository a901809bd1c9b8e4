//! Which moves are legal.

use crate::layers::engine::Direction::{Down, Left, Right, Up};
use crate::layers::engine::mechanics::Elements;
use crate::layers::engine::{Board, Cells, MAX_KINDS, Mask};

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
    /// The swaps that make a match or set off a special.
    pub fn legal_swaps(&self) -> Swaps {
        match self.grid().words() {
            1 => self.swaps_in::<1>(),
            2 => self.swaps_in::<2>(),
            _ => self.swaps_in::<3>(),
        }
    }

    /// The specials that can be fired in place. Rules 1 has none.
    #[inline]
    pub fn legal_fires(&self) -> Cells {
        if self.rule_set().book().fires { self.specials() & self.open() } else { Cells::NONE }
    }

    pub(crate) fn has_move(&self) -> bool {
        !self.legal_fires().is_empty() || !self.legal_swaps().is_empty()
    }

    fn swaps_in<const WORDS: usize>(&self) -> Swaps {
        let book = self.rule_set().book();
        let shift = |cells: Mask<WORDS>, direction| self.layout().shift(cells, direction);
        // Each of these holds the cells into which a tile can move that way to make a match.
        let [mut leftward, mut rightward, mut upward, mut downward] = [Mask::NONE; 4];
        for kind in 1..=MAX_KINDS as u8 {
            let tiles = self.of_kind(kind).resized();
            if tiles.is_empty() {
                continue;
            }
            // The cells that have such a tile on that side.
            let [left, right, above, below] = [Right, Left, Down, Up].map(|way| shift(tiles, way));
            // The cells where such a tile makes a match, by the side on which its partners lie.
            let (mut with_left, mut with_right) =
                (shift(tiles & left, Right), shift(tiles & right, Left));
            let (mut with_above, mut with_below) =
                (shift(tiles & above, Down), shift(tiles & below, Up));
            let in_row = with_left | with_right | (left & right);
            let in_col = with_above | with_below | (above & below);
            if book.matches_squares {
                let up_left = shift(tiles & left, Down) & shift(tiles & above, Right);
                let up_right = shift(tiles & right, Down) & shift(tiles & above, Left);
                let down_left = shift(tiles & left, Up) & shift(tiles & below, Right);
                let down_right = shift(tiles & right, Up) & shift(tiles & below, Left);
                with_left |= up_left | down_left;
                with_right |= up_right | down_right;
                with_above |= up_left | up_right;
                with_below |= down_left | down_right;
            }
            leftward |= (right & (with_left | in_col)) - tiles;
            rightward |= (left & (with_right | in_col)) - tiles;
            upward |= (below & (with_above | in_row)) - tiles;
            downward |= (above & (with_below | in_row)) - tiles;
        }
        let mut across = leftward | shift(rightward, Left);
        let mut down = upward | shift(downward, Up);

        let movable = (self.open() & self.occupied()).resized();
        let specials = self.specials().resized();
        if !specials.is_empty() {
            // Two specials always pair. One that has no kind needs no match either.
            let loose = (self.specials() & self.cells_of(Elements::KINDLESS)).resized();
            let partners = if book.fires { movable } else { self.jewels().resized() };
            let pairs = |back| {
                let next = |cells| shift(cells, back);
                (specials & next(specials)) | (loose & next(partners)) | (partners & next(loose))
            };
            across |= pairs(Left);
            down |= pairs(Up);
        }

        Swaps {
            across: (across & movable & shift(movable, Left)).resized(),
            down: (down & movable & shift(movable, Up)).resized(),
            cols: self.grid().cols(),
        }
    }
}
