//! A position together with its seed and its history.

use super::{Action, Flaw, Level, Position, Refusal, Turn};
use crate::compat::adapting::{Converted, of_rules_1};
use crate::layers::engine as layer;
use crate::layers::format::Error;

/// One game. See [`v2::engine::Game`](layer::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    inner: layer::Game,
    level: Converted<Level>,
    actions: Converted<Vec<Action>>,
    position: Converted<Position>,
}

impl Game {
    /// Starts `level` with `seed`, whatever seed the level names.
    pub fn new(level: Level, seed: u32) -> Result<Self, Flaw> {
        layer::Game::new(level.to_layer(), seed).map(Self::of).map_err(Flaw::of)
    }

    /// The start.
    pub fn level(&self) -> &Level {
        self.level.get(|| Level::of(self.inner.level()))
    }

    /// The seed.
    pub fn seed(&self) -> u32 {
        self.inner.seed()
    }

    /// The actions played since the start.
    pub fn actions(&self) -> &[Action] {
        let actions = self.inner.actions().iter();
        self.actions.get(|| actions.map(|&it| of_rules_1(Action::from_layer(it))).collect())
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        self.position.get(|| Position::from_layer(self.inner.position().clone()))
    }

    /// Plays an action and returns its record.
    pub fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        let turn = self.layer_mut().play(action.to_layer()).map_err(Refusal::of)?;
        Ok(Turn::from_layer(&turn.steps))
    }

    /// Plays an action without recording its steps.
    pub fn play_unrecorded(&mut self, action: Action) -> Result<(), Refusal> {
        self.layer_mut().play_unrecorded(action.to_layer()).map_err(Refusal::of)
    }

    /// Goes back to when only the first `count` actions had been played.
    pub fn rewind(&mut self, count: usize) {
        self.layer_mut().rewind(count);
    }

    /// Lets go of all but the last `count` actions of a game without a move limit.
    pub fn keep_last(&mut self, count: usize) {
        self.layer_mut().keep_last(count);
    }

    pub(crate) fn as_layer(&self) -> &layer::Game {
        &self.inner
    }

    pub(crate) fn from_layer(inner: layer::Game) -> Result<Self, Error> {
        Level::from_layer(inner.level()).map(|_| Self::of(inner))
    }

    /// For a game that is known to be of rules 1.
    pub(crate) fn of(inner: layer::Game) -> Self {
        let (level, actions, position) = Default::default();
        Self { inner, level, actions, position }
    }

    fn layer_mut(&mut self) -> &mut layer::Game {
        (self.level, self.actions, self.position) = Default::default();
        &mut self.inner
    }
}
