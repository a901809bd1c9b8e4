//! The record of a turn.

use super::{Action, Cells, Clearing, Ending, Tile};
use crate::compat::adapting::of_rules_1;
use crate::layers::engine::{self as layer, Change, Element, Spawn, Verb};

/// One tile's drop within its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Where it was.
    pub from: usize,
    /// Where it lands.
    pub to: usize,
}

impl Fall {
    pub(super) fn from_layer(fall: &layer::Fall) -> Self {
        Self { from: fall.from, to: fall.to }
    }
}

/// One thing that happened. See [`v2::engine::Step`](layer::Step).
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

impl Step {
    /// `board` is the one that the step begins on.
    pub(crate) fn to_layer(&self, board: &layer::Board) -> layer::Step {
        match self {
            Self::Act(action) => layer::Step::Act(action.to_layer()),
            Self::Clear(clearing) => layer::Step::Clear(clearing.to_layer(board)),
            Self::Settle { falls, spawned } => settle(falls, spawned, board.grid().cols()),
            Self::Moss(cell) => layer::Step::Change(Change {
                element: Element::Moss,
                verb: Verb::Place(Element::Moss.into()),
                cells: Cells::one(*cell),
            }),
            Self::Shuffle(tiles) => {
                layer::Step::Shuffle(tiles.iter().map(|tile| tile.to_layer()).collect())
            }
            Self::Finale => layer::Step::Finale,
            Self::Bonus(points) => layer::Step::Bonus(*points),
            Self::End(ending) => layer::Step::End(ending.to_layer()),
        }
    }

    pub(crate) fn from_layer(step: &layer::Step) -> Option<Self> {
        Some(match step {
            layer::Step::Act(action) => Self::Act(Action::from_layer(*action)?),
            layer::Step::Clear(clearing) => Self::Clear(Clearing::from_layer(clearing)),
            layer::Step::Settle { falls, spawned } => Self::Settle {
                falls: falls.iter().map(Fall::from_layer).collect(),
                spawned: spawned.iter().map(|new| (new.cell, Tile::from_layer(new.tile))).collect(),
            },
            layer::Step::Change(Change { element: Element::Moss, cells, .. }) => {
                Self::Moss(cells.first()?)
            }
            layer::Step::Shuffle(tiles) => {
                Self::Shuffle(tiles.iter().copied().map(Tile::from_layer).collect())
            }
            layer::Step::Finale => Self::Finale,
            layer::Step::Bonus(points) => Self::Bonus(*points),
            layer::Step::End(ending) => Self::End(Ending::from_layer(*ending)?),
            _ => return None,
        })
    }
}

/// Under rules 1, every path leads straight down its column.
fn settle(falls: &[Fall], spawned: &[(usize, Tile)], cols: usize) -> layer::Step {
    let path = |from: usize, to| (from..to).step_by(cols).chain([to]).collect();
    let fall = |&Fall { from, to }: &Fall| layer::Fall { from, to, path: path(from, to) };
    let spawn = |&(cell, tile): &(usize, Tile)| {
        let ahead = spawned.iter().filter(|new| new.0 > cell && new.0 % cols == cell % cols);
        Spawn { cell, tile: tile.to_layer(), path: path(cell % cols, cell), queue: ahead.count() }
    };
    layer::Step::Settle {
        falls: falls.iter().map(fall).collect(),
        spawned: spawned.iter().map(spawn).collect(),
    }
}

/// Everything that followed from one action. See [`v2::engine::Turn`](layer::Turn).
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

    pub(crate) fn from_layer(steps: &[layer::Step]) -> Self {
        Self { steps: steps.iter().map(|step| of_rules_1(Step::from_layer(step))).collect() }
    }
}
