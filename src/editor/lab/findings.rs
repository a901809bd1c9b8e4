//! The task that is running, and all that the bots have found so far.

use super::{Answer, Chore, Curve, Dial, Effort, Offer, Proof, Proposals, Test, Wish};
use crate::layers::bot::{Bot, Trial};
use crate::layers::editor::Project;
use crate::layers::editor::project::gist;
use crate::layers::engine::Level;
use crate::layers::format::level;

/// A test begins with the bot that stands in for a player, and leaves the slow `planner` to the last.
const QUICK_BOTS: [Bot; 4] = [Bot::Casual, Bot::Greedy, Bot::Novice, Bot::Random];
/// How many chores a batch is cut into.
const SLICES: u32 = 20;
/// How many levels the generator offers at a time.
const OFFERS: u32 = 4;

/// What the bots are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A [`Test`] of one level.
    Test,
    /// [`Proposals`] for one level.
    Tune,
    /// The [`Curve`] of a pack.
    Rate,
    /// New numbers for each level of a pack.
    TuneAll,
    /// Some [`Offer`]s.
    Generate,
    /// The [`Proof`] of a puzzle.
    Prove,
}

impl Task {
    /// Its name on the page.
    pub fn name(self) -> &'static str {
        ["test", "tune", "rate", "tune-all", "generate", "prove"][self as usize]
    }
}

/// What a chore's answer is for.
#[derive(Clone, Debug)]
enum Purpose {
    Games(Bot),
    Doubled,
    Aim(usize),
    Rate { gist: String },
    Fit { gist: String, aim: f64 },
    Offer,
    Proof,
}

/// The latest result of each task. A method that begins one returns its chores, and forgets what
/// that task found before.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    running: Option<Task>,
    /// For each chore of the running task, what it is for, until it has been answered.
    awaited: Vec<Option<Purpose>>,
    /// Grows whenever there is something new to show.
    pub revision: u32,
    /// The latest test.
    pub test: Option<Test>,
    /// The latest tuning.
    pub proposals: Option<Proposals>,
    /// The win rates of a pack's levels.
    pub curve: Curve,
    /// What the generator has made.
    pub offers: Vec<Offer>,
    /// The latest proof.
    pub proof: Option<Proof>,
}

impl Findings {
    /// Has every bot play a level.
    pub fn begin_test(&mut self, level: &Level, effort: Effort) -> Vec<Chore> {
        let slices = |level: &Level, bot: Bot, purpose: Purpose| {
            let (level, all) = (level::write(level), bot.share_of(effort.games));
            let (slice, studies) =
                (all.div_ceil(SLICES).max(1), matches!(purpose, Purpose::Games(Bot::Casual)));
            (0..all).step_by(slice as usize).map(move |first| {
                let games = first..all.min(first.saturating_add(slice));
                (
                    purpose.clone(),
                    Chore::Play { level: level.clone(), bot, seed: effort.seed, games, studies },
                )
            })
        };
        let mut chores: Vec<_> =
            QUICK_BOTS.iter().flat_map(|&bot| slices(level, bot, Purpose::Games(bot))).collect();
        if let Ok(trial) = Trial::new(level.clone(), Bot::Casual, effort.seed)
            && !level.goals.is_empty()
        {
            chores.extend(slices(trial.doubled().level(), Bot::Casual, Purpose::Doubled));
        }
        chores.extend(slices(level, Bot::Planner, Purpose::Games(Bot::Planner)));
        self.test = Some(Test::new(level, effort));
        self.begin(Task::Test, chores)
    }

    /// Tunes a level for each difficulty, and for its own target.
    pub fn begin_tuning(&mut self, level: &Level, dial: Dial, effort: Effort) -> Vec<Chore> {
        let proposals = self.proposals.insert(Proposals::new(level, dial));
        let chore =
            |aim| Chore::Tune { level: level::write(level), bot: Bot::Casual, aim, dial, effort };
        let chores = (0..)
            .zip(&proposals.aims)
            .map(|(nth, aim)| (Purpose::Aim(nth), chore(aim.1)))
            .collect();
        self.begin(Task::Tune, chores)
    }

    /// Has `casual` play each level of a pack.
    pub fn begin_rating(
        &mut self,
        project: &Project,
        Effort { games, seed }: Effort,
    ) -> Vec<Chore> {
        let chore = |place: usize| {
            let gist = project.sheets()[place].gist().to_owned();
            let play = Chore::Play {
                level: gist.clone(),
                bot: Bot::Casual,
                seed,
                games: 0..games,
                studies: false,
            };
            (Purpose::Rate { gist }, play)
        };
        self.begin(Task::Rate, Curve::winnable(project).map(chore).collect())
    }

