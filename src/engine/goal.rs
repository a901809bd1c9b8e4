//! What a level asks for, and how far a game has come.

use super::{Board, Cells, Clearing, Element, MAX_KINDS, kind_name};

/// One thing that must be done to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Finish with all of an element that is on the board.
    All(Element),
    /// Gather this many of an element, or of what it gives. Rules 2 only.
    Count(Element, u64),
    /// Leave no tile on the board. It needs `refill: none`.
    Clear,
}

impl Goal {
    /// The word that a level file uses, without the count.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Collect { kind, .. } => kind_name(kind).unwrap_or("?"),
            Self::All(element) | Self::Count(element, _) => element.word(),
            Self::Clear => "clear",
        }
    }

    /// How many it asks for, if it names a number.
    pub fn amount(self) -> Option<u64> {
        match self {
            Self::Points(count) | Self::Collect { count, .. } | Self::Count(_, count) => {
                Some(count)
            }
            Self::All(_) | Self::Clear => None,
        }
    }

    /// The same goal with another number, if it names one.
    pub fn with_amount(self, count: u64) -> Self {
        match self {
            Self::Points(_) => Self::Points(count),
            Self::Collect { kind, .. } => Self::Collect { kind, count },
            Self::Count(element, _) => Self::Count(element, count),
            Self::All(_) | Self::Clear => self,
        }
    }

    /// The element that it is about.
    pub fn element(self) -> Option<Element> {
        match self {
            Self::All(element) | Self::Count(element, _) => Some(element),
            Self::Points(_) | Self::Collect { .. } | Self::Clear => None,
        }
    }

    /// The cells where clearing or hitting brings this goal nearer.
    pub fn wanted(self, board: &Board) -> Cells {
        match self {
            Self::Points(_) => Cells::NONE,
            Self::Collect { kind, .. } => board.of_kind(kind),
            Self::All(element) | Self::Count(element, _) => {
                (element.mechanic().wanted)(element, board, None)
            }
            Self::Clear => board.occupied(),
        }
    }

    /// The cells in which a wave on `board` adds to this goal's count.
    pub fn gains(self, clearing: &Clearing, board: &Board) -> Cells {
        match self {
            Self::Points(_) => Cells::NONE,
            Self::Collect { kind, .. } => clearing.cleared & board.of_kind(kind),
            Self::All(element) | Self::Count(element, _) => clearing.gathered(element),
            Self::Clear => clearing.cleared,
        }
    }
}

/// The goals, and the counts that the board alone does not show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub goals: Vec<Goal>,
    pub score: u64,
    /// Tiles cleared so far, by kind; index 0 counts those that have none.
    collected: [u32; MAX_KINDS + 1],
    gathered: [u32; Element::COUNT],
}

impl Progress {
    pub fn new(goals: Vec<Goal>, score: u64) -> Self {
        Self { goals, score, collected: [0; _], gathered: [0; _] }
    }

    pub fn left(&self, goal: Goal, board: &Board) -> u64 {
        let short = |count: u64, done: Option<&u32>| {
            count.saturating_sub(done.map_or(0, |&done| done.into()))
        };
        match goal {
            Goal::Points(points) => points.saturating_sub(self.score),
            Goal::Collect { kind, count } => short(count, self.collected.get(usize::from(kind))),
            Goal::All(element) => (element.mechanic().left)(element, board),
            Goal::Count(element, count) => short(count, self.gathered.get(element as usize)),
            Goal::Clear => board.occupied().len() as u64,
        }
    }

    pub fn unmet<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Goal> + 'a {
        self.goals.iter().copied().filter(|&goal| self.left(goal, board) > 0)
    }

    /// Counts a wave that is about to clear `board`.
    #[inline]
    pub fn count(&mut self, clearing: &Clearing, board: &Board) {
        self.score += clearing.points();
        // Only goals read the rest, and most simulated games have none.
        if self.goals.is_empty() {
            return;
        }
        for cell in clearing.cleared {
            self.collected[usize::from(board.tile(cell).kind())] += 1;
        }
        for change in &clearing.changes {
            self.gathered[change.element as usize] += change.gathered().len() as u32;
        }
    }
}
