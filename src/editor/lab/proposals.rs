//! What tuning proposes for one level.

use super::{Dial, Proposal, grade};
use crate::layers::bot::Tuning;
use crate::layers::editor::project::gist;
use crate::layers::engine::Level;

/// The difficulties that tuning offers, with the win rate for each.
pub const TARGETS: [(&str, f64); 3] = [("easy", 0.9), ("medium", 0.6), ("hard", 0.3)];
/// The name of the aim that is the level's own target.
const OWN: &str = "own";

/// Why tuning cannot give a level the difficulty that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Miss {
    /// The bot wins too seldom, whatever the numbers.
    TooHard,
    /// The bot needs so little that one more or less steps right over that difficulty.
    TooShort,
}

/// One tuning, as far as it has got.
#[derive(Clone, Debug)]
pub struct Proposals {
    level: Level,
    /// What it changes.
    pub dial: Dial,
    /// Each aim's name and win rate, with its proposal once there is one.
    pub aims: Vec<(&'static str, f64, Option<Proposal>)>,
}

impl Proposals {
    pub(super) fn new(level: &Level, dial: Dial) -> Self {
        let own = Tuning::aim_of(level).filter(|&own| TARGETS.iter().all(|aim| aim.1 != own));
        let aims = own.map(|own| (OWN, own)).into_iter().chain(TARGETS);
        Self {
            level: level.clone(),
            dial,
            aims: aims.map(|(name, aim)| (name, aim, None)).collect(),
        }
    }

    /// Whether they hold for `level`. Taking one up keeps the others.
    pub fn hold_for(&self, level: &Level) -> bool {
        let is_alike = |tuned: Level| gist(&tuned) == gist(level);
        let mut taken = (0..self.aims.len()).filter_map(|nth| self.taken(nth, &self.level));
        match self.dial {
            Dial::Moves => is_alike(Level { moves: level.moves, ..self.level.clone() }),
            _ => is_alike(self.level.clone()) || taken.any(is_alike),
        }
    }

    /// Why the `nth` proposal is no use, if it is none.
    pub fn miss(&self, nth: usize) -> Option<Miss> {
        let (name, aim, proposal) = self.aims.get(nth)?;
        let proposal = proposal.as_ref()?;
        let is_apt =
            if *name == OWN { proposal.hits(*aim) } else { grade(proposal.win_rate) == *name };
        match proposal.star_marks {
            None => Some(Miss::TooHard),
            Some(_) => (!is_apt).then_some(Miss::TooShort),
        }
    }

    /// `level` with the `nth` proposal taken up, if that is of use.
    pub fn taken(&self, nth: usize, level: &Level) -> Option<Level> {
        let (_, aim, proposal) = self.aims.get(nth).filter(|_| self.miss(nth).is_none())?;
        proposal.as_ref().map(|proposal| level.clone().with(|level| proposal.apply(level, *aim)))
    }

    /// Whether any would leave so few moves that one cascade decides the game.
    pub fn has_short(&self) -> bool {
        let mut proposals = self.aims.iter().filter_map(|aim| aim.2.as_ref());
        self.dial == Dial::Moves && proposals.any(|proposal| proposal.moves < Tuning::FEWEST_MOVES)
    }
}
