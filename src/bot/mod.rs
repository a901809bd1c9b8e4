//! Players that see only what a person sees, and the figures that their games add up to.
//!
//! A [`Bot`] chooses a move from a [`Position`], which holds nothing of the refills to come. A
//! [`Trial`] numbers the games that one bot plays on one level, a [`Tally`] sums them up, an
//! [`Insight`] tells why they are lost, and [`tune`] and [`tune_goals`] find a level's numbers.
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

mod attention;
mod goal_tuner;
mod greedy;
mod histogram;
mod insight;
mod planner;
pub(crate) mod pursuit;
mod sight;
mod tally;
mod trial;
mod tuner;
pub(crate) mod worth;

pub use goal_tuner::tune_goals;
pub use histogram::{Bar, Histogram};
pub use insight::{Insight, Skill};
pub use tally::Tally;
pub use trial::{Outcome, Trial};
pub use tuner::{Tuning, Untunable, tune};

use crate::layers::engine::{Action, Cells, Element, Layer, Position, Rng, RuleSet};

/// A way to choose moves. No bot uses boosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "editor", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Bot {
    /// Plays any legal move, each as likely as the next.
    Random,
    /// Overlooks most moves, and judges the rest poorly.
    Novice,
    /// Overlooks many moves, and judges the rest fairly well. A level's target is its win rate.
    Casual,
    /// Plays the move whose first wave does most for the goals.
    Greedy,
    /// Tries each move against refills that it samples itself, and so weighs cascades too.
    Planner,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Novice, Self::Casual, Self::Greedy, Self::Planner];

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        ["random", "novice", "casual", "greedy", "planner"][self as usize]
    }

    /// The bot with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| bot.name() == name)
    }

    /// How many games it plays where the others play `games`, when several are compared. A
    /// planner's move costs hundreds of theirs.
    pub fn share_of(self, games: u32) -> u32 {
        if self == Self::Planner { games.div_ceil(10) } else { games }
    }

    /// The swap or the fire to play, or `None` once the game is over.
    /// `rng` is the bot's own, and not the one that refills the board.
    #[inline]
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Action> {
        self.choose_after(Cells::NONE, position, rng)
    }

    /// The same, for a bot that saw the last move change these cells.
    #[inline]
    pub fn choose_after(
        self,
        changed: Cells,
        position: &Position,
        rng: &mut Rng,
    ) -> Option<Action> {
        match self {
            Self::Random => {
                let (swaps, fires) = (position.legal_swaps(), position.legal_fires());
                let nth = rng.below(swaps.len() + fires.len());
                let swap = swaps.nth(nth).map(|(from, to)| Action::Swap(from, to));
                swap.or_else(|| fires.iter().nth(nth - swaps.len()).map(Action::Fire))
            }
            Self::Novice => attention::NOVICE.choose(position, changed, rng),
            Self::Casual => attention::CASUAL.choose(position, changed, rng),
            Self::Greedy => greedy::choose(position, rng),
            Self::Planner => planner::choose(position, rng),
        }
    }
}

/// Every move that plays differently. Two specials go off where the first lands, so such a pair
/// is there in both directions, unless it is a rainbow of rules 1, which reaches alike from both.
pub(crate) fn choices(position: &Position) -> impl Iterator<Item = Action> {
    let board = position.board();
    let is_aimed =
        |special: Element| special.layer() == Layer::Mark || board.rule_set() != RuleSet::First;
    let aimed = move |cell| board.tile(cell).special().is_some_and(is_aimed);
    let (mut swaps, mut reversed) = (position.legal_swaps().iter(), None);
    let swaps = std::iter::from_fn(move || {
        reversed.take().or_else(|| {
            let (a, b) = swaps.next()?;
            reversed = (aimed(a) && aimed(b)).then_some(Action::Swap(b, a));
            Some(Action::Swap(a, b))
        })
    });
    swaps.chain(position.legal_fires().iter().map(Action::Fire))
}
