//! A level in the making. It need not be playable, or even readable.

use super::Field;
use crate::layers::engine::{Cells, Flaw, Goal, Level, RuleSet};
use crate::layers::format::{Error, level};

/// A level's text, and the level that it reads as. The text is the truth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    text: String,
    level: Level,
    problem: Option<Problem>,
}

/// Why a draft cannot be played, and what is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The cause, with its place in the text.
    pub error: Error,
    /// Whether the text reads as no level at all.
    pub unreadable: bool,
    /// The cells to blame.
    pub cells: Cells,
    /// The goal to blame.
    pub goal: Option<Goal>,
}

impl Draft {
    /// An open board under rules 2. It has a goal, so that it can be tested at once.
    pub fn blank() -> Self {
        let goals = vec![Goal::Collect { kind: 1, count: 30 }];
        let board = Level::default().board.under(RuleSet::Second);
        Self::of(&Level { board, moves: Some(20), goals, ..Level::default() })
    }

    /// A level in its normal form.
    pub fn of(level: &Level) -> Self {
        Self::read(&level::write(level), level)
    }

    /// This draft with another text. If that cannot be read, the level stays as it was.
    pub fn retyped(&self, text: &str) -> Self {
        Self::read(text, &self.level)
    }

    /// This draft with a text that is taken to be unreadable, for that reason.
    pub(crate) fn with_unreadable(self, text: &str, error: Error) -> Self {
        let problem = Problem { error, unreadable: true, cells: Cells::NONE, goal: None };
        Self { text: text.to_owned(), problem: Some(problem), ..self }
    }

    fn read(text: &str, fallback: &Level) -> Self {
        // A text area holds only this form.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (level, unreadable) = match level::read_unchecked(&text) {
            Ok(level) => (level, false),
            Err(_) => (fallback.clone(), true),
        };
        let problem = level::read(&text).err().map(|error| {
            let flaw = level.check().err().filter(|_| !unreadable);
            let (cells, goal) = flaw.map_or((Cells::NONE, None), |flaw| blame(&level, flaw));
            Problem { error, unreadable, cells, goal }
        });
        Self { text, level, problem }
    }

    /// This draft after a change to its level. The text becomes the normal form, below its
    /// comments. Text that cannot be read is never written over: its error is returned.
    pub fn edited(
        &self,
        change: impl FnOnce(&mut Level) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        self.readable()?;
        let mut level = self.level.clone();
        change(&mut level)?;
        if level == self.level {
            return Ok(self.clone());
        }
        let edited = self.rewritten(&level);
        edited.readable().map_err(Error::unplaced)?;
        Ok(edited)
    }

    /// This draft with the text of the last level that could be read.
    pub fn reverted(&self) -> Self {
        self.rewritten(&self.level)
    }

    fn rewritten(&self, level: &Level) -> Self {
        let comments = self.text.lines().filter_map(comment).flat_map(|comment| [comment, "\n"]);
        self.retyped(&(comments.collect::<String>() + &level::write(level)))
    }

    /// The text as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The level as written, or else the last one that could be read.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What keeps it from being played.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// The field of the form that would mend its problem, if one would.
    pub fn blamed_field(&self) -> Option<Field> {
        self.problem().filter(|problem| !problem.unreadable)?;
        match self.level.check().err()? {
            Flaw::EndlessGoals => Some(Field::Moves),
            Flaw::Weights => Some(Field::Refill),
            Flaw::StrayKind(_) => Some(Field::Kinds),
            Flaw::HopelessGoal(index) => {
                matches!(self.level.goals[index], Goal::Collect { .. }).then_some(Field::Kinds)
            }
            _ => None,
        }
    }

    /// The level, if it can be played.
    pub fn playable(&self) -> Result<&Level, Error> {
        self.problem().map_or(Ok(&self.level), |problem| Err(problem.error.clone()))
    }

    /// Fails if the text reads as no level at all.
    pub fn readable(&self) -> Result<(), Error> {
        let unreadable = self.problem().filter(|problem| problem.unreadable);
        unreadable.map_or(Ok(()), |problem| Err(problem.error.clone()))
    }
}

fn blame(level: &Level, flaw: Flaw) -> (Cells, Option<Goal>) {
    let board = &level.board;
    let is_stray = |&cell: &usize| board.tile(cell).kind() > level.rules.kinds;
    let cells = match flaw {
        Flaw::HopelessGoal(index) | Flaw::Goal(index, _) => {
            return (Cells::NONE, level.goals.get(index).copied());
        }
        Flaw::StrayKind(first) => {
            (0..board.grid().area()).filter(is_stray).chain([first]).collect()
        }
        Flaw::WrittenRun(_) => board.matched(),
        Flaw::FallenRun(cell) | Flaw::UnavoidableRun(cell) | Flaw::Cell(cell, _) => {
            Cells::one(cell)
        }
        Flaw::Feature(index, _) => board.area_of(&board.features()[index]),
        _ => Cells::NONE,
    };
    (cells, None)
}

/// A line's comment. In a title, `#` is part of the title.
fn comment(line: &str) -> Option<&str> {
    let start = line.find(['#', '＃'])?;
    let is_title = level::read_unchecked(line).is_ok_and(|level| !level.title.is_empty());
    (!is_title).then(|| line[start..].trim_end())
}
