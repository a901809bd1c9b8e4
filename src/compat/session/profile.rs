//! What outlives a game.

use super::DailyResult;
use crate::compat::adapting::closed_enum;
use crate::compat::content::campaign::Stage;
use crate::compat::engine::Boosters;
use crate::layers::content::{Date, campaign};
use crate::layers::session as layer;

/// The campaign has no dates, so it is the same on every day.
const ANY_DAY: Date = Date { year: 2026, month: 1, day: 1 };

closed_enum! {
    /// One of the player's settings. Its values are short names, stored as they are.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Setting = layer::Setting {
        Sound,
        Speed,
        Motion,
        Hints,
        Theme,
        Language,
        Clock,
    }
}

impl Setting {
    /// Every setting, in the order in which they are shown.
    pub const ALL: [Self; 7] = [
        Self::Sound,
        Self::Speed,
        Self::Motion,
        Self::Hints,
        Self::Theme,
        Self::Language,
        Self::Clock,
    ];

    /// The name that it is stored and translated by.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    /// The values that it can have. The first is the default.
    pub fn choices(self) -> Vec<&'static str> {
        self.to_layer().choices()
    }
}

/// A player's progress. Entries that these names do not know are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(pub(crate) layer::Profile);

impl Profile {
    /// One of the setting's [`choices`](Setting::choices).
    pub fn setting(&self, setting: Setting) -> &'static str {
        self.0.setting(setting.to_layer())
    }

    /// Changes a setting.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        self.0.choose(setting.to_layer(), value);
    }

    /// The best score of the games stored under `slot`.
    pub fn best(&self, slot: &str) -> u64 {
        self.0.best(slot)
    }

    /// The most stars won on a campaign level.
    pub fn stars(&self, stage: Stage) -> u8 {
        self.0.stars(stage.to_layer())
    }

    /// The stars won on all levels.
    pub fn total_stars(&self) -> usize {
        self.0.campaign_stars()
    }

    /// The first level not yet won, or the last once all are.
    pub fn next_stage(&self) -> Option<Stage> {
        self.0.next_in(campaign::pack(), ANY_DAY).map(Stage::from_layer)
    }

    /// Whether the map offers a level: the first, those won, and those that follow one.
    pub fn is_unlocked(&self, stage: Stage) -> bool {
        self.0.is_unlocked(stage.to_layer(), ANY_DAY)
    }

    /// The boosters that the next campaign game starts with.
    pub fn stock(&self) -> Boosters {
        Boosters::from_layer(self.0.stock())
    }

    /// The last daily game that counted.
    pub fn daily(&self) -> Option<DailyResult> {
        self.0.daily()
    }

    /// The run of days that is still alive on `day`.
    pub fn streak(&self, day: u64) -> u64 {
        self.0.streak(day)
    }

    /// Whether a tip has been shown.
    pub fn has_seen(&self, tip: &str) -> bool {
        self.0.has_seen(tip)
    }

    /// Notes that a tip has been shown.
    pub fn see(&mut self, tip: &str) {
        self.0.see(tip);
    }

    /// Lets `change` work on a layer's profile.
    pub(super) fn lend(profile: &mut layer::Profile, change: &mut dyn FnMut(&mut Self)) {
        let mut lent = Self(std::mem::take(profile));
        change(&mut lent);
        *profile = lent.0;
    }
}
