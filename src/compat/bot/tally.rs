//! What many games add up to.

use super::{Histogram, Outcome};
use crate::layers::bot as layer;

/// Sums over games. See [`v2::bot::Tally`](layer::Tally).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// The swaps played in all of them.
    pub turns: u64,
    /// The games won. A game without goals is never won.
    pub wins: u64,
    /// How many games ended with 0, 1, 2 and 3 stars.
    pub stars: [u64; 4],
    /// For each of the level's goals, in order, how many games ended with it unmet.
    pub unmet: Vec<u64>,
    /// The final scores.
    pub scores: Histogram,
    /// The final scores of the games won.
    pub winning_scores: Histogram,
    /// How many swaps each win took.
    pub winning_turns: Histogram,
    total_score: u128,
}

impl Tally {
    /// Counts one game.
    pub fn add(&mut self, outcome: &Outcome) {
        let (position, turns) = (outcome.position.as_layer().clone(), outcome.turns);
        let mut tally = self.to_layer();
        tally.add(&layer::Outcome { position, turns });
        *self = Self::from_layer(tally);
    }

    /// Counts the games of `other`, which are of the same level.
    pub fn merge(&mut self, other: &Self) {
        let mut tally = self.to_layer();
        tally.merge(&other.to_layer());
        *self = Self::from_layer(tally);
    }

    /// `count` as a share of the games, or 0 if there are none.
    pub fn share(&self, count: u64) -> f64 {
        self.to_layer().share(count)
    }

    /// The mean final score, or 0 if there are no games.
    pub fn mean_score(&self) -> f64 {
        self.to_layer().mean_score()
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.to_layer().win_rate()
    }

    /// Wilson's 95% interval for the win rate.
    pub fn win_rate_interval(&self) -> [f64; 2] {
        self.to_layer().win_rate_interval()
    }

    /// The index of the goal that most often went unmet, if any did. The first wins a tie.
    pub fn hardest_goal(&self) -> Option<usize> {
        self.to_layer().hardest_goal()
    }

    pub(crate) fn to_layer(&self) -> layer::Tally {
        layer::Tally {
            games: self.games,
            turns: self.turns,
            wins: self.wins,
            stars: self.stars,
            unmet: self.unmet.clone(),
            scores: self.scores.clone(),
            winning_scores: self.winning_scores.clone(),
            winning_turns: self.winning_turns.clone(),
            total_score: self.total_score,
        }
    }

    pub(super) fn from_layer(tally: layer::Tally) -> Self {
        Self {
            games: tally.games,
            turns: tally.turns,
            wins: tally.wins,
            stars: tally.stars,
            unmet: tally.unmet,
            scores: tally.scores,
            winning_scores: tally.winning_scores,
            winning_turns: tally.winning_turns,
            total_score: tally.total_score,
        }
    }
}
