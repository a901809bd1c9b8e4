//! The record of a turn, which animation, sound and narration all read.

use super::{Action, Clearing, Ending, Fall, Tile};

/// One thing that happened. [`Position::apply`](super::Position::apply) replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The action is paid for, and its tiles change places. Always the first step.
    Act(Action),
    /// A wave clears.
    Clear(Clearing),
    /// The gaps close. One follows every `Clear`.
    Settle {
        /// The tiles that drop, in an order in which each lands on an empty cell.
        falls: Vec<Fall>,
        /// The new tiles and where they land, in index order.
        spawned: Vec<(usize, Tile)>,
    },
    /// Moss takes the tile in this cell.
    Moss(usize),
    /// The tiles are shuffled or dealt anew; this is the whole array afterwards.
    Shuffle(Vec<Tile>),
    /// The goals are met. The waves that follow are the finale.
    Finale,
    /// Unused moves score this many points.
    Bonus(u64),
    /// The game ends.
    End(Ending),
}

/// Everything that followed from one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// What happened, in order.
    pub steps: Vec<Step>,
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
