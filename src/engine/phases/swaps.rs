//! Which moves are legal.

use super::kinds::Kinds;
use crate::layers::engine::Direction::{Down, Left, Right, Up};
use crate::layers::engine::board::in_fewest_words;
use crate::layers::engine::mechanics::Elements;
use crate::layers::engine::{Board, Cells, Mask};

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
        let Self { across, down, cols } = *self;
        let (mut cells, mut waiting) = ((across | down).iter(), None);
        std::iter::from_fn(move || {
            waiting.take().or_else(|| {
                let cell = cells.next()?;
                let goes_across = across.contains(cell);
                waiting = (goes_across & down.contains(cell)).then_some((cell, cell + cols));
                Some((cell, cell + if goes_across { 1 } else { cols }))
            })
        })
    }
}

impl Board {
    /// The swaps that make a match or set off a special.
    #[inline]
    pub fn legal_swaps(&self) -> Swaps {
        in_fewest_words!(self.grid(), |WORDS| self.swaps_in::<WORDS>())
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
        let own = Kinds::on(self);
        // Each cell's neighbour on that side.
        let from = |way| own.shift(self.layout(), way);
        let (left, right, above, below) = (from(Right), from(Left), from(Down), from(Up));
        // The cells whose tile is like that neighbour.
        let (as_left, as_above) = (own.like(&left), own.like(&above));
        let (as_right, as_below) = (shift(as_left, Left), shift(as_above, Up));
        // The cells in which those two neighbours are alike.
        let (left_right, above_below) = (left.like(&right), above.like(&below));
        let (left_above, left_below) = (left.like(&above), left.like(&below));
        let (right_above, right_below) = (right.like(&above), right.like(&below));
        // The cells where a tile like that neighbour makes a match on that side.
        let (mut with_left, mut with_right) = (shift(as_left, Right), shift(as_right, Left));
        let (mut with_above, mut with_below) = (shift(as_above, Down), shift(as_below, Up));

        // Each of these holds the cells into which a tile can move that way to make a match: first
        // a line across its way, then a match ahead of it.
        let (in_row, in_col) = (with_left | left_right, with_above | above_below);
        let leftward = (right_above & in_col) | (right_below & with_below);
        let rightward = (left_above & in_col) | (left_below & with_below);
        let upward = (left_below & in_row) | (right_below & with_right);
        let downward = (left_above & in_row) | (right_above & with_right);
        if book.matches_squares {
            let up_left = shift(as_left, Down) & shift(as_above, Right);
            let up_right = shift(as_right, Down) & shift(as_above, Left);
            let down_left = shift(as_left, Up) & shift(as_below, Right);
            let down_right = shift(as_right, Up) & shift(as_below, Left);
            with_left |= up_left | down_left;
            with_right |= up_right | down_right;
            with_above |= up_left | up_right;
            with_below |= down_left | down_right;
        }
        let leftward = (leftward | (left_right & with_left)) - as_right;
        let rightward = (rightward | (left_right & with_right)) - as_left;
        let upward = (upward | (above_below & with_above)) - as_below;
        let downward = (downward | (above_below & with_below)) - as_above;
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
