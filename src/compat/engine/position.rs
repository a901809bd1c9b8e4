//! A game at one moment.

use super::{Action, Board, Boosters, Clearing, Goal, Refusal, Rng, Rules, Step, Swaps, Turn};
use crate::compat::adapting::{Converted, closed_enum, of_rules_1};
use crate::layers::engine as layer;

closed_enum! {
    /// Why a game ended. See [`v2::engine::Ending`](layer::Ending).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Ending = layer::Ending {
        GoalsMet,
        OutOfMoves,
        OutOfTime,
        NoSwap,
    }
}

impl Ending {
    /// A short name, which the public interface reports and translations are keyed by.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }
}

closed_enum! {
    /// How a game stands. See [`v2::engine::Status`](layer::Status).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Status = layer::Status {
        Playing,
        Won,
        Lost,
        Finished,
    }
}

impl Status {
    /// The name that the public interface uses.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }
}

/// The board and the counters. See [`v2::engine::Position`](layer::Position).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    inner: layer::Position,
    board: Converted<Board>,
    goals: Converted<Vec<Goal>>,
}

impl Position {
    /// The board.
    pub fn board(&self) -> &Board {
        self.board.get(|| Board::from_layer(self.inner.board().clone()))
    }

    /// The settings of the level.
    pub fn rules(&self) -> Rules {
        of_rules_1(Rules::from_layer(self.inner.rules()))
    }

    /// The score.
    #[inline]
    pub fn score(&self) -> u64 {
        self.inner.score()
    }

    /// The moves left, or `None` without a limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.inner.moves_left()
    }

    /// The boosters left.
    pub fn boosters(&self) -> Boosters {
        Boosters::from_layer(self.inner.boosters())
    }

    /// The level's goals.
    pub fn goals(&self) -> &[Goal] {
        let goals = self.inner.goals().iter();
        self.goals.get(|| goals.map(|&goal| of_rules_1(Goal::from_layer(goal))).collect())
    }

    /// How many points, tiles or obstructed cells a goal still needs.
    pub fn left(&self, goal: Goal) -> u64 {
        self.inner.left(goal.to_layer())
    }

    /// The scores that give the second and the third star.
    pub fn star_marks(&self) -> Option<[u64; 2]> {
        self.inner.star_marks()
    }

    /// The stars won: none unless the game is.
    pub fn stars(&self) -> u8 {
        self.inner.stars()
    }

    /// Why the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.inner.ending().map(|ending| of_rules_1(Ending::from_layer(ending)))
    }

    /// How the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        of_rules_1(Status::from_layer(self.inner.status()))
    }

    /// The swaps that can be played: at least one, until the game is over.
    #[inline]
    pub fn legal_swaps(&self) -> Swaps {
        self.inner.legal_swaps()
    }

    /// Whether `action` can be played, and if not, why.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.inner.allows(action.to_layer()).map_err(Refusal::of)
    }

    /// The first wave of a legal swap. Its cells are those of the board after the swap.
    pub fn preview(&self, from: usize, to: usize) -> Option<Clearing> {
        self.inner.preview(layer::Action::Swap(from, to)).as_ref().map(Clearing::from_layer)
    }

    /// Plays an action and everything that follows from it, and adds the steps to `record` if
    /// there is one. A refused action changes nothing and draws no random number.
    pub fn play(
        &mut self,
        action: Action,
        rng: &mut Rng,
        record: Option<&mut Vec<Step>>,
    ) -> Result<(), Refusal> {
        let mut steps = record.is_some().then(Vec::new);
        self.inner.play(action.to_layer(), rng, steps.as_mut()).map_err(Refusal::of)?;
        self.board.forget();
        if let Some((record, steps)) = record.zip(steps) {
            record.append(&mut Turn::from_layer(&steps).steps);
        }
        Ok(())
    }

    /// Replays one step. A turn's steps, applied in order to the position that it was played
    /// from, give the position that it led to.
    pub fn apply(&mut self, step: &Step) {
        self.inner.apply(&step.to_layer(self.inner.board()));
        self.board.forget();
    }

    pub(crate) fn as_layer(&self) -> &layer::Position {
        &self.inner
    }

    pub(crate) fn from_layer(inner: layer::Position) -> Self {
        Self { inner, board: Converted::default(), goals: Converted::default() }
    }
}
