//! What outlives a game: settings, best scores, stars, boosters, the streak and the tips seen.

use super::Setting;
use crate::layers::content::campaign::{self, Stage};
use crate::layers::engine::{Booster, Boosters};
use crate::layers::format::record::Record;
use crate::layers::text;

const FIRST_STOCK: Boosters = Boosters([3, 2, 2]);

/// The attempt that counted on the last day played.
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

/// A player's progress. Entries that this release does not know are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub(super) Record);

impl Profile {
    fn number(&self, group: &str, name: &str) -> Option<u64> {
        self.0.number(&text::key(group, name))
    }

    fn set_number(&mut self, group: &str, name: &str, value: u64) {
        self.0.set(&text::key(group, name), value);
    }

    /// One of the setting's [`choices`](Setting::choices).
    pub fn setting(&self, setting: Setting) -> &'static str {
        let (stored, choices) = (self.0.get(setting.name()), setting.choices());
        choices.iter().find(|&&choice| Some(choice) == stored).unwrap_or(&choices[0])
    }

    /// Changes a setting.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        if setting.choices().contains(&value) {
            self.0.set(setting.name(), value);
        }
    }

    /// The best score of the games stored under `slot`.
    pub fn best(&self, slot: &str) -> u64 {
        self.number("best", slot).unwrap_or(0)
    }

    /// Tells whether `score` is a new best.
    pub(super) fn record_score(&mut self, slot: &str, score: u64) -> bool {
        let best = self.best(slot);
        self.set_number("best", slot, best.max(score));
        score > best
    }

    /// The most stars won on a campaign level.
    pub fn stars(&self, stage: Stage) -> u8 {
        self.number("stars", stage.id).unwrap_or(0).min(3) as u8
    }

    /// The stars won on all levels.
    pub fn total_stars(&self) -> usize {
        campaign::stages().map(|stage| usize::from(self.stars(stage))).sum()
    }

    /// The first level not yet won, or the last once all are.
    pub fn next_stage(&self) -> Option<Stage> {
        campaign::stages()
            .find(|&stage| self.stars(stage) == 0)
            .or_else(|| campaign::stages().last())
    }

    /// Whether the map offers a level: the first, those won, and those that follow one.
    pub fn is_unlocked(&self, stage: Stage) -> bool {
        let won = |stage| self.stars(stage) > 0;
        won(stage) || campaign::stage(stage.number - 1).is_none_or(won)
    }

    /// Each star that is new earns one booster, the three in turn. Returns those earned.
    pub(super) fn record_stars(&mut self, stage: Stage, stars: u8) -> Boosters {
        let (had, total) = (self.stars(stage), self.total_stars());
        let mut earned = Boosters::default();
        for nth in 0..usize::from(stars.saturating_sub(had)) {
            let booster = Booster::ALL[(total + nth) % Booster::ALL.len()];
            earned[booster] += 1;
            self.restock(booster, 1);
        }
        self.set_number("stars", stage.id, had.max(stars).into());
        earned
    }

    /// The boosters that the next campaign game starts with.
    pub fn stock(&self) -> Boosters {
        Boosters(Booster::ALL.map(|booster| {
            let stored = self.number("stock", booster.name());
            stored.map_or(FIRST_STOCK[booster], |count| count.min(Boosters::MAX.into()) as u8)
        }))
    }

    pub(super) fn restock(&mut self, booster: Booster, change: i8) {
        let count = self.stock()[booster].saturating_add_signed(change).min(Boosters::MAX);
        self.set_number("stock", booster.name(), count.into());
    }

    /// The last daily game that counted.
    pub fn daily(&self) -> Option<DailyResult> {
        Some(DailyResult {
            day: self.number("daily", "day")?,
            score: self.number("daily", "score")?,
            streak: self.number("daily", "streak")?,
            replay: self.0.get("daily.replay")?.to_owned(),
        })
    }

    /// The run of days that is still alive on `day`.
    pub fn streak(&self, day: u64) -> u64 {
        self.daily().filter(|last| day.saturating_sub(last.day) <= 1).map_or(0, |last| last.streak)
    }

    /// Only a day's first attempt counts.
    pub(super) fn record_daily(&mut self, day: u64, score: u64, replay: String) {
        if self.daily().is_none_or(|last| last.day < day) {
            let streak = self.streak(day).saturating_add(1);
            self.set_daily(&DailyResult { day, score, streak, replay });
        }
    }

    fn set_daily(&mut self, result: &DailyResult) {
        self.set_number("daily", "day", result.day);
        self.set_number("daily", "score", result.score);
        self.set_number("daily", "streak", result.streak);
        self.0.set("daily.replay", &result.replay);
    }

    /// Whether a tip has been shown.
    pub fn has_seen(&self, tip: &str) -> bool {
        self.number("tip", tip).is_some()
    }

    /// Notes that a tip has been shown.
    pub fn see(&mut self, tip: &str) {
        self.set_number("tip", tip, 1);
    }

    /// Takes over an imported profile, but keeps any result that is better or later here.
    pub(super) fn absorb(&mut self, imported: &Self) {
        let later_daily =
            self.daily().filter(|own| imported.daily().is_none_or(|other| other.day < own.day));
        for (name, value) in imported.0.entries() {
            let is_result =
                ["best.", "stars.", "stock."].iter().any(|group| name.starts_with(group));
            if !is_result || self.0.number(name) < imported.0.number(name) {
                self.0.set(name, value);
            }
        }
        if let Some(own) = later_daily {
            self.set_daily(&own);
        }
    }
}
