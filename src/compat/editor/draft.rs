//! A level in the making. It need not be playable, or even readable.

use crate::compat::engine::{Cells, Goal, Level};
use crate::compat::format::level::admit;
use crate::layers::editor as layer;
use crate::layers::format::Error;

/// A level's text, and the level that it reads as. A text of rules 2 reads as none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) inner: layer::Draft,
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
    /// An open board. It has a goal, so that it can be tested at once.
    pub fn blank() -> Self {
        // The layer's blank draft is free to be one of rules 2.
        let goals = vec![Goal::Collect { kind: 1, count: 30 }];
        Self::of(&Level { moves: Some(20), goals, ..Level::default() })
    }

    /// A level in its normal form.
    pub fn of(level: &Level) -> Self {
        Self::from_layer(layer::Draft::of(&level.to_layer()), None)
    }

    /// This draft with another text. If that cannot be read, the level stays as it was.
    pub fn retyped(&self, text: &str) -> Self {
        Self::from_layer(self.inner.retyped(text), Some(self))
    }

    /// This draft after a change to its level. Text that cannot be read is never written over: its
    /// error is returned.
    pub fn edited(
        &self,
        change: impl FnOnce(&mut Level) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut level = self.level.clone();
        let edited =
            self.inner.edited(|inner| change(&mut level).map(|()| *inner = level.to_layer()));
        Ok(Self::from_layer(edited?, Some(self)))
    }

    /// This draft with the text of the last level that could be read.
    pub fn reverted(&self) -> Self {
        Self::from_layer(self.inner.reverted(), Some(self))
    }

    /// The text as typed.
    pub fn text(&self) -> &str {
        self.inner.text()
    }

    /// The level as written, or else the last one that could be read.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What keeps it from being played.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// The level, if it can be played.
    pub fn playable(&self) -> Result<&Level, Error> {
        self.inner.playable().map(|_| &self.level)
    }

    /// Fails if the text reads as no level at all.
    pub fn readable(&self) -> Result<(), Error> {
        self.inner.readable()
    }

    /// In place of a level of rules 2, it has that of the draft `before` it, or of a blank one.
    pub(super) fn from_layer(mut inner: layer::Draft, before: Option<&Self>) -> Self {
        if let Err(error) = admit(inner.level()) {
            let before = before.cloned().unwrap_or_else(Self::blank);
            inner = before.inner.with_unreadable(inner.text(), error);
        }
        let problem = inner.problem().map(|problem| Problem {
            error: problem.error.clone(),
            unreadable: problem.unreadable,
            cells: problem.cells,
            goal: problem.goal.and_then(Goal::from_layer),
        });
        Self { level: Level::of(inner.level()), inner, problem }
    }
}
