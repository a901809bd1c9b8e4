//! Where the rule sets differ. One core plays both, and asks the rule set's book.

mod first;
mod second;

pub use second::START_SPECIALS;

use super::Element;
use super::phases::{Chain, Group};

/// The rules that a level is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// Rules 1: bombs and stars that keep their kind, and tiles that fall past anything.
    #[default]
    First,
    /// Rules 2: rockets and flyers, firing, and tiles that flow round obstacles.
    Second,
}

pub(crate) struct Book {
    /// Whether four tiles in a 2×2 square are a match.
    pub matches_squares: bool,
    /// Whether a special can be fired in place, or by a swap with any tile.
    pub fires: bool,
    /// Whether tiles rest on what is fixed and slide round it, or fall straight past it.
    pub flows: bool,
    /// The special that a group of more than three leaves.
    pub special_for: fn(Group) -> Element,
    /// What goes off when a tile has moved from the first cell to the second, and either holds a special.
    pub swap_special: fn(&mut Chain, usize, usize),
}

impl RuleSet {
    /// The number that a level file gives it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The rule set with this [`number`](Self::number).
    pub fn numbered(number: u64) -> Option<Self> {
        [Self::First, Self::Second].into_iter().find(|set| u64::from(set.number()) == number)
    }

    #[inline]
    pub(crate) fn book(self) -> &'static Book {
        match self {
            Self::First => &first::BOOK,
            Self::Second => &second::BOOK,
        }
    }
}
