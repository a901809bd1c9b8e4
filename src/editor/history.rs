//! Undo and redo.

use super::{Draft, Project};

/// How many steps can be undone.
const DEPTH: usize = 200;

/// Changes that follow each other closely, and are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    /// The cells of one stroke.
    Stroke,
    /// Typing in the control of this name.
    Typing(&'static str),
}

/// The project, with those before it and those that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    past: Vec<Project>,
    present: Project,
    future: Vec<Project>,
    run: Option<Run>,
}

impl History {
    /// A history with nothing to undo.
    pub fn new(draft: Draft) -> Self {
        Self::of(Project::of(draft))
    }

    /// The same, of any project.
    pub fn of(present: Project) -> Self {
        Self { past: Vec::new(), present, future: Vec::new(), run: None }
    }

    /// The draft as it is now.
    pub fn draft(&self) -> &Draft {
        self.present.draft()
    }

    /// The project as it is now.
    pub fn project(&self) -> &Project {
        &self.present
    }

    /// Puts another of a pack's levels on the board. That is no step to undo.
    pub fn turn_to(&mut self, place: usize) {
        self.present.current = place.min(self.present.sheets.len() - 1);
        self.run = None;
    }

    /// The projects that undo leads to, oldest first.
    pub fn past(&self) -> &[Project] {
        &self.past
    }

    /// Whether anything has been undone.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Moves on to `draft`, if it differs. If the last change was of the same `run`, the two are
    /// one step.
    pub fn record(&mut self, draft: Draft, run: Option<Run>) {
        if draft.text() != self.draft().text() {
            self.record_project(self.present.with_draft(self.present.current, draft), run);
        }
    }

    /// The same, for a change to more than the level on the board.
    pub fn record_project(&mut self, project: Project, run: Option<Run>) {
        if (&project.heading, &project.sheets) == (&self.present.heading, &self.present.sheets) {
            return;
        }
        let before = std::mem::replace(&mut self.present, project);
        if run.is_none() || run != self.run {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
        }
        self.future.clear();
        self.run = run;
    }

    /// Makes the next change a step of its own.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Takes back the changes of a run that is still going on, as if they had not been made.
    pub fn call_off(&mut self, run: Run) {
        if self.run == Some(run) && self.undo() {
            self.future.clear();
        }
    }

    /// Goes one step back, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.run = None;
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    /// Goes one step forward, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.run = None;
        shift(&mut self.future, &mut self.present, &mut self.past)
    }
}

fn shift(from: &mut Vec<Project>, present: &mut Project, to: &mut Vec<Project>) -> bool {
    from.pop().map(|next| to.push(std::mem::replace(present, next))).is_some()
}
