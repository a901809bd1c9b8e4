//! The language, theme, motion and sound in force, from the settings, the page and the browser.

use super::appearance::Theme;
use super::{Choice, Page, Speed, Volume};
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
    pub music: Volume,
    pub effects: Volume,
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
                Choice::Music(volume) => look.music = volume,
                Choice::Effects(volume) => look.effects = volume,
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
                Choice::Language(chosen) => look.language = language(chosen, page),
                Choice::Clock(_) => {}
            }
        }
        look
    }
}

/// The host's words lie over the language that the page asks for, and over no other.
fn language(chosen: Option<Language>, page: &Page) -> Language {
    let (own_tag, around) = (page.attribute("lang"), page.languages.iter().map(String::as_str));
    let asked = own_tag.into_iter().chain(around).find_map(|tag| Language::from_tag(tag.trim()));
    let asked = asked.unwrap_or_default();
    let foreign_tag =
        own_tag.filter(|tag| !tag.is_empty() && Language::from_tag(tag.trim()).is_none());
    match (chosen, &page.words) {
        (Some(chosen), _) if chosen != asked || foreign_tag.is_some() => chosen,
        (_, Some(words)) => asked.with_words(words, foreign_tag),
        (_, None) => asked,
    }
}
