//! The coach: it reviews games, and solves levels that hold no chance.
//!
//! Nothing here uses a thread or a clock. A [`Search`], a [`Reviewer`] and a [`Thought`] each work
//! in short steps, so the caller can show progress or stop, and every machine gets the same result.

mod chance;
mod reason;
mod reviewer;
mod sampling;
mod search;
mod standing;
mod thought;

pub use chance::Unsearchable;
pub use reviewer::{MOST_MOVES, Reviewer, review};
pub use search::{Finding, MOST_POSITIONS, Search, Solution};
pub use thought::Thought;
#[cfg(not(target_arch = "wasm32"))]
pub use thought::answer;
