//! The bots' work. Jobs and reports travel as JSON. The editor's page cuts its work up otherwise, so
//! these drive the bots themselves.

use serde::{Deserialize, Serialize};

use crate::compat::bot::{Bot, Tally, Trial, Untunable, tune};
use crate::compat::format::level;
use crate::layers::editor::lab as layer;

pub use layer::TARGETS;

/// The order of a test.
const ORDER: [Bot; 3] = [Bot::Greedy, Bot::Random, Bot::Planner];
/// How often a batch reports.
const SLICES: u32 = 20;

/// What the bots are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Each bot's [`Figures`].
    Test,
    /// A [`Proposal`] for each of the [`TARGETS`].
    Tune,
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
    fn from_layer(figures: layer::Figures) -> Self {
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

impl Job {
    /// Does the job. A level that cannot be played, or tuned, gives only [`Report::Done`].
    pub fn run(&self, report: &mut dyn FnMut(Report)) {
        let trial = |bot| Trial::new(level::read(&self.level).ok()?, bot, self.seed).ok();
        match self.task {
            Task::Test => {
                ORDER.into_iter().filter_map(trial).for_each(|each| self.test(&each, report))
            }
            Task::Tune => trial(Bot::Greedy).iter().for_each(|greedy| self.tune(greedy, report)),
        }
        report(Report::Done);
    }

    fn test(&self, trial: &Trial, report: &mut dyn FnMut(Report)) {
        let bot = trial.bot();
        let games = bot.to_layer().share_of(self.games);
        let tally = batch(trial, games, bot.name(), report);
        report(Report::Tested(bot as usize, Figures::from(&tally)));
    }

    fn tune(&self, trial: &Trial, report: &mut dyn FnMut(Report)) {
        // The three searches begin with the same batches.
        let mut known: Vec<(Option<u32>, Tally)> = Vec::new();
        for (place, (name, win_rate)) in TARGETS.into_iter().enumerate() {
            let run = |trial: &Trial| {
                let moves = trial.level().moves;
                let place = known.iter().position(|batch| batch.0 == moves).unwrap_or_else(|| {
                    known.push((moves, batch(trial, self.games, name, report)));
                    known.len() - 1
                });
                known[place].1.clone()
            };
            let (moves, star_marks, win_rate) = match tune(trial, win_rate, run) {
                Ok(tuning) => (tuning.moves, Some(tuning.star_marks), tuning.win_rate),
                Err(Untunable::OutOfReach { moves, win_rate }) => (moves, None, win_rate),
                Err(Untunable::NoGoals) => return,
            };
            report(Report::Tuned(place, Proposal { moves, star_marks, win_rate }));
        }
    }
}

fn batch(trial: &Trial, games: u32, step: &str, report: &mut dyn FnMut(Report)) -> Tally {
    let (mut tally, slice) = (Tally::default(), games.div_ceil(SLICES).max(1));
    for played in (0..games).step_by(slice as usize) {
        report(Report::Progress { step: step.to_owned(), played, games });
        tally.merge(&trial.run(played..games.min(played.saturating_add(slice))));
    }
    tally
}
