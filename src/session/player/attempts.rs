//! The start of an attempt, which a host hears of and may have to allow.

use super::Player;
use crate::layers::format::{Error, level};
use crate::layers::session::{Attempt, Mode};

impl Player {
    /// Notes that the host has heard of the attempt, so that from now on it counts as resumed.
    pub fn announce(&mut self) {
        if !std::mem::replace(&mut self.round.attempt.is_announced, true) {
            self.save();
        }
    }

    /// Lets a game that has not begun begin, with the host's seed if it gives one. The daily board
    /// keeps its own.
    pub fn allow(&mut self, seed: Option<u32>) -> Result<(), Error> {
        let round = &mut self.round;
        if let Some(seed) = seed.filter(|_| round.plan.mode != Mode::Daily) {
            round.game = level::start(round.game.level().clone(), Some(seed))?;
        }
        if round.attempt.is_announced {
            round.attempt = Attempt::new();
        }
        (round.attempt.is_allowed, self.has_news) = (true, true);
        self.save();
        Ok(())
    }
}
