//! The score of every daily game, for the calendar and the statistics. Only the last few days keep
//! their replays.

use super::Profile;
use crate::layers::text::{key, show};

/// The group whose entries each list the scores of [`DAYS_TO_AN_ENTRY`] days, as `DAY:SCORE`.
const SCORES: &str = "daily.scores";
const DAYS_TO_AN_ENTRY: u64 = 64;

/// A player's daily games in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct DailyFigures {
    pub days: u64,
    pub longest_streak: u64,
    pub best_score: u64,
    pub mean_score: u64,
}

impl Profile {
    /// Each day that has a score, with that score.
    pub fn daily_scores(&self) -> Vec<(u64, u64)> {
        let lists = self.0.entries().filter(|(name, _)| name.starts_with(SCORES));
        let mut scores = Vec::from_iter(lists.flat_map(|(_, list)| read(list)));
        // Version 0.1.0 keeps its latest result alone.
        let latest = self.daily().filter(|it| scores.iter().all(|known| known.0 != it.day));
        scores.extend(latest.map(|it| (it.day, it.score)));
        scores
    }

    /// The daily games in figures.
    pub fn daily_figures(&self) -> DailyFigures {
        let (days, scores) = (self.days(), self.daily_scores());
        let total = scores.iter().fold(0, |total: u64, day| total.saturating_add(day.1));
        DailyFigures {
            days: days.lengths().fold(0, u64::saturating_add),
            longest_streak: days.lengths().max().unwrap_or(0),
            best_score: scores.iter().map(|day| day.1).max().unwrap_or(0),
            mean_score: total / scores.len().max(1) as u64,
        }
    }

    /// A day that has a score keeps it.
    pub(super) fn keep_score(&mut self, day: u64, score: u64) {
        let name = key(SCORES, &show(&(day / DAYS_TO_AN_ENTRY)));
        let list = self.0.get(&name).unwrap_or_default();
        if read(list).all(|known| known.0 != day) {
            self.0.push(&name, format!("{list} {day}:{score}").trim_start());
        }
    }
}

fn read(list: &str) -> impl Iterator<Item = (u64, u64)> {
    let pairs = list.split(' ').filter_map(|pair| pair.split_once(':'));
    pairs.filter_map(|(day, score)| day.parse().ok().zip(score.parse().ok()))
}
