//! A pack cut into its parts as they were typed, for tools that change one part and keep the rest.
//! The parts need not be valid.

use crate::layers::format::level::line::{self, Line};
use crate::layers::format::typing;

/// A pack's text in parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// The lines before the first chapter or level.
    pub heading: String,
    /// The levels.
    pub sections: Vec<Section>,
    /// A chapter that no level follows.
    pub rest: String,
}

/// One level of an [`Outline`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// The lines of the chapter that it begins, if it begins one.
    pub chapter: String,
    /// Its `level:` line.
    pub label: String,
    /// The lines below that.
    pub text: String,
}

impl Outline {
    /// Cuts up any text.
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        for typed in typing::lines(text.trim_end_matches(['\r', '\n'])) {
            let key = match line::read(typed, 1) {
                Line::Key(key, _) => key.text,
                _ => String::new(),
            };
            let whole = [typed, "\n"].concat();
            match outline.sections.last_mut() {
                _ if key == "level" => {
                    let chapter = std::mem::take(&mut outline.rest);
                    outline.sections.push(Section { chapter, label: whole, text: String::new() });
                }
                _ if key == "chapter" || !outline.rest.is_empty() => outline.rest += &whole,
                Some(section) => section.text += &whole,
                None => outline.heading += &whole,
            }
        }
        outline
    }

    /// The parts, put together again.
    pub fn text(&self) -> String {
        let parts = self.sections.iter().flat_map(|it| [&it.chapter, &it.label, &it.text]);
        [&self.heading].into_iter().chain(parts).chain([&self.rest]).map(String::as_str).collect()
    }
}

/// What follows `key` in one of those parts, as it was typed.
#[cfg(feature = "editor")]
pub fn value_in(part: &str, key: &str) -> String {
    let value = |typed| match line::read(typed, 1) {
        Line::Key(found, value) if found.text == key => match key {
            "title" | "chapter" => line::title(typed, &value).ok(),
            _ => Some(value.trimmed().text),
        },
        _ => None,
    };
    typing::lines(part).find_map(value).unwrap_or_default()
}

/// One of those parts with another value for `key`.
#[cfg(feature = "editor")]
pub fn part_with(part: &str, key: &str, value: &str) -> String {
    crate::layers::format::level::amend::with_value(part, key, 0, value)
}
