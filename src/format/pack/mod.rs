//! Packs: many levels in one file, with chapters and dates.
//!
//! ```
//! use tilefall::internals::format::pack;
//!
//! let tea = pack::read("Pack: Tea House\nlevel: cup\ngoal: 20 green\nlevel: pot").unwrap();
//! assert_eq!([&tea.id, &tea.levels[1].id], ["tea-house", "pot"]);
//! assert_eq!(pack::read(&pack::write(&tea)), Ok(tea));
//! ```

mod outline;
mod reader;
mod writer;

pub use outline::{Outline, Section};
#[cfg(feature = "editor")]
pub use outline::{part_with, value_in};
pub use reader::{id, is_pack, read};
pub use writer::write;

use super::{Date, Error, Place, level, typing};
use crate::layers::engine::Level;

/// The longest file that is read, in bytes.
pub const MAX_BYTES: usize = 4 * 1024 * 1024;
/// The most levels in a pack.
pub const MAX_LEVELS: usize = 2000;

/// A pack as its file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackFile {
    /// What its progress is stored under.
    pub id: String,
    /// Any text, or empty.
    pub title: String,
    /// When any of it can be played.
    pub season: Season,
    /// Its chapters. Levels that come before any `chapter:` line make one without a title.
    pub chapters: Vec<Chapter>,
    /// Its levels, in playing order.
    pub levels: Vec<Entry>,
}

/// A run of levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// Any text, or empty.
    pub title: String,
    /// When its levels can be played.
    pub season: Season,
}

/// One level of a pack. It is kept as text, which is a fraction of a board's size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What its stars are stored under.
    pub id: String,
    /// The level's title, or empty.
    pub title: String,
    /// The level's normal form.
    pub text: String,
    /// The index of its chapter.
    pub chapter: usize,
}

/// The days on which something can be played, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Season {
    /// The first day, if there is one.
    pub opens: Option<Date>,
    /// The last day, if there is one.
    pub closes: Option<Date>,
}

impl Season {
    /// The days that are in both.
    pub fn and(self, other: Self) -> Self {
        let closes = self.closes.into_iter().chain(other.closes).min();
        Self { opens: self.opens.max(other.opens), closes }
    }

    /// Whether its last day has passed.
    pub fn is_over(self, today: Date) -> bool {
        self.closes.is_some_and(|last| last < today)
    }

    /// Whether `today` is in it.
    pub fn has(self, today: Date) -> bool {
        !self.is_over(today) && self.opens.is_none_or(|first| first <= today)
    }
}

impl PackFile {
    /// Starts a new chapter, to which the levels that follow belong.
    pub fn add_chapter(&mut self, title: &str) {
        self.chapters.push(Chapter { title: title.to_owned(), ..Chapter::default() });
    }

    /// Adds a level at the end, or tells why the pack cannot have it.
    pub fn add_level(&mut self, id: &str, level: &Level) -> Result<(), Error> {
        if self.levels.len() == MAX_LEVELS {
            return Err(Error::new("pack-levels", &[&MAX_LEVELS]));
        }
        if self.levels.iter().any(|earlier| earlier.id == id) {
            return Err(Error::new("pack-repeated", &[&id]));
        }
        if level.moves.is_none() {
            return Err(Error::new("pack-endless", &[&id]));
        }
        if self.chapters.is_empty() {
            self.add_chapter("");
        }
        let (title, text) = (level.title.clone(), level::write(level));
        self.levels.push(Entry {
            id: id.to_owned(),
            title,
            text,
            chapter: self.chapters.len() - 1,
        });
        Ok(())
    }
}

/// The text of a pack file, in UTF-8 or UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    typing::decode(bytes)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    let too_long = || Error::new("pack-size", &[&(MAX_BYTES / 1024 / 1024)]).at(Place::START);
    if bytes > MAX_BYTES { Err(too_long()) } else { Ok(()) }
}
