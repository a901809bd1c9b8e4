//! What a level asks for.

use super::{Board, Cells};

/// One thing that must be done to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Reach this score.
    Points(u64),
    /// Clear tiles of one kind.
    Collect {
        /// The kind, from 1.
        kind: u8,
        /// How many.
        count: u64,
    },
    /// Melt all ice.
    Ice,
    /// Open all locks.
    Locks,
    /// Break all crates.
    Crates,
    /// Clear all moss.
    Moss,
    /// Bring down all acorns.
    Acorns,
}

impl Goal {
    /// The goals that ask for all of an obstacle.
    pub const OBSTACLES: [Self; 5] =
        [Self::Ice, Self::Locks, Self::Crates, Self::Moss, Self::Acorns];

    /// The word that a level file uses, without the count.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Collect { kind, .. } => {
                super::KIND_NAMES.get(usize::from(kind).wrapping_sub(1)).unwrap_or(&"?")
            }
            Self::Ice => "ice",
            Self::Locks => "locks",
            Self::Crates => "crates",
            Self::Moss => "moss",
            Self::Acorns => "acorns",
        }
    }

    /// Where this goal's obstacles are, or `None` for a goal that counts points or tiles.
    pub fn obstacles(self, board: &Board) -> Option<Cells> {
        match self {
            Self::Points(_) | Self::Collect { .. } => None,
            Self::Ice => Some(board.iced()),
            Self::Locks => Some(board.locks()),
            Self::Crates => Some(board.crates()),
            Self::Moss => Some(board.moss()),
            Self::Acorns => Some(board.acorns()),
        }
    }
}
