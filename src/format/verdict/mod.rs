//! What the coach is asked, and what it answers. Both travel to and from its worker as text.

mod review;
mod wire;

pub use review::{Grade, Reason, Review, ReviewedMove};

use crate::layers::engine::Action;

/// A question about the game with this replay code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// How well was it played?
    Review(String),
    /// How can it be won from where the code ends? The level must hold no chance.
    Solve(String),
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// How well the game was played.
    Review(Review),
    /// The first move of a shortest way to win.
    Next {
        /// A swap or a fire.
        action: Action,
        /// How many moves that way has, this one too.
        moves: u32,
    },
    /// It cannot be won in the moves that are left.
    Unsolvable,
    /// The search reached its limit, and so cannot tell.
    TooBig,
    /// The coach could not run, or the question makes no sense.
    Failed,
}
