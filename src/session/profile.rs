//! What outlives a game: settings, best scores, stars, boosters, the streak and the tips seen.

use super::Setting;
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

    pub(super) fn count_up(&mut self, group: &str, name: &str, more: u64) {
        self.set_number(group, name, self.number(group, name).unwrap_or(0).saturating_add(more));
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
                Some("best" | "stars" | "adventure" | "quest") => {
                    own.0.number(name) < other.0.number(name)
                }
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
