//! The numbered games that one bot plays on one level.

use std::ops::Range;

use super::{Bot, Tally};
use crate::layers::engine::{Flaw, Level, MOVES, Position, Rng};

/// A level, a bot and a seed. Together they fix every game, by its number.
#[derive(Clone, Debug)]
pub struct Trial {
    level: Level,
    bot: Bot,
    seed: u32,
}

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The last position.
    pub position: Position,
    /// The moves that led to it.
    pub turns: u32,
}

impl Trial {
    /// Checks that the level can be played.
    pub fn new(level: Level, bot: Bot, seed: u32) -> Result<Self, Flaw> {
        level.check()?;
        Ok(Self { level, bot, seed })
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The bot.
    pub fn bot(&self) -> Bot {
        self.bot
    }

    /// The seed that deals and refills game `number`, and the bot's own generator for that game.
    /// A level that fixes its seed keeps it, as it does for people: only the bot's choices vary.
    pub fn chance(&self, number: u32) -> (u32, Rng) {
        let mut rng = Rng::new(self.seed, number);
        let drawn = rng.next_u32();
        (self.level.seed.unwrap_or(drawn), Rng::new(rng.next_u32(), u32::MAX))
    }

    /// Plays game `number`. One without a move limit is stopped after 9999 moves.
    pub fn play(&self, number: u32) -> Outcome {
        let (seed, mut own) = self.chance(number);
        let mut position = self.level.start(seed).expect("a checked level starts with any seed");
        let mut turns = 0;
        while u64::from(turns) < *MOVES.end()
            && let Some(action) = self.bot.choose(&position, &mut own)
        {
            turns += 1;
            let mut refills = Rng::new(seed, self.level.carry.turns.wrapping_add(turns));
            let played = position.play(action, &mut refills, None);
            debug_assert!(played.is_ok());
        }
        Outcome { position, turns }
    }

    /// Plays the games with these numbers.
    pub fn run(&self, numbers: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        numbers.for_each(|number| tally.add(&self.play(number)));
        tally
    }

    /// The same games with another move limit, which must be within [`MOVES`].
    pub(super) fn with_moves(&self, moves: u32) -> Self {
        Self { level: Level { moves: Some(moves), ..self.level.clone() }, ..*self }
    }
}
