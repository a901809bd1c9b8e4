//! The language, theme, motion and sound in force, from the settings, the page and the browser.

use super::appearance::Theme;
use super::{Choice, Page, Speed};
use crate::layers::session::Profile;
use crate::layers::text::Language;

/// The settings in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Look {
    pub language: Language,
    pub theme: Theme,
    pub reduced_motion: bool,
    pub speed: Speed,
    pub audible: bool,
    /// Whether an idle player is shown a move.
    pub hints: bool,
    /// Whether the first tap on a special only selects it.
    pub fires_on_second_tap: bool,
}

impl Look {
    pub(super) fn of(profile: &Profile, page: &Page) -> Self {
        let mut look = Self::default();
        for choice in Choice::all_of(profile) {
            match choice {
                Choice::Sound(on) => look.audible = on && !page.is_muted(),
                Choice::Speed(speed) => look.speed = speed,
                Choice::ReducedMotion(chosen) => {
                    look.reduced_motion = chosen.unwrap_or(page.reduced_motion)
                }
                Choice::Hints(on) => look.hints = on,
                Choice::FireOnSecondTap(on) => look.fires_on_second_tap = on,
                Choice::Theme(chosen) => {
                    let asked = page.attribute("theme").and_then(Theme::named);
                    look.theme = Theme::pick(chosen, asked, page.dark);
                }
                Choice::Language(chosen) => {
                    let around = page.languages.iter().map(String::as_str);
                    let mut tags = page.attribute("lang").into_iter().chain(around);
                    let asked = tags.find_map(|tag| Language::from_tag(tag.trim()));
                    look.language = chosen.or(asked).unwrap_or_default();
                }
                Choice::Clock(_) => {}
            }
        }
        look
    }
}
