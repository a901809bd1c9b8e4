//! The bots, for rules 1. [`v2::bot`](crate::v2::bot) plays both rule sets, and describes each item
//! in full.

mod tally;
mod trial;
mod tuner;

pub use crate::layers::bot::{Bar, Histogram};
pub use tally::Tally;
pub use trial::{Outcome, Trial};
pub use tuner::{Tuning, Untunable, tune};

use super::adapting::closed_enum;
use super::engine::{Position, Rng};
use crate::layers::bot as layer;
use crate::layers::engine::Action;

closed_enum! {
    /// A way to choose swaps. See [`v2::bot::Bot`](layer::Bot).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Bot = layer::Bot {
        Random,
        Greedy,
        Planner,
    }
}

impl Bot {
    /// All three, weakest first.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Planner];

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    /// The bot with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::from_layer(layer::Bot::named(name)?)
    }

    /// The swap to play, from the first cell to the second, or `None` once the game is over.
    #[inline]
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<(usize, usize)> {
        match self.to_layer().choose(position.as_layer(), rng)? {
            Action::Swap(from, to) => Some((from, to)),
            _ => None,
        }
    }
}
