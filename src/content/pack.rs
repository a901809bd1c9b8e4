//! A run of levels that is played in order, with a map and stars: a built-in one, or a host's own.

use std::cell::RefCell;
use std::fmt::{self, Debug};

use crate::layers::engine::{Level, Position, Status};
use crate::layers::format::pack::{self, PackFile, Season};
use crate::layers::format::{Error, level};
use crate::layers::text::{File, Language, key, show};

thread_local! {
    /// The hosts' packs, the one that was read last at the end.
    static READ: RefCell<Vec<&'static Pack>> = const { RefCell::new(Vec::new()) };
}

/// A pack that can be played. Each is kept for as long as the program runs.
#[derive(PartialEq, Eq)]
pub struct Pack {
    file: PackFile,
    /// In a built-in pack, the levels' texts are in these: one file for each chapter.
    chapter_files: &'static [File],
}

/// One level of a pack.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Stage {
    /// Its pack.
    pub pack: &'static Pack,
    /// Its place in the playing order, from 1.
    pub number: usize,
    /// Progress is stored by this, so levels can be reordered.
    pub id: &'static str,
    /// Its level file, or nothing if that is in its chapter's.
    pub(crate) own_text: &'static str,
}

impl Pack {
    /// A pack of levels with these ids and titles, so many to each of the chapters' files.
    pub(super) fn built_in(
        id: &str,
        index: &mut dyn Iterator<Item = (&str, &str)>,
        chapter_length: usize,
        chapter_files: &'static [File],
    ) -> Self {
        let entry = |(nth, (id, title)): (usize, (&str, &str))| pack::Entry {
            id: id.to_owned(),
            title: title.to_owned(),
            text: String::new(),
            chapter: nth / chapter_length,
        };
        let file = PackFile {
            id: id.to_owned(),
            chapters: vec![Default::default(); chapter_files.len()],
            levels: index.enumerate().map(entry).collect(),
            ..PackFile::default()
        };
        Self { file, chapter_files }
    }

    /// Reads a host's pack. The same pack is kept only once.
    pub fn read(text: &str) -> Result<&'static Self, Error> {
        let pack = Self { file: pack::read(text)?, chapter_files: &[] };
        Ok(READ.with_borrow_mut(|read| {
            let known = read.iter().position(|known| **known == pack);
            let pack = known.map_or_else(|| &*Box::leak(Box::new(pack)), |nth| read.remove(nth));
            read.push(pack);
            pack
        }))
    }

    /// The host's pack with this id that was read last.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        READ.with_borrow(|read| read.iter().copied().rfind(|pack| pack.id() == id))
    }

    /// What its progress is stored under.
    pub fn id(&self) -> &str {
        &self.file.id
    }

    /// Whether it comes with the game.
    pub fn is_built_in(&self) -> bool {
        !self.chapter_files.is_empty()
    }

    /// How many levels it has, which is at least one.
    pub fn length(&self) -> usize {
        self.file.levels.len()
    }

    /// The text `pack.ID`, or else the title in its file, which may be empty.
    pub fn title(&'static self, language: Language) -> &'static str {
        language.lookup(&key("pack", self.id())).unwrap_or(&self.file.title)
    }

    /// The text `chapter.KEY`, or else the title in its file. Chapters count from 1.
    pub fn chapter_title(&'static self, number: usize, language: Language) -> &'static str {
        let key = key("chapter", &self.key_of(&show(&number)));
        let translated = language.lookup(&key).or_else(|| Language::default().lookup(&key));
        translated.unwrap_or(&self.file.chapters[number - 1].title)
    }

    /// The files of a built-in pack's chapters, from the one with this number on.
    pub fn files_from(&self, chapter: usize) -> &'static [File] {
        self.chapter_files.get(chapter - 1..).unwrap_or_default()
    }

    /// Every stage, in playing order.
    pub fn stages(&'static self) -> impl Iterator<Item = Stage> {
        (1..=self.length()).filter_map(|number| self.stage(number))
    }

    /// The stage with this number.
    pub fn stage(&'static self, number: usize) -> Option<Stage> {
        let entry = self.file.levels.get(number.checked_sub(1)?)?;
        Some(Stage { pack: self, number, id: &entry.id, own_text: &entry.text })
    }

    /// The stage with this id.
    pub fn stage_with_id(&'static self, id: &str) -> Option<Stage> {
        self.stage(self.file.levels.iter().position(|entry| entry.id == id)? + 1)
    }

    /// The campaign's keys are bare, as version 0.1.0 stored them. Only a host's have a slash, so
    /// its pack may have any id.
    fn key_of(&self, name: &str) -> String {
        match self.is_built_in() {
            true if self.id() == "campaign" => name.to_owned(),
            true => key(self.id(), name),
            false => format!("{}/{name}", self.id()),
        }
    }
}

impl Debug for Pack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl Stage {
    /// What its stars are stored under, and its texts are found by: in a host's pack, `PACK/LEVEL`.
    pub fn key(&self) -> String {
        self.pack.key_of(self.id)
    }

    /// Its chapter, from 1.
    pub fn chapter(&self) -> usize {
        self.entry().map_or(0, |entry| entry.chapter) + 1
    }

    /// The stage after it.
    pub fn next(&self) -> Option<Self> {
        self.pack.stage(self.number + 1)
    }

    /// The days on which it can be begun.
    pub fn season(&self) -> Season {
        self.pack.file.season.and(self.pack.file.chapters[self.chapter() - 1].season)
    }

    /// Its chapter's file, if that has yet to arrive.
    pub fn missing_file(&self) -> Option<&'static File> {
        self.pack.chapter_files.get(self.chapter() - 1).filter(|file| file.text().is_none())
    }

    /// Its level file, without comments, unless it has a [`missing_file`](Self::missing_file).
    pub fn text(&self) -> Option<&'static str> {
        if !self.own_text.is_empty() {
            return Some(self.own_text);
        }
        let (chapter, earlier) = (self.entry()?.chapter, &self.pack.file.levels[..self.number - 1]);
        let nth = earlier.iter().rev().take_while(|it| it.chapter == chapter).count();
        self.pack.chapter_files.get(chapter)?.text()?.split('\x0c').nth(nth)
    }

    /// What follows `start` on a line of its [`text`](Self::text), without reading the whole level.
    pub(super) fn line(&self, start: &str) -> Option<&'static str> {
        self.text()?.split('\n').find_map(|line| line.strip_prefix(start))
    }

    /// Its level, or an error while it has a [`missing_file`](Self::missing_file).
    pub fn level(&self) -> Result<Level, Error> {
        level::read(
            self.text().ok_or_else(|| Error::new("chapter-not-loaded", &[&self.chapter()]))?,
        )
    }

    /// The text `level.KEY`, or else the title in its file, which may be empty.
    pub fn title(&self, language: Language) -> &'static str {
        let listed = self.entry().map(|entry| &*entry.title).filter(|title| !title.is_empty());
        let written = listed.or_else(|| self.line("title: ")).unwrap_or_default();
        language.lookup(&key("level", &self.key())).unwrap_or(written)
    }

    /// The stars that a game of a stage earns. One without goals is passed by playing it to its end.
    pub fn stars_for(position: &Position) -> u8 {
        match position.status() {
            Status::Won | Status::Finished => position.stars_by_score(),
            _ => 0,
        }
    }

    fn entry(&self) -> Option<&'static pack::Entry> {
        self.pack.file.levels.get(self.number.checked_sub(1)?)
    }
}

/// Comparing the packs by address spares comparing their levels.
impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.pack, other.pack) && (self.number, self.id) == (other.number, other.id)
    }
}
