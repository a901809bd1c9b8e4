//! The bots' work. Jobs and reports travel as JSON.

use serde::{Deserialize, Serialize};

use crate::compat::adapting::closed_enum;
use crate::compat::bot::Tally;
use crate::compat::format::level;
use crate::layers::editor::lab as layer;

pub use layer::TARGETS;

closed_enum! {
    /// What the bots are asked for.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Task = layer::Task {
        /// Each bot's [`Figures`].
        Test,
        /// A [`Proposal`] for each of the [`TARGETS`].
        Tune,
    }
}

/// One request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// What to find out.
    pub task: Task,
    /// The level's text.
    pub level: String,
    /// The games in a batch.
    pub games: u32,
    /// Fixes every game, as `--seed` does on the command line.
    pub seed: u32,
}

impl Job {
    /// Does the job. A level that cannot be played, or tuned, gives only [`Report::Done`].
    pub fn run(&self, report: &mut dyn FnMut(Report)) {
        if level::read(&self.level).is_err() {
            return report(Report::Done);
        }
        let Self { task, level, games, seed } = self.clone();
        let job = layer::Job { task: task.to_layer(), level, games, seed };
        job.run(&mut |news| report(Report::from_layer(news)));
    }
}

/// What a job has to tell while it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// A batch has got this far.
    Progress {
        /// The bot that is playing, or the target that is being tuned for.
        step: String,
        /// The games played in this batch.
        played: u32,
        /// The games that it will have.
        games: u32,
    },
    /// The bot at this place in [`Bot::ALL`](crate::bot::Bot::ALL) has played all its games.
    Tested(usize, Figures),
    /// The target at this place in [`TARGETS`] has been tuned for.
    Tuned(usize, Proposal),
    /// The job is over.
    Done,
}

impl Report {
    pub(super) fn into_layer(self) -> layer::Report {
        match self {
            Self::Progress { step, played, games } => {
                layer::Report::Progress { step, played, games }
            }
            Self::Tested(bot, figures) => layer::Report::Tested(bot, figures.into_layer()),
            Self::Tuned(target, Proposal { moves, star_marks, win_rate }) => {
                layer::Report::Tuned(target, layer::Proposal { moves, star_marks, win_rate })
            }
            Self::Done => layer::Report::Done,
        }
    }

    fn from_layer(report: layer::Report) -> Self {
        match report {
            layer::Report::Progress { step, played, games } => {
                Self::Progress { step, played, games }
            }
            layer::Report::Tested(bot, figures) => Self::Tested(bot, Figures::from_layer(figures)),
            layer::Report::Tuned(target, tuned) => Self::Tuned(target, Proposal::from_layer(tuned)),
            layer::Report::Done => Self::Done,
        }
    }
}

/// What one bot's games add up to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// How many it played.
    pub games: u64,
    /// The share that it won.
    pub win_rate: f64,
    /// The 95% interval of that share.
    pub win_rate_interval: [f64; 2],
    /// The mean final score.
    pub mean_score: f64,
    /// The share of games that ended with one, two and three stars.
    pub stars: [f64; 3],
    /// For each goal, the share of games that ended with it unmet.
    pub unmet: Vec<f64>,
    /// The goal that most often went unmet.
    pub hardest_goal: Option<usize>,
    /// Each bar's lowest score, its highest, and its number of games.
    pub histogram: Vec<[u64; 3]>,
}

impl From<&Tally> for Figures {
    fn from(tally: &Tally) -> Self {
        Self::from_layer(layer::Figures::from(&tally.to_layer()))
    }
}

impl Figures {
    pub(super) fn into_layer(self) -> layer::Figures {
        layer::Figures {
            games: self.games,
            win_rate: self.win_rate,
            win_rate_interval: self.win_rate_interval,
            mean_score: self.mean_score,
            stars: self.stars,
            unmet: self.unmet,
            hardest_goal: self.hardest_goal,
            histogram: self.histogram,
        }
    }

    pub(super) fn from_layer(figures: layer::Figures) -> Self {
        Self {
            games: figures.games,
            win_rate: figures.win_rate,
            win_rate_interval: figures.win_rate_interval,
            mean_score: figures.mean_score,
            stars: figures.stars,
            unmet: figures.unmet,
            hardest_goal: figures.hardest_goal,
            histogram: figures.histogram,
        }
    }
}

/// What tuning came to for one target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// The move limit; for a target that is out of reach, the highest that was tried.
    pub moves: u32,
    /// The scores for the second and the third star, unless the target is out of reach.
    pub star_marks: Option<[u64; 2]>,
    /// The greedy bot's win rate with those moves.
    pub win_rate: f64,
}

impl Proposal {
    pub(super) fn from_layer(proposal: layer::Proposal) -> Self {
        let layer::Proposal { moves, star_marks, win_rate, .. } = proposal;
        Self { moves, star_marks, win_rate }
    }
}
