//! The form of the line that a level writes for a feature.

use crate::layers::engine::Piece;

/// What the cells at the start of a line stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It names none: the element is where its tokens are.
    Tokens,
    /// One cell.
    Cell,
    /// Two cells, side by side.
    Pair,
    /// Two cells, the first of which leads to the second.
    Jump,
    /// Two opposite corners.
    Rectangle,
    /// A start, any corners, and an end.
    Path,
}

/// One of the values that follow the cells.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// The feature's `count`.
    Count,
    /// A fixed word.
    Word(&'static str),
    /// The name of its `kind`.
    Kind,
    /// The token of what it `makes`, which must be a piece that this accepts.
    Makes(fn(Piece) -> bool),
    /// `every 3`. In the middle of a game, `next 2` and `armed` may follow.
    Every,
}

/// The form of a line, after its key.
#[derive(Debug)]
pub struct Line {
    pub shape: Shape,
    pub parts: &'static [Part],
    /// A value that shows the form, for errors and help.
    pub example: &'static str,
}
