//! What a level asks for.

use super::{Board, Cells};
use crate::layers::engine::{self as layer, Element};

/// One thing that must be done to win. See [`v2::engine::Goal`](layer::Goal).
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
        self.to_layer().name()
    }

    /// Where this goal's obstacles are, or `None` for a goal that counts points or tiles.
    pub fn obstacles(self, board: &Board) -> Option<Cells> {
        self.to_layer().element().map(|element| board.as_layer().cells(element))
    }

    pub(crate) fn to_layer(self) -> layer::Goal {
        match self {
            Self::Points(points) => layer::Goal::Points(points),
            Self::Collect { kind, count } => layer::Goal::Collect { kind, count },
            Self::Ice => layer::Goal::All(Element::Ice),
            Self::Locks => layer::Goal::All(Element::Lock),
            Self::Crates => layer::Goal::All(Element::Crate),
            Self::Moss => layer::Goal::All(Element::Moss),
            Self::Acorns => layer::Goal::All(Element::Acorn),
        }
    }

    pub(crate) fn from_layer(goal: layer::Goal) -> Option<Self> {
        match goal {
            layer::Goal::Points(points) => Some(Self::Points(points)),
            layer::Goal::Collect { kind, count } => Some(Self::Collect { kind, count }),
            _ => Self::OBSTACLES.into_iter().find(|known| known.to_layer() == goal),
        }
    }
}
