//! The numbered games that one bot plays on one level.

use std::ops::Range;

use super::{Bot, Tally};
use crate::compat::adapting::{Converted, of_rules_1};
use crate::compat::engine::{Flaw, Level, Position, Rng};
use crate::layers::bot as layer;

/// A level, a bot and a seed. See [`v2::bot::Trial`](layer::Trial).
#[derive(Clone, Debug)]
pub struct Trial {
    pub(super) inner: layer::Trial,
    level: Converted<Level>,
}

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The last position.
    pub position: Position,
    /// The swaps that led to it.
    pub turns: u32,
}

impl Trial {
    /// Checks that the level can be played.
    pub fn new(level: Level, bot: Bot, seed: u32) -> Result<Self, Flaw> {
        let trial = layer::Trial::new(level.to_layer(), bot.to_layer(), seed);
        trial.map(Self::from_layer).map_err(Flaw::of)
    }

    /// The level.
    pub fn level(&self) -> &Level {
        self.level.get(|| Level::of(self.inner.level()))
    }

    /// The bot.
    pub fn bot(&self) -> Bot {
        of_rules_1(Bot::from_layer(self.inner.bot()))
    }

    /// The seed that deals and refills game `number`, and the bot's own generator for that game.
    pub fn chance(&self, number: u32) -> (u32, Rng) {
        self.inner.chance(number)
    }

    /// Plays game `number`. One without a move limit is stopped after 9999 swaps.
    pub fn play(&self, number: u32) -> Outcome {
        let layer::Outcome { position, turns, .. } = self.inner.play(number);
        Outcome { position: Position::from_layer(position), turns }
    }

    /// Plays the games with these numbers.
    pub fn run(&self, numbers: Range<u32>) -> Tally {
        Tally::from_layer(self.inner.run(numbers))
    }

    pub(super) fn from_layer(inner: layer::Trial) -> Self {
        Self { inner, level: Converted::default() }
    }
}
