//! What the solver found out about one puzzle.

use serde::{Deserialize, Serialize};

use crate::layers::coach::{Finding, MOST_POSITIONS, Search};
use crate::layers::editor::project::gist;
use crate::layers::engine::{Action, Level, MOVES};
use crate::layers::format::{level, replay};

/// What a search came to, whatever moves the level allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Proved {
    /// `moves` is a shortest solution, each a swap's two cells or a fire's one cell twice.
    Solved {
        moves: Vec<[usize; 2]>,
        ways: u64,
    },
    Unsolvable,
    TooBig {
        ruled_out: u32,
    },
}

impl Proved {
    /// Searches the level with this text, unless that holds chance.
    pub(super) fn find(text: &str, progress: &mut dyn FnMut(u8)) -> Option<Self> {
        let level = unlimited(&level::read(text).ok()?);
        let cells = |&action| match action {
            Action::Swap(from, to) => Some([from, to]),
            Action::Fire(cell) => Some([cell; 2]),
            _ => None,
        };
        Some(match Search::of_level(&level, MOST_POSITIONS).ok()?.finish(progress) {
            Finding::Solved(it) => {
                Self::Solved { moves: it.moves.iter().filter_map(cells).collect(), ways: it.ways }
            }
            Finding::Unsolvable => Self::Unsolvable,
            Finding::TooBig { ruled_out } => Self::TooBig { ruled_out },
        })
    }
}

/// One proof, as far as it has got.
#[derive(Clone, Debug)]
pub struct Proof {
    level: Level,
    /// How much of its limit the search has used, from 0 to 100.
    pub percent: u8,
    /// Its result, once there is one.
    pub proved: Option<Proved>,
}

impl Proof {
    pub(super) fn new(level: &Level) -> Self {
        Self { level: unlimited(level), percent: 0, proved: None }
    }

    /// Whether it is about `level`, with whatever move limit.
    pub fn holds_for(&self, level: &Level) -> bool {
        gist(&self.level) == gist(&unlimited(level))
    }

    /// A shortest solution, if there is any.
    pub fn solution(&self) -> Option<Vec<Action>> {
        let Some(Proved::Solved { moves, .. }) = &self.proved else { return None };
        let action =
            |&[a, b]: &[usize; 2]| if a == b { Action::Fire(a) } else { Action::Swap(a, b) };
        Some(moves.iter().map(action).collect())
    }

    /// The replay code of that solution.
    pub fn replay(&self) -> Option<String> {
        let moves = self.solution()?;
        let level = Level { moves: Some(moves.len() as u32), ..self.level.clone() };
        Some(replay::write_parts(&level, 0, &moves))
    }
}

/// An author wants the fewest moves even where the level allows too few.
fn unlimited(level: &Level) -> Level {
    Level { moves: Some(*MOVES.end() as u32), ..level.clone() }
}
