//! The language and the theme. In the game and in the editor alike, the player's setting comes
//! first, then what the page asks for, then the browser's preference.

use crate::layers::text::Language;

/// The first of the `tags` that is spoken here, or else English.
///
/// ```
/// let tags = [Some("auto".to_owned()), None, Some("tlh".to_owned()), Some("zh-TW".to_owned())];
/// assert_eq!(tilefall::internals::ui::appearance::language(&tags).code(), "zh-Hant");
/// ```
pub fn language(tags: &[Option<String>]) -> Language {
    tags.iter().flatten().find_map(|tag| Language::from_tag(tag.trim())).unwrap_or_default()
}

/// `dark` or `light`.
///
/// ```
/// use tilefall::internals::ui::appearance::theme;
///
/// assert_eq!(theme("light", Some("dark"), true), "light");
/// assert_eq!(theme("auto", Some("dark"), false), "dark");
/// assert_eq!(theme("auto", Some("sepia"), true), "dark");
/// ```
pub fn theme(setting: &str, asked: Option<&str>, browser_is_dark: bool) -> &'static str {
    Theme::pick(Theme::named(setting), asked.and_then(Theme::named), browser_is_dark).name()
}

/// The colours of everything around the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    /// The word that attributes, settings and events use.
    pub fn name(self) -> &'static str {
        ["dark", "light"][self as usize]
    }

    /// The theme with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        [Self::Dark, Self::Light].into_iter().find(|theme| theme.name() == name)
    }

    /// The theme in force.
    pub fn pick(chosen: Option<Self>, asked: Option<Self>, browser_is_dark: bool) -> Self {
        chosen.or(asked).unwrap_or(if browser_is_dark { Self::Dark } else { Self::Light })
    }
}
