//! The levels in `levels/`, in the order of the numbers in their file names.
//!
//! Every level's id and title is built in. Its text is in its chapter's [`File`].

pub use super::order::CHAPTER_LENGTH;
use crate::layers::engine::Level;
use crate::layers::format::{Error, level};
use crate::layers::text::{File, Language};

include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

/// One level of the campaign.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Stage {
    /// Its place in the playing order, from 1.
    pub number: usize,
    /// Its file name after the number. Progress is stored by this, so levels can be reordered.
    pub id: &'static str,
    /// Its level file, without comments. This is empty if its chapter had yet to arrive.
    pub text: &'static str,
}

/// Every stage, in playing order.
pub fn stages() -> impl Iterator<Item = Stage> {
    (0..).zip(INDEX.chunks(CHAPTER_LENGTH)).flat_map(|(chapter, entries)| {
        let mut texts = CHAPTERS[chapter].text().unwrap_or_default().split('\x0c');
        let numbered = (chapter * CHAPTER_LENGTH + 1..).zip(entries);
        numbered.map(move |(number, &(id, _))| Stage {
            number,
            id,
            text: texts.next().unwrap_or(""),
        })
    })
}

/// The stage with this number.
pub fn stage(number: usize) -> Option<Stage> {
    stages().nth(number.checked_sub(1)?)
}

impl Stage {
    /// Its chapter, from 1.
    pub fn chapter(&self) -> usize {
        self.number.saturating_sub(1) / CHAPTER_LENGTH + 1
    }

    /// Its chapter's file, if that has yet to arrive.
    pub fn missing_file(&self) -> Option<&'static File> {
        CHAPTERS.get(self.chapter() - 1).filter(|file| file.text().is_none())
    }

    /// Its level, or an error while it has a [`missing_file`](Self::missing_file).
    pub fn level(&self) -> Result<Level, Error> {
        let has_text = |stage: &Self| !stage.text.is_empty();
        let whole = Some(*self).filter(has_text).or_else(|| stage(self.number).filter(has_text));
        level::read(whole.ok_or_else(|| Error::new("chapter-not-loaded", &[&self.chapter()]))?.text)
    }

    /// The translation `level.ID`, or else the title in its file.
    pub fn title(&self, language: Language) -> &'static str {
        let written = || self.text.split('\n').find_map(|line| line.strip_prefix("title: "));
        let listed = || INDEX.iter().find(|entry| entry.0 == self.id).map(|entry| entry.1);
        let translated = language.lookup(&format!("level.{}", self.id));
        translated.or_else(written).or_else(listed).unwrap_or(self.id)
    }
}

/// A stage is the same before its chapter has arrived and after.
impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.id) == (other.number, other.id)
    }
}
