//! Players that see only what a person sees, and the figures that their games add up to.
//!
//! A [`Bot`] chooses a swap from a [`Position`], which holds nothing of the refills to come. A
//! [`Trial`] numbers the games that one bot plays on one level, a [`Tally`] sums them up, and
//! [`tune`] finds a level's moves and star marks.
//!
//! Nothing here uses a thread, a clock or a file. The caller splits the games as it likes, and
//! gets the same figures on every platform:
//!
//! ```
//! use tilefall::internals::bot::{Bot, Trial};
//! use tilefall::internals::engine::Level;
//!
//! let trial = Trial::new(Level::default(), Bot::Greedy, 1).unwrap();
//! let mut tally = trial.run(4..10);
//! tally.merge(&trial.run(0..4));
//! assert_eq!(tally, trial.run(0..10));
//! assert_eq!(tally.turns, 300);
//! ```

mod greedy;
mod histogram;
mod planner;
mod tally;
mod trial;
mod tuner;
mod worth;

pub use histogram::{Bar, Histogram};
pub use tally::Tally;
pub use trial::{Outcome, Trial};
pub use tuner::{Tuning, Untunable, tune};

use crate::layers::engine::{Position, Rng, Special};

/// A way to choose swaps. No bot uses boosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Plays any legal swap, each as likely as the next.
    Random,
    /// Plays the swap whose first wave does most for the goals. It stands in for a casual player.
    Greedy,
    /// Tries each swap against refills that it samples itself, and so weighs cascades too.
    Planner,
}

impl Bot {
    /// All three, weakest first.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Planner];

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        ["random", "greedy", "planner"][self as usize]
    }

    /// The bot with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }

    /// The swap to play, from the first cell to the second, or `None` once the game is over.
    /// `rng` is the bot's own, and not the one that refills the board.
    #[inline]
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<(usize, usize)> {
        match self {
            Self::Random => {
                let swaps = position.legal_swaps();
                swaps.nth(rng.below(swaps.len()))
            }
            Self::Greedy => greedy::choose(position, rng),
            Self::Planner => planner::choose(position, rng),
        }
    }
}

/// Every swap that plays differently. Two specials go off where the first lands, so such a pair
/// is there in both directions.
fn choices(position: &Position) -> impl Iterator<Item = (usize, usize)> {
    let board = position.board();
    let aimed = |cell| matches!(board.tile(cell).special(), Some(Special::Bomb | Special::Star));
    let directions =
        move |(a, b)| [(a, b), (b, a)].into_iter().take(if aimed(a) && aimed(b) { 2 } else { 1 });
    position.legal_swaps().iter().flat_map(directions)
}
