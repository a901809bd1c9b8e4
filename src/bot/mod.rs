//! Players that see only what a person sees, and the figures that their games add up to.
//!
//! A [`Bot`] chooses a move from a [`Position`], which holds nothing of the refills to come. A
//! [`Trial`] numbers the games that one bot plays on one level, a [`Tally`] sums them up, and
//! [`tune`] finds a level's moves and star marks.
//!
//! Nothing here uses a thread, a clock or a file. The caller splits the games as it likes, and
//! gets the same figures on every platform:
//!
//! ```
//! use tilefall::v2::bot::{Bot, Trial};
//! use tilefall::v2::engine::Level;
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

use crate::layers::engine::{Action, Element, Layer, Position, Rng, RuleSet};

/// A way to choose moves. No bot uses boosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Plays any legal move, each as likely as the next.
    Random,
    /// Plays the move whose first wave does most for the goals. It stands in for a casual player.
    Greedy,
    /// Tries each move against refills that it samples itself, and so weighs cascades too.
    Planner,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy, Self::Planner];

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        ["random", "greedy", "planner"][self as usize]
    }

    /// The bot with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| bot.name() == name)
    }

    /// The swap or the fire to play, or `None` once the game is over.
    /// `rng` is the bot's own, and not the one that refills the board.
    #[inline]
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Action> {
        match self {
            Self::Random => {
                let (swaps, fires) = (position.legal_swaps(), position.legal_fires());
                let nth = rng.below(swaps.len() + fires.len());
                let swap = swaps.nth(nth).map(|(from, to)| Action::Swap(from, to));
                swap.or_else(|| fires.iter().nth(nth - swaps.len()).map(Action::Fire))
            }
            Self::Greedy => greedy::choose(position, rng),
            Self::Planner => planner::choose(position, rng),
        }
    }
}

/// Every move that plays differently. Two specials go off where the first lands, so such a pair
/// is there in both directions, unless it is a rainbow of rules 1, which reaches alike from both.
fn choices(position: &Position) -> impl Iterator<Item = Action> {
    let board = position.board();
    let is_aimed =
        |special: Element| special.layer() == Layer::Mark || board.rule_set() != RuleSet::First;
    let aimed = move |cell| board.tile(cell).special().is_some_and(is_aimed);
    let directions = move |(a, b)| {
        [Action::Swap(a, b), Action::Swap(b, a)].into_iter().take(if aimed(a) && aimed(b) {
            2
        } else {
            1
        })
    };
    position
        .legal_swaps()
        .iter()
        .flat_map(directions)
        .chain(position.legal_fires().iter().map(Action::Fire))
}
