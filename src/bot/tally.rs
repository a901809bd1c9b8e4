//! What many games add up to.

use super::{Histogram, Outcome};
use crate::layers::engine::Status;

/// The normal quantile for a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// Sums over games. They are whole numbers and their size is fixed, so tallies merge to the same
/// result in any order, and memory does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "editor", derive(serde::Serialize, serde::Deserialize))]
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
    pub(crate) total_score: u128,
}

impl Tally {
    /// Counts one game.
    pub fn add(&mut self, Outcome { position, turns }: &Outcome) {
        self.games += 1;
        self.turns += u64::from(*turns);
        self.total_score += u128::from(position.score());
        self.stars[usize::from(position.stars())] += 1;
        self.scores.add(position.score());
        self.add_unmet(position.goals().iter().map(|&goal| u64::from(position.left(goal) > 0)));
        if position.status() == Status::Won {
            self.wins += 1;
            self.winning_scores.add(position.score());
            self.winning_turns.add((*turns).into());
        }
    }

    /// Counts the games of `other`, which are of the same level.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.turns += other.turns;
        self.wins += other.wins;
        self.total_score += other.total_score;
        self.stars.iter_mut().zip(other.stars).for_each(|(sum, count)| *sum += count);
        self.add_unmet(other.unmet.iter().copied());
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.winning_turns.merge(&other.winning_turns);
    }

    /// `count` as a share of the games, or 0 if there are none.
    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.games.max(1) as f64
    }

    /// The mean final score, or 0 if there are no games.
    pub fn mean_score(&self) -> f64 {
        self.total_score as f64 / self.games.max(1) as f64
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.share(self.wins)
    }

    /// Wilson's 95% interval for the win rate, which stays sound near 0 and 1.
    pub fn win_rate_interval(&self) -> [f64; 2] {
        let (games, wins, rate) = (self.games as f64, self.wins as f64, self.win_rate());
        let centre = wins + Z * Z / 2.0;
        let reach = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - reach, centre + reach].map(|bound| bound / (games + Z * Z));
        // Rounding must not leave a rate of 0 or 1 outside its own interval.
        [if self.wins == 0 { 0.0 } else { low }, if self.wins == self.games { 1.0 } else { high }]
    }

    /// The win rate that each lower move limit would have given, for the limits at which it rises.
    /// A game won on its 17th move is won with any limit from 17 up.
    pub fn win_rates_by_moves(&self) -> impl Iterator<Item = (u32, f64)> {
        self.winning_turns.buckets().scan(0, |wins, (moves, count)| {
            *wins += count;
            Some((moves as u32, self.share(*wins)))
        })
    }

    /// The move limit that comes nearest to a win rate, unless these games fall short of it.
    pub fn moves_for(&self, win_rate: f64) -> Option<u32> {
        let miss = |&(_, rate): &(u32, f64)| (rate - win_rate).abs();
        let nearest = self.win_rates_by_moves().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.filter(|_| self.win_rate() >= win_rate).map(|(moves, _)| moves)
    }

    /// The index of the goal that most often went unmet, if any did. The first wins a tie.
    pub fn hardest_goal(&self) -> Option<usize> {
        let most = self.unmet.iter().max().filter(|&&count| count > 0)?;
        self.unmet.iter().position(|count| count == most)
    }

    fn add_unmet(&mut self, counts: impl ExactSizeIterator<Item = u64>) {
        self.unmet.resize(self.unmet.len().max(counts.len()), 0);
        self.unmet.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
}
