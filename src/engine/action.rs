//! What a player can do.

use std::ops::{Index, IndexMut};

/// A helping hand that costs no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Booster {
    /// Hits one cell.
    Hammer,
    /// Exchanges any two movable tiles.
    Switch,
    /// Shuffles the board.
    Shuffle,
}

impl Booster {
    /// All three, in the order in which they are listed everywhere.
    pub const ALL: [Self; 3] = [Self::Hammer, Self::Switch, Self::Shuffle];

    /// The name that level files and the public interface use.
    pub fn name(self) -> &'static str {
        ["hammer", "switch", "shuffle"][self as usize]
    }

    /// The booster with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|booster| booster.name() == name)
    }

    /// How many cells it is aimed at.
    pub fn cells_needed(self) -> usize {
        [1, 2, 0][self as usize]
    }

    /// The action that uses it on `cells`, if their number is right.
    pub fn aimed_at(self, cells: &[usize]) -> Option<Action> {
        match (self, cells) {
            (Self::Hammer, &[cell]) => Some(Action::Hammer(cell)),
            (Self::Switch, &[a, b]) => Some(Action::Switch(a, b)),
            (Self::Shuffle, []) => Some(Action::Shuffle),
            _ => None,
        }
    }
}

/// A count for each booster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boosters(pub [u8; 3]);

impl Boosters {
    /// The most that a game may allow of each.
    pub const MAX: u8 = 99;
}

impl Index<Booster> for Boosters {
    type Output = u8;

    fn index(&self, booster: Booster) -> &u8 {
        &self.0[booster as usize]
    }
}

impl IndexMut<Booster> for Boosters {
    fn index_mut(&mut self, booster: Booster) -> &mut u8 {
        &mut self.0[booster as usize]
    }
}

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The tile in the first cell moves to the second, its neighbour. Costs a move.
    Swap(usize, usize),
    /// Uses a hammer on a cell.
    Hammer(usize),
    /// Uses a switch on two cells.
    Switch(usize, usize),
    /// Uses a shuffle.
    Shuffle,
    /// The clock ran out. Only a game without a move limit can end this way.
    TimeUp,
}

impl Action {
    /// The booster that this action spends.
    pub fn booster(self) -> Option<Booster> {
        match self {
            Self::Hammer(_) => Some(Booster::Hammer),
            Self::Switch(..) => Some(Booster::Switch),
            Self::Shuffle => Some(Booster::Shuffle),
            Self::Swap(..) | Self::TimeUp => None,
        }
    }
}

/// Why an action was not played. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// A cell is not on the board.
    OffBoard,
    /// The cells of a swap share no edge, or those of a switch are the same.
    NotNeighbours,
    /// A cell holds no tile that can move.
    Immovable,
    /// The swap makes no run.
    NoRun,
    /// None of that booster is left.
    NoBooster,
    /// A hammer does nothing to a hole or an acorn.
    NothingToHit,
    /// The game counts moves, so no clock can end it.
    NoClock,
}

impl Refusal {
    /// A short name, which the public interface reports and translations are keyed by.
    pub fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::NotNeighbours => "not-neighbours",
            Self::Immovable => "immovable",
            Self::NoRun => "no-run",
            Self::NoBooster => "no-booster",
            Self::NothingToHit => "nothing-to-hit",
            Self::NoClock => "no-clock",
        }
    }
}
