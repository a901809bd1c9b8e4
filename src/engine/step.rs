//! The record of a turn, which animation, sound and narration all read.

use super::{Action, Cells, Change, Clearing, Element, Ending, Tile};

/// One tile's way from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Where it was.
    pub from: usize,
    /// Where it lands.
    pub to: usize,
    /// Every cell on its way, with those two. Each is next to the one before, or diagonally below
    /// it, except where the tile passes a portal or comes round the end of a belt.
    pub path: Vec<usize>,
}

/// A tile that comes onto the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawn {
    /// Where it lands.
    pub cell: usize,
    /// What it is.
    pub tile: Tile,
    /// Every cell on its way, from the one where it enters.
    pub path: Vec<usize>,
    /// How many tiles enter there ahead of it in the same step.
    pub queue: usize,
}

/// One thing that happened. [`Position::apply`](super::Position::apply) replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The action is paid for, and its tiles change places. Always the first step.
    Act(Action),
    /// A wave clears.
    Clear(Clearing),
    /// The gaps close. One follows every `Clear`, and any other step that leaves tiles hanging.
    Settle {
        /// The tiles that move, all at once.
        falls: Vec<Fall>,
        /// The new tiles, in the order of the cells where they land.
        spawned: Vec<Spawn>,
    },
    /// After a move, an element such as a belt moves these tiles, all at once.
    Carry(Element, Vec<Fall>),
    /// After a move, an element acts: moss grows, or timers count.
    Change(Change),
    /// The tiles are shuffled or dealt anew; this is the whole array afterwards.
    Shuffle(Vec<Tile>),
    /// The goals are met. The waves that follow are the finale.
    Finale,
    /// Unused moves score this many points.
    Bonus(u64),
    /// The game ends.
    End(Ending),
}

impl Step {
    /// The cells that it changes, or `None` if it concerns the whole board.
    pub fn cells(&self) -> Option<Cells> {
        let ends =
            |falls: &[Fall]| falls.iter().flat_map(|fall| [fall.from, fall.to]).collect::<Cells>();
        Some(match self {
            Self::Act(Action::Swap(a, b) | Action::Switch(a, b)) => Cells::one(*a) | Cells::one(*b),
            Self::Act(_) => Cells::NONE,
            Self::Clear(clearing) => clearing.cells(),
            Self::Settle { falls, spawned } => {
                ends(falls) | spawned.iter().map(|new| new.cell).collect()
            }
            Self::Carry(_, falls) => ends(falls),
            Self::Change(change) => change.cells,
            Self::Shuffle(_) | Self::Finale | Self::Bonus(_) | Self::End(_) => return None,
        })
    }
}

/// Everything that followed from one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What happened, in order.
    pub steps: Vec<Step>,
}

impl From<Vec<Step>> for Turn {
    fn from(steps: Vec<Step>) -> Self {
        Self { steps }
    }
}

impl Turn {
    /// The waves, those of a finale too.
    pub fn clearings(&self) -> impl Iterator<Item = &Clearing> {
        self.steps.iter().filter_map(|step| match step {
            Step::Clear(clearing) => Some(clearing),
            _ => None,
        })
    }

    /// How much the score rose.
    pub fn points(&self) -> u64 {
        let points = |step: &Step| match step {
            Step::Clear(clearing) => clearing.points(),
            Step::Bonus(points) => *points,
            _ => 0,
        };
        self.steps.iter().map(points).sum()
    }

    /// Whether the board was shuffled or dealt anew.
    pub fn shuffled(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Shuffle(_)))
    }
}
