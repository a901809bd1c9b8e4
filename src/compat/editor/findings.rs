//! What the bots have found so far, and whether it still holds for the draft.

use std::mem::take;

use super::lab::{Figures, Proposal, Report, Task};
use crate::compat::engine::Level;
use crate::layers::editor as layer;

/// The latest test and the latest tuning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The task that is running.
    pub running: Option<Task>,
    /// The step that it is at, and the games played and wanted in that step.
    pub progress: Option<(String, u32, u32)>,
    /// The level that was tested.
    pub tested: Level,
    /// For each of [`Bot::ALL`](crate::bot::Bot::ALL), its figures.
    pub figures: [Option<Figures>; 3],
    /// All but the fields above.
    rest: layer::Findings,
}

impl Findings {
    /// Notes that `task` has begun on `level`, and forgets its earlier results.
    pub fn begin(&mut self, task: Task, level: &Level) {
        self.change(|findings| findings.begin(task.to_layer(), &level.to_layer()));
    }

    /// Takes in a report of the task that is running.
    pub fn take(&mut self, report: Report) {
        self.change(|findings| findings.take(report.into_layer()));
    }

    /// Whether the figures are those of `level`. Bots read no title and use no booster.
    pub fn describes(&self, level: &Level) -> bool {
        self.to_layer().describes(&level.to_layer())
    }

    /// The proposal for each target, if it holds for `level`. Taking one up keeps the others.
    pub fn proposals(&self, level: &Level) -> [Option<Proposal>; 3] {
        self.rest.proposals(&level.to_layer()).map(|tuned| tuned.map(Proposal::from_layer))
    }

    /// How hard the tested level is, in a word.
    pub fn verdict(&self) -> Option<&'static str> {
        self.to_layer().verdict()
    }

    fn to_layer(&self) -> layer::Findings {
        let mut findings = self.rest.clone();
        findings.running = self.running.map(Task::to_layer);
        findings.progress = self.progress.clone();
        findings.tested = self.tested.to_layer();
        findings.figures = self.figures.clone().map(|figures| figures.map(Figures::into_layer));
        findings
    }

    fn change(&mut self, method: impl FnOnce(&mut layer::Findings)) {
        let mut rest = self.to_layer();
        method(&mut rest);
        *self = Self {
            running: rest.running.take().and_then(Task::from_layer),
            progress: rest.progress.take(),
            tested: Level::of(&take(&mut rest.tested)),
            figures: take(&mut rest.figures).map(|figures| figures.map(Figures::from_layer)),
            rest,
        };
    }
}
