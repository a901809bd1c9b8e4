//! What a player can do.

use std::ops::{Index, IndexMut};

/// A helping hand that costs no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Booster {
    /// Hits one cell.
    Hammer,
    /// Exchanges any two movable tiles.
    Switch,
    /// Shuffles the board.
    Shuffle,
    /// Under rules 2, gives five more moves to a game that was lost for want of them, once a game.
    Extra,
}

impl Booster {
    /// Every booster, in the order in which they are listed everywhere.
    pub const ALL: &[Self] = &[Self::Hammer, Self::Switch, Self::Shuffle, Self::Extra];
    /// The boosters that are used on the board, while a game goes on.
    pub const TOOLS: [Self; 3] = [Self::Hammer, Self::Switch, Self::Shuffle];
    /// How many moves [`Extra`](Self::Extra) gives.
    pub const EXTRA_MOVES: u32 = 5;

    /// The name that level files and the public interface use.
    pub fn name(self) -> &'static str {
        ["hammer", "switch", "shuffle", "extra"][self as usize]
    }

    /// The booster with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|booster| booster.name() == name)
    }

    /// How many cells it is aimed at.
    pub fn cells_needed(self) -> usize {
        [1, 2, 0, 0][self as usize]
    }

    /// The action that uses it on `cells`, if their number is right.
    pub fn aimed_at(self, cells: &[usize]) -> Option<Action> {
        match (self, cells) {
            (Self::Hammer, &[cell]) => Some(Action::Hammer(cell)),
            (Self::Switch, &[a, b]) => Some(Action::Switch(a, b)),
            (Self::Shuffle, []) => Some(Action::Shuffle),
            (Self::Extra, []) => Some(Action::Extra),
            _ => None,
        }
    }
}

/// A count for each booster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boosters([u8; Booster::ALL.len()]);

impl Boosters {
    /// The most that a game may allow of each.
    pub const MAX: u8 = 99;

    /// These counts of the [`Booster::TOOLS`], and none of the others.
    pub const fn of_tools([hammer, switch, shuffle]: [u8; 3]) -> Self {
        Self([hammer, switch, shuffle, 0])
    }

    /// The counts of the [`Booster::TOOLS`].
    pub fn tools(self) -> [u8; 3] {
        Booster::TOOLS.map(|tool| self[tool])
    }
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
#[non_exhaustive]
pub enum Action {
    /// The tile in the first cell moves to the second, its neighbour. Costs a move.
    Swap(usize, usize),
    /// Under rules 2, sets off the special in this cell where it is. Costs a move.
    Fire(usize),
    /// Uses a hammer on a cell.
    Hammer(usize),
    /// Uses a switch on two cells.
    Switch(usize, usize),
    /// Uses a shuffle.
    Shuffle,
    /// Takes five more moves.
    Extra,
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
            Self::Extra => Some(Booster::Extra),
            Self::Swap(..) | Self::Fire(_) | Self::TimeUp => None,
        }
    }

    /// Whether it costs a move.
    #[inline]
    pub fn is_move(self) -> bool {
        matches!(self, Self::Swap(..) | Self::Fire(_))
    }
}

/// Why an action was not played. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// A cell is not on the board.
    OffBoard,
    /// The cells of a swap share no edge, or those of a switch are the same.
    NotNeighbours,
    /// A cell holds no tile that can move.
    Immovable,
    /// The swap makes no match.
    NoRun,
    /// None of that booster is left.
    NoBooster,
    /// A hammer would do nothing there.
    NothingToHit,
    /// The game counts moves, so no clock can end it.
    NoClock,
    /// A wall stands between the cells of a swap.
    Wall,
    /// The cell holds no special that can be fired.
    NothingToFire,
    /// Extra moves are only for a game that was lost for want of moves, and only once.
    NoExtra,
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
            Self::Wall => "wall",
            Self::NothingToFire => "nothing-to-fire",
            Self::NoExtra => "no-extra",
        }
    }
}
