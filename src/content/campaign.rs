//! The levels in `levels/`, in the order of their file names.

use crate::layers::engine::Level;
use crate::layers::format::{Error, level};
use crate::layers::text::Language;

const PACKED: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.txt"));

/// How many levels a chapter has.
pub const CHAPTER_LENGTH: usize = 10;

/// One level of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its place in the playing order, from 1.
    pub number: usize,
    /// Its file name after the number. Progress is stored by this, so levels can be reordered.
    pub id: &'static str,
    /// Its level file, without comments.
    pub text: &'static str,
}

/// Every stage, in playing order.
pub fn stages() -> impl Iterator<Item = Stage> {
    (1..).zip(PACKED.split('\x0c')).filter_map(|(number, paragraph)| {
        paragraph.split_once('\n').map(|(id, text)| Stage { number, id, text })
    })
}

/// The stage with this number.
pub fn stage(number: usize) -> Option<Stage> {
    stages().find(|stage| stage.number == number)
}

impl Stage {
    /// Its chapter, from 1.
    pub fn chapter(&self) -> usize {
        (self.number - 1) / CHAPTER_LENGTH + 1
    }

    /// Its level.
    pub fn level(&self) -> Result<Level, Error> {
        level::read(self.text)
    }

    /// The translation `level.ID`, or else the title in its file.
    pub fn title(&self, language: Language) -> &'static str {
        let written = || self.text.split('\n').find_map(|line| line.strip_prefix("title: "));
        language.lookup(&format!("level.{}", self.id)).or_else(written).unwrap_or(self.id)
    }
}
