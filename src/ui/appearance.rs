//! The language and the theme. In the game and in the editor alike, the player's setting comes
//! first, then what the page asks for, then the browser's preference.

use crate::layers::text::Language;

/// The first of the `tags` that is spoken here, or else English.
///
/// ```
/// let tags = [Some("auto".to_owned()), None, Some("fr".to_owned()), Some("zh-TW".to_owned())];
/// assert_eq!(tilefall::internals::ui::appearance::language(&tags).code(), "zh");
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
    match (setting, asked, browser_is_dark) {
        ("dark", ..) | ("auto", Some("dark"), _) => "dark",
        ("light", ..) | ("auto", Some("light"), _) | (.., false) => "light",
        (.., true) => "dark",
    }
}
