//! A pack's own settings, as the form shows and changes them.

use std::rc::Rc;

use super::project::{NEW_HEADING, Project, tidy};
use crate::layers::format::Error;
use crate::layers::format::pack::{self, part_with, value_in};

/// One of a pack's own settings. Those of a level or a chapter are the current level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PackField {
    Title,
    Chapter,
    Id,
    LevelId,
    Opens,
    Closes,
    ChapterOpens,
    ChapterCloses,
}

impl PackField {
    /// In the order of the form.
    pub const ALL: [Self; 8] = [
        Self::Title,
        Self::Chapter,
        Self::Id,
        Self::LevelId,
        Self::Opens,
        Self::Closes,
        Self::ChapterOpens,
        Self::ChapterCloses,
    ];

    /// Its name on the page.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// That name, and its key in the file.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Title => ("pack-title", "title"),
            Self::Chapter => ("chapter", "chapter"),
            Self::Id => ("pack-id", "pack"),
            Self::LevelId => ("level-id", "level"),
            Self::Opens => ("opens", "opens"),
            Self::Closes => ("closes", "closes"),
            Self::ChapterOpens => ("chapter-opens", "opens"),
            Self::ChapterCloses => ("chapter-closes", "closes"),
        }
    }

    /// Whether it is a date of the current level's chapter.
    pub fn needs_chapter(self) -> bool {
        matches!(self, Self::ChapterOpens | Self::ChapterCloses)
    }

    /// What it shows.
    pub fn get(self, project: &Project) -> String {
        let (sheet, key) = (&project.sheets[project.current], self.names().1);
        match self {
            Self::LevelId => sheet.id.clone(),
            Self::Chapter | Self::ChapterOpens | Self::ChapterCloses => {
                value_in(&sheet.chapter, key)
            }
            _ => value_in(project.heading.as_deref().unwrap_or_default(), key),
        }
    }

    /// The project with what was typed. Blank takes a line away, or a whole chapter's heading.
    pub fn set(self, project: &Project, typed: &str) -> Result<Project, Error> {
        let (mut changed, key) = (project.clone(), self.names().1);
        let value = match self {
            Self::Id | Self::LevelId => pack::id(typed)?,
            _ => typed.replace(char::is_control, " ").trim().to_owned(),
        };
        if self != Self::LevelId && !value.is_empty() {
            // The reader knows what a title or a date may be.
            let id = if self == Self::Id { "" } else { NEW_HEADING };
            pack::read(&format!("{id}{key}: {value}\nlevel: any")).map_err(Error::unplaced)?;
        }
        let sheet = Rc::make_mut(&mut changed.sheets[project.current]);
        match self {
            Self::LevelId
                if sheet.id != value && project.sheets.iter().any(|it| it.id == value) =>
            {
                return Err(Error::new("pack-repeated", &[&value]));
            }
            Self::LevelId => sheet.id = value,
            Self::Chapter if value.is_empty() => sheet.chapter.clear(),
            Self::Chapter | Self::ChapterOpens | Self::ChapterCloses => {
                sheet.chapter = tidy(&part_with(&sheet.chapter, key, &value));
            }
            _ => {
                changed.heading =
                    project.heading.as_ref().map(|it| tidy(&part_with(it, key, &value)))
            }
        }
        Ok(changed)
    }
}
