//! The player's settings as values. A profile stores each as a short word.

use super::appearance::Theme;
use crate::layers::format::digits;
use crate::layers::session::{Profile, Setting};
use crate::layers::text::Language;

/// How fast turns are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Speed {
    #[default]
    Normal,
    Slow,
    Fast,
}

impl Speed {
    /// How long things take, in percent of normal.
    pub fn tempo(self) -> u32 {
        [100, 160, 60][self as usize]
    }
}

/// How loud something is, in percent of its usual volume.
pub type Volume = u8;

const VOLUMES: [(&str, Volume); 4] = [("off", 0), ("soft", 45), ("normal", 100), ("loud", 160)];

/// A setting with its value. `None` leaves the choice to the page or the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Choice {
    Sound(bool),
    Music(Volume),
    Effects(Volume),
    Speed(Speed),
    ReducedMotion(Option<bool>),
    Hints(bool),
    /// Whether the first tap on a special only selects it.
    FireOnSecondTap(bool),
    Theme(Option<Theme>),
    Language(Option<Language>),
    /// The seconds of a timed game.
    Clock(Option<u32>),
}

impl Choice {
    /// What one of a setting's [`choices`](Setting::choices) means.
    pub fn read(setting: Setting, word: &str) -> Self {
        let volume = VOLUMES.iter().find(|named| named.0 == word).map_or(100, |named| named.1);
        match setting {
            Setting::Sound => Self::Sound(word == "on"),
            Setting::Music => Self::Music(volume),
            Setting::Effects => Self::Effects(volume),
            Setting::Speed => Self::Speed(match word {
                "slow" => Speed::Slow,
                "fast" => Speed::Fast,
                _ => Speed::Normal,
            }),
            Setting::Motion => Self::ReducedMotion((word != "auto").then(|| word == "reduced")),
            Setting::Hints => Self::Hints(word == "on"),
            Setting::Fire => Self::FireOnSecondTap(word == "second-tap"),
            Setting::Theme => Self::Theme(Theme::named(word)),
            Setting::Language => Self::Language(Language::from_tag(word)),
            Setting::Clock => Self::Clock(digits(word).map(|seconds| seconds as u32)),
        }
    }

    /// Every setting as a profile has it.
    pub(super) fn all_of(profile: &Profile) -> impl Iterator<Item = Self> {
        Setting::ALL.into_iter().map(|setting| Self::read(setting, profile.setting(setting)))
    }

    /// The setting and the word that stand for it, unless it is not one that is offered.
    pub(super) fn stored(self) -> Option<(Setting, &'static str)> {
        Setting::ALL.into_iter().find_map(|setting| {
            let word = setting.choices().into_iter().find(|word| Self::read(setting, word) == self);
            Some((setting, word?))
        })
    }
}
