//! The score of every daily game, for the calendar and the statistics. It has a slot of its own,
//! since the profile is read at every turn and so must not grow with the days.

use super::{Profile, Saves};
use crate::layers::format::digits;
use crate::layers::format::record::Record;
use crate::layers::text::show;

pub(super) const HISTORY: &str = "history";
/// Each entry lists the scores of so many days, as `DAY:SCORE`.
const DAYS_TO_AN_ENTRY: u64 = 64;

/// The days that have a score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub(super) Record);

impl History {
    /// Each day, with its score.
    pub fn scores(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.entries().flat_map(|(_, list)| read(list))
    }

    /// The mean of the scores, or 0 without any.
    pub fn mean_score(&self) -> u64 {
        let total = self.scores().fold(0, |total: u64, day| total.saturating_add(day.1));
        total / self.scores().count().max(1) as u64
    }

    /// A day that has a score keeps it.
    pub(super) fn add(&mut self, scores: &mut dyn Iterator<Item = (u64, u64)>) {
        for (day, score) in scores {
            let name = show(&(day / DAYS_TO_AN_ENTRY));
            let list = self.0.get(&name).unwrap_or_default();
            if read(list).all(|known| known.0 != day) {
                self.0.push(&name, format!("{list} {day}:{score}").trim_start());
            }
        }
    }
}

impl Saves {
    /// The daily scores, with those that only the profile has, as version 0.1.0 leaves them.
    pub fn history(&mut self) -> History {
        let mut history = History(self.record(HISTORY).unwrap_or_default());
        history.add(&mut self.profile().recent_scores().into_iter());
        history
    }

    /// Stores the profile's scores, since it keeps only the last few.
    pub(super) fn keep_history(&mut self) {
        let history = self.history();
        self.write(HISTORY, history.0);
    }
}

impl Profile {
    /// How many days' games were begun.
    pub fn days_played(&self) -> u64 {
        self.days().lengths().fold(0, u64::saturating_add)
    }

    /// The most days that were played in a row.
    pub fn longest_streak(&self) -> u64 {
        self.days().lengths().max().unwrap_or(0)
    }
}

fn read(list: &str) -> impl Iterator<Item = (u64, u64)> {
    let pairs = list.split(' ').filter_map(|pair| pair.split_once(':'));
    pairs.filter_map(|(day, score)| digits(day).zip(digits(score)))
}
