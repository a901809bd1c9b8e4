//! Whether a level can be searched: it needs a goal, and chance must have no part in it.

use std::fmt::{self, Display};

use crate::layers::engine::{Element, Level, Position, Refill};

/// Why the solver refuses a level. It displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsearchable {
    /// New tiles fall in.
    Refill,
    /// A tile is left to the deal.
    Undealt,
    /// This element acts at random.
    Random(Element),
    /// There is nothing to win.
    NoGoal,
    /// The level cannot be played.
    Flawed,
}

/// The start of a level that can be searched.
pub(super) fn start(level: &Level) -> Result<Position, Unsearchable> {
    let position = level.start(0).map_err(|_| Unsearchable::Flawed)?;
    check(&position)?;
    if level.board.undealt().is_empty() { Ok(position) } else { Err(Unsearchable::Undealt) }
}

/// Whether the rest of a game can be searched.
pub(super) fn check(position: &Position) -> Result<(), Unsearchable> {
    let no_goal = position.goals().is_empty().then_some(Unsearchable::NoGoal);
    source(position).or(no_goal).map_or(Ok(()), Err)
}

/// What brings chance into the rest of a game, if anything does.
pub(super) fn source(position: &Position) -> Option<Unsearchable> {
    let random = position.board().elements().find(|it| it.mechanic().is_random);
    let refill = (position.rules().refill != Refill::None).then_some(Unsearchable::Refill);
    refill.or(random.map(Unsearchable::Random))
}

impl Display for Unsearchable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let chance = "the level holds chance";
        match self {
            Self::Refill => write!(out, "{chance}: new tiles fall in without `refill: none`"),
            Self::Undealt => write!(out, "{chance}: each `?` is dealt at random"),
            Self::Random(element) => write!(out, "{chance}: its {} acts at random", element.name()),
            Self::NoGoal => out.write_str("the level has no goal, so it cannot be won"),
            Self::Flawed => out.write_str("the level cannot be played"),
        }
    }
}

impl std::error::Error for Unsearchable {}
