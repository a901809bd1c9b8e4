//! The daily game's part of a profile: the days played, and what their first attempts scored.
//!
//! A day is played from its first move on, so a streak never depends on a stored game. Version
//! 0.1.0 knows only the latest result and its streak. A tab of it may be open still, so those
//! entries are kept up to date, and are read as one more run of days.

use super::Profile;
use super::days::Days;
use crate::layers::format::digits;
use crate::layers::text::{self, show};

const DAYS: &str = "daily.days";
/// The group whose entries are `DAY`, with the value `SCORE REPLAY`.
const RESULT: &str = "daily.result";
const RESULTS_KEPT: usize = 8;

/// The attempt that counted on a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The [`Date::ordinal`](crate::layers::content::Date::ordinal) of that day.
    pub day: u64,
    /// Its score.
    pub score: u64,
    /// How many days in a row had been played by then.
    pub streak: u64,
    /// Its replay code.
    pub replay: String,
}

impl Profile {
    /// The last daily game that counted.
    pub fn daily(&self) -> Option<DailyResult> {
        Some(DailyResult {
            day: self.number("daily", "day")?,
            score: self.number("daily", "score")?,
            streak: self.number("daily", "streak")?,
            replay: self.0.get("daily.replay")?.to_owned(),
        })
    }

    /// The attempt that counted on `day`. Those of the last few days played are kept.
    pub fn daily_on(&self, day: u64) -> Option<DailyResult> {
        let (score, replay) = match self.0.get(&result_name(day)) {
            Some(entry) => {
                let (score, replay) = entry.split_once(' ')?;
                (digits(score)?, replay.to_owned())
            }
            None => self.daily().filter(|it| it.day == day).map(|it| (it.score, it.replay))?,
        };
        let first = self.days().run(day).map_or(day, |run| run.0);
        Some(DailyResult { day, score, streak: (day - first).saturating_add(1), replay })
    }

    /// The run of days that is still alive on `day`. That day joins it once it has a result.
    pub fn streak(&self, day: u64) -> u64 {
        let days = self.days();
        match days.run(day).or_else(|| days.run(day.saturating_sub(1))) {
            Some((first, last)) if last == day && self.daily_on(day).is_none() => last - first,
            Some((first, last)) => (last - first).saturating_add(1),
            None => 0,
        }
    }

    /// Whether a day's game was begun.
    pub fn has_played(&self, day: u64) -> bool {
        self.days().run(day).is_some()
    }

    pub(super) fn record_day(&mut self, day: u64) {
        let mut days = self.days();
        days.add(day, day);
        self.0.set(DAYS, days);
    }

    /// Only a day's first attempt counts.
    pub(super) fn record_daily(&mut self, day: u64, score: u64, replay: &str) {
        if self.daily_on(day).is_none() {
            self.keep_results(&self.clone());
            self.record_day(day);
            self.0.set(&result_name(day), format_args!("{score} {replay}"));
            // Yesterday's attempt can be finished after today's.
            self.set_latest(self.daily_on(day.saturating_add(1)).map_or(day, |next| next.day));
        }
    }

    /// Joins the days of both. Where both have a result for one day, this one's stays.
    pub(super) fn absorb_dailies(&mut self, other: &Self) {
        self.keep_results(&self.clone());
        self.keep_results(other);
        if let Some(day) = self.daily().map(|it| it.day).max(other.daily().map(|it| it.day)) {
            self.set_latest(day);
        }
    }

    pub(super) fn days(&self) -> Days {
        let mut days = Days::default();
        days.add_text(self.0.get(DAYS).unwrap_or_default());
        if let Some(DailyResult { day, streak, .. }) = self.daily() {
            days.add(day.saturating_sub(streak.saturating_sub(1)), day);
        }
        days
    }

    /// The days that have a result still, with their scores.
    pub(super) fn recent_scores(&self) -> Vec<(u64, u64)> {
        let days = self.days_with_results().into_iter().chain(self.daily().map(|it| it.day));
        days.filter_map(|day| Some((day, self.daily_on(day)?.score))).collect()
    }

    fn days_with_results(&self) -> Vec<u64> {
        let day = |name: &str| digits(name.strip_prefix(RESULT)?.strip_prefix('.')?);
        self.0.entries().filter_map(|(name, _)| day(name)).collect()
    }

    /// Writes down every day of `source`, and each result for a day that has none.
    fn keep_results(&mut self, source: &Self) {
        let (mut days, more) = (self.days(), show(&source.days()));
        days.add_text(&more);
        if !more.is_empty() {
            self.0.set(DAYS, days);
        }
        let listed = source.days_with_results().into_iter().take(RESULTS_KEPT);
        for day in listed.chain(source.daily().map(|latest| latest.day)) {
            if let (None, Some(result)) = (self.0.get(&result_name(day)), source.daily_on(day)) {
                self.0.set(&result_name(day), format_args!("{} {}", result.score, result.replay));
            }
        }
    }

    fn set_latest(&mut self, day: u64) {
        if let Some(result) = self.daily_on(day) {
            self.set_number("daily", "day", day);
            self.set_number("daily", "score", result.score);
            self.set_number("daily", "streak", result.streak);
            self.0.push("daily.replay", &result.replay);
        }
        // The farthest go, not the earliest, since a wrong date may have left some in the future.
        for _ in RESULTS_KEPT..self.days_with_results().len() {
            let farthest = self.days_with_results().into_iter().max_by_key(|it| it.abs_diff(day));
            self.0.remove(&result_name(farthest.unwrap_or(day)));
        }
    }
}

fn result_name(day: u64) -> String {
    text::key(RESULT, &show(&day))
}
