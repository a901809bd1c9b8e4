//! Comparing the kinds of all tiles at once, whatever those kinds are.

use crate::layers::engine::board::Layout;
use crate::layers::engine::{Board, Cells, Direction, Mask};

/// A kind for each cell, as one mask for each of its three bits. Kind 0 is like no other.
#[derive(Clone, Copy)]
pub(super) struct Kinds<const WORDS: usize>([Mask<WORDS>; 3]);

impl<const WORDS: usize> Kinds<WORDS> {
    /// The kinds of the jewels that are not shut away.
    #[inline]
    pub fn on(board: &Board) -> Self {
        let of = |a, b, c| board.of_kind(a) | board.of_kind(b) | board.of_kind(c);
        Self([of(1, 3, 5), of(2, 3, 6), of(4, 5, 6)].map(Cells::resized))
    }

    /// Moves every kind one cell. What meets an edge or a wall is dropped.
    #[inline]
    pub fn shift(&self, layout: &Layout, direction: Direction) -> Self {
        let shift = |bit: usize| layout.shift(self.0[bit], direction);
        Self([shift(0), shift(1), shift(2)])
    }

    /// The cells in which both have the same kind.
    #[inline]
    pub fn like(&self, other: &Self) -> Mask<WORDS> {
        let differs = |bit: usize| self.0[bit] ^ other.0[bit];
        (self.0[0] | self.0[1] | self.0[2]) - (differs(0) | differs(1) | differs(2))
    }
}
