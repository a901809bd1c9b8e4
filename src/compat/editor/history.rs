//! Undo and redo.

use super::Draft;
use crate::compat::adapting::{Converted, closed_enum};
use crate::layers::editor as layer;

closed_enum! {
    /// Changes that follow each other closely, and are undone together.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Run = layer::Run {
        /// The cells of one stroke.
        Stroke,
        /// Typing in the control of this name.
        Typing(control: &'static str),
    }
}

/// The draft, with those before it and those that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(super) inner: layer::History,
    draft: Converted<Draft>,
    past: Converted<Vec<Draft>>,
}

impl History {
    /// A history with nothing to undo.
    pub fn new(draft: Draft) -> Self {
        Self::from_layer(layer::History::new(draft.inner))
    }

    /// The draft as it is now.
    pub fn draft(&self) -> &Draft {
        self.draft.get(|| Draft::from_layer(self.inner.draft().clone(), None))
    }

    /// The drafts that undo leads to, oldest first.
    pub fn past(&self) -> &[Draft] {
        let past = self.inner.past().iter();
        self.past.get(|| past.map(|it| Draft::from_layer(it.draft().clone(), None)).collect())
    }

    /// Whether anything has been undone.
    pub fn can_redo(&self) -> bool {
        self.inner.can_redo()
    }

    /// Moves on to `draft`, if it differs. If the last change was of the same `run`, the two are
    /// one step.
    pub fn record(&mut self, draft: Draft, run: Option<Run>) {
        self.layer_mut().record(draft.inner, run.map(Run::to_layer));
    }

    /// Makes the next change a step of its own.
    pub fn end_run(&mut self) {
        self.inner.end_run();
    }

    /// Takes back the changes of a run that is still going on, as if they had not been made.
    pub fn call_off(&mut self, run: Run) {
        self.layer_mut().call_off(run.to_layer());
    }

    /// Goes one step back, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.layer_mut().undo()
    }

    /// Goes one step forward, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.layer_mut().redo()
    }

    pub(super) fn from_layer(inner: layer::History) -> Self {
        Self { inner, draft: Converted::default(), past: Converted::default() }
    }

    fn layer_mut(&mut self) -> &mut layer::History {
        (self.draft, self.past) = Default::default();
        &mut self.inner
    }
}
