//! What the bots have found so far, and whether it still holds for the draft.

use super::lab::{Figures, Proposal, Report, Task};
use crate::compat::bot::Bot;
use crate::compat::engine::Level;
use crate::layers::editor::lab::grade;

/// The latest test and the latest tuning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The task that is running.
    pub running: Option<Task>,
    /// The step that it is at, and the games played and wanted in that step.
    pub progress: Option<(String, u32, u32)>,
    /// The level that was tested.
    pub tested: Level,
    /// For each of [`Bot::ALL`], its figures.
    pub figures: [Option<Figures>; 3],
    tuned: Level,
    proposals: [Option<Proposal>; 3],
}

impl Findings {
    /// Notes that `task` has begun on `level`, and forgets its earlier results.
    pub fn begin(&mut self, task: Task, level: &Level) {
        (self.running, self.progress) = (Some(task), None);
        match task {
            Task::Test => (self.tested, self.figures) = (level.clone(), Default::default()),
            Task::Tune => (self.tuned, self.proposals) = (level.clone(), Default::default()),
        }
    }

    /// Takes in a report of the task that is running.
    pub fn take(&mut self, report: Report) {
        match report {
            Report::Progress { step, played, games } => self.progress = Some((step, played, games)),
            Report::Tested(bot, figures) => self.figures[bot] = Some(figures),
            Report::Tuned(target, proposal) => self.proposals[target] = Some(proposal),
            Report::Done => (self.running, self.progress) = (None, None),
        }
    }

    /// Whether the figures are those of `level`. Bots read no title and use no booster.
    pub fn describes(&self, level: &Level) -> bool {
        let Level { title, boosters, .. } = self.tested.clone();
        self.tested == Level { title, boosters, ..level.clone() }
    }

    /// The proposal for each target, if it holds for `level`. Taking one up keeps the others.
    pub fn proposals(&self, level: &Level) -> [Option<Proposal>; 3] {
        let Level { title, boosters, moves, star_marks, .. } = self.tuned.clone();
        let holds = self.tuned == Level { title, boosters, moves, star_marks, ..level.clone() };
        if holds { self.proposals } else { Default::default() }
    }

    /// How hard the tested level is, in a word.
    pub fn verdict(&self) -> Option<&'static str> {
        let win_rate = self.figures[Bot::Greedy as usize].as_ref()?.win_rate;
        Some(if self.tested.goals.is_empty() { "open" } else { grade(win_rate) })
    }
}
