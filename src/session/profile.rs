//! What outlives a game: settings, best scores, stars, boosters, the streak and the tips seen.

use super::Setting;
use crate::layers::content::campaign::{self, Stage};
use crate::layers::engine::Boosters;
use crate::layers::format::record::Record;
use crate::layers::text;

/// A player's progress. Entries that this release does not know are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub(super) Record);

impl Profile {
    pub(super) fn number(&self, group: &str, name: &str) -> Option<u64> {
        self.0.number(&text::key(group, name))
    }

    pub(super) fn set_number(&mut self, group: &str, name: &str, value: u64) {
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

    /// The best score of the games stored under `slot`. Beyond some thousands of them,
    /// [`Saves::best`](super::Saves::best) has those that the profile has no room for.
    pub fn best(&self, slot: &str) -> u64 {
        self.number("best", slot).unwrap_or(0)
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

    /// Returns the boosters that the new stars earn.
    pub(super) fn record_stars(&mut self, stage: Stage, stars: u8) -> Boosters {
        let before = self.total_stars();
        self.set_number("stars", stage.id, self.stars(stage).max(stars).into());
        self.award_since(before)
    }

    /// Whether a tip has been shown.
    pub fn has_seen(&self, tip: &str) -> bool {
        self.number("tip", tip).is_some()
    }

    /// Notes that a tip has been shown.
    pub fn see(&mut self, tip: &str) {
        self.set_number("tip", tip, 1);
    }

    /// Takes the settings of `other`, and whatever has been earned in either.
    pub(super) fn absorb(&mut self, other: &Self) {
        let own = self.clone();
        for (name, value) in other.0.entries() {
            let taken = match name.split('.').next() {
                Some("best" | "stars") => own.0.number(name) < other.0.number(name),
                Some("stock" | "daily" | "pruning") => false,
                _ => true,
            };
            if taken {
                self.0.push(name, value);
            }
        }
        self.join_stocks(&own, other);
        self.absorb_dailies(other);
    }
}
