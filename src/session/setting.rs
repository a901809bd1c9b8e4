//! What a player can choose.

use crate::layers::text::Language;

/// One of the player's settings. Its values are short names, stored as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Setting {
    Sound,
    Music,
    Effects,
    Speed,
    Motion,
    Hints,
    Fire,
    Theme,
    Language,
    Clock,
}

impl Setting {
    /// Every setting, in the order in which they are shown.
    pub const ALL: [Self; 10] = [
        Self::Sound,
        Self::Music,
        Self::Effects,
        Self::Speed,
        Self::Motion,
        Self::Hints,
        Self::Fire,
        Self::Theme,
        Self::Language,
        Self::Clock,
    ];

    /// The name that it is stored and translated by.
    pub fn name(self) -> &'static str {
        [
            "sound", "music", "effects", "speed", "motion", "hints", "fire", "theme", "language",
            "clock",
        ][self as usize]
    }

    /// The values that it can have. The first is the default.
    pub fn choices(self) -> Vec<&'static str> {
        let fixed: &[&str] = match self {
            Self::Sound | Self::Hints => &["on", "off"],
            Self::Music | Self::Effects => &["normal", "loud", "soft", "off"],
            Self::Fire => &["tap", "second-tap"],
            Self::Speed => &["normal", "slow", "fast"],
            Self::Motion => &["auto", "full", "reduced"],
            Self::Theme => &["auto", "light", "dark"],
            Self::Language => {
                return ["auto"].into_iter().chain(Language::all().map(Language::code)).collect();
            }
            Self::Clock => &["auto", "30", "60", "120", "300", "600"],
        };
        fixed.to_vec()
    }
}