    /// Tunes each level of a pack for its [aim](Curve::aim).
    pub fn begin_tuning_all(&mut self, project: &Project, effort: Effort) -> Vec<Chore> {
        let chore = |place: usize| {
            let (gist, aim) =
                (project.sheets()[place].gist().to_owned(), Curve::aim(project, place));
            let tune = Chore::Tune {
                level: gist.clone(),
                bot: Bot::Casual,
                aim,
                dial: Dial::Either,
                effort,
            };
            (Purpose::Fit { gist, aim }, tune)
        };
        self.curve.tuned.clear();
        self.begin(Task::TuneAll, Curve::winnable(project).map(chore).collect())
    }

    /// Makes some levels, from `seed` and the seeds after it.
    pub fn begin_generating(&mut self, wish: &Wish, aim: f64, seed: u32) -> Vec<Chore> {
        let chore = |nth| Chore::Generate { wish: wish.clone(), aim, seed: seed.wrapping_add(nth) };
        self.offers.clear();
        self.begin(Task::Generate, (0..OFFERS).map(|nth| (Purpose::Offer, chore(nth))).collect())
    }

    /// Solves a level without chance.
    pub fn begin_proving(&mut self, level: &Level) -> Vec<Chore> {
        self.proof = Some(Proof::new(level));
        self.begin(Task::Prove, vec![(Purpose::Proof, Chore::Prove { level: level::write(level) })])
    }

    fn begin(&mut self, task: Task, work: Vec<(Purpose, Chore)>) -> Vec<Chore> {
        let chores: Vec<_>;
        (self.awaited, chores) =
            work.into_iter().map(|(purpose, chore)| (Some(purpose), chore)).unzip();
        self.running = (!chores.is_empty()).then_some(task);
        self.revision += 1;
        chores
    }

    /// The task that is running.
    pub fn running(&self) -> Option<Task> {
        self.running
    }

    /// How many of its chores are done, and how many it has. A proof counts in percent.
    pub fn progress(&self) -> (usize, usize) {
        if let (Some(Task::Prove), Some(proof)) = (self.running, &self.proof) {
            return (proof.percent.into(), 100);
        }
        (self.awaited.iter().filter(|purpose| purpose.is_none()).count(), self.awaited.len())
    }

    /// In a test, the bot that is playing, with the games that it has played and is to play.
    pub fn playing(&self) -> Option<(Bot, u64, u32)> {
        let (test, purpose) = self.test.as_ref().zip(self.awaited.iter().flatten().next())?;
        let (bot, tally) = match *purpose {
            Purpose::Games(bot) => (bot, &test.games[bot as usize].tally),
            Purpose::Doubled => (Bot::Casual, &test.doubled),
            _ => return None,
        };
        Some((bot, tally.games, bot.share_of(test.effort.games)))
    }

    /// Gives up on the running task. What it has found stays.
    pub fn stop(&mut self) {
        self.begin(Task::Test, Vec::new());
    }

    /// Takes in the answer to the `nth` chore, and returns the task if that was its last.
    pub fn take(&mut self, nth: usize, answer: Answer) -> Option<Task> {
        let purpose = self.awaited.get_mut(nth)?.take()?;
        match (purpose, answer, &mut self.test, &mut self.proposals) {
            (Purpose::Games(bot), Answer::Played(games), Some(test), _) => {
                test.games[bot as usize].merge(&games);
                // A part of a batch moves only the progress bar.
                let all = test.of(bot)?;
                if bot == Bot::Casual && !test.level.goals.is_empty() {
                    self.curve.rates.insert(gist(&test.level), all.tally.win_rate());
                }
            }
            (Purpose::Doubled, Answer::Played(games), Some(test), _) => {
                test.doubled.merge(&games.tally);
                test.doubled()?;
            }
            (Purpose::Aim(nth), Answer::Tuned(tuned), _, Some(all)) => {
                all.aims[nth].2 = Some(tuned)
            }
            (Purpose::Rate { gist }, Answer::Played(games), ..) => {
                self.curve.rates.insert(gist, games.tally.win_rate());
            }
            (Purpose::Fit { gist, aim }, Answer::Tuned(tuned), ..) => {
                self.curve.tuned.push((gist, aim, tuned))
            }
            (Purpose::Offer, Answer::Made(offer), ..) => self.offers.push(offer),
            (Purpose::Proof, Answer::Proved(proved), ..) => {
                self.proof.as_mut()?.proved = Some(proved)
            }
            _ => {}
        }
        self.revision += 1;
        self.running.take_if(|_| self.awaited.iter().all(Option::is_none))
    }
}
