//! What a player can do.

use std::ops::{Index, IndexMut};

use crate::compat::adapting::{closed_enum, of_rules_1};
use crate::layers::engine as layer;

closed_enum! {
    /// A helping hand that costs no move. See [`v2::engine::Booster`](layer::Booster).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Booster = layer::Booster {
        Hammer,
        Switch,
        Shuffle,
    }
}

impl Booster {
    /// All three, in the order in which they are listed everywhere.
    pub const ALL: [Self; 3] = [Self::Hammer, Self::Switch, Self::Shuffle];

    /// The name that level files and the public interface use.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    /// The booster with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::from_layer(layer::Booster::named(name)?)
    }

    /// How many cells it is aimed at.
    pub fn cells_needed(self) -> usize {
        self.to_layer().cells_needed()
    }

    /// The action that uses it on `cells`, if their number is right.
    pub fn aimed_at(self, cells: &[usize]) -> Option<Action> {
        Action::from_layer(self.to_layer().aimed_at(cells)?)
    }
}

/// A count for each booster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boosters(pub [u8; 3]);

impl Boosters {
    /// The most that a game may allow of each.
    pub const MAX: u8 = layer::Boosters::MAX;

    pub(crate) fn to_layer(self) -> layer::Boosters {
        let mut boosters = layer::Boosters::default();
        Booster::ALL.into_iter().for_each(|booster| boosters[booster.to_layer()] = self[booster]);
        boosters
    }

    pub(crate) fn from_layer(boosters: layer::Boosters) -> Self {
        Self(Booster::ALL.map(|booster| boosters[booster.to_layer()]))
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

closed_enum! {
    /// One entry in a game's history. See [`v2::engine::Action`](layer::Action).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Action = layer::Action {
        Swap(from: usize, to: usize),
        Hammer(cell: usize),
        Switch(a: usize, b: usize),
        Shuffle,
        TimeUp,
    }
}

impl Action {
    /// The booster that this action spends.
    pub fn booster(self) -> Option<Booster> {
        Booster::from_layer(self.to_layer().booster()?)
    }
}

closed_enum! {
    /// Why an action was not played. See [`v2::engine::Refusal`](layer::Refusal).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal = layer::Refusal {
        GameOver,
        OffBoard,
        NotNeighbours,
        Immovable,
        NoRun,
        NoBooster,
        NothingToHit,
        NoClock,
    }
}

impl Refusal {
    /// A short name, which the public interface reports and translations are keyed by.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    pub(crate) fn of(refusal: layer::Refusal) -> Self {
        of_rules_1(Self::from_layer(refusal))
    }
}
