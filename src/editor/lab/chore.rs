//! One piece of work for one worker, and its answer. Both travel as JSON.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Proved;
use crate::layers::bot::{Bot, Insight, Trial, Tuning, Untunable, tune, tune_goals};
use crate::layers::engine::{Element, Goal, Level, RuleSet};
use crate::layers::format::level;
use crate::layers::generator::{Order, generate, vary};

/// The moves that [`Dial::Either`] will give a level.
const FAIR_MOVES: RangeInclusive<u32> = Tuning::FEWEST_MOVES..=50;

/// Which games the bots play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The games in a batch.
    pub games: u32,
    /// Fixes every game, as `--seed` does on the command line.
    pub seed: u32,
}

/// What tuning may change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dial {
    /// The move limit.
    #[default]
    Moves,
    /// The counts of the goals.
    Goals,
    /// The moves, or else the goals if the moves would be too few or too many.
    Either,
}

/// What the generator is asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Wish {
    /// A new level, with the elements of these names.
    New { is_rules_1: bool, size: Option<(usize, usize)>, elements: Vec<String> },
    /// A variation of the level with this text.
    Like(String),
}

/// One request. A `level` is a level's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Chore {
    /// Plays some games. Without `studies`, the answer has only their tally.
    Play { level: String, bot: Bot, seed: u32, games: Range<u32>, studies: bool },
    /// Tunes a level for a win rate.
    Tune { level: String, bot: Bot, aim: f64, dial: Dial, effort: Effort },
    /// Makes a level with a win rate.
    Generate { wish: Wish, aim: f64, seed: u32 },
    /// Solves a level without chance.
    Prove { level: String },
}

/// What came of a chore.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Answer {
    Played(Box<Insight>),
    Tuned(Proposal),
    Made(Offer),
    Proved(Proved),
    /// The level cannot be played, tuned, made or searched.
    Nothing,
}

/// What tuning came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// The move limit; for an aim that is out of reach, the highest that was tried.
    pub moves: u32,
    /// The count of each goal that has one.
    pub counts: Vec<Option<u64>>,
    /// The scores for the second and the third star, unless the aim is out of reach.
    pub star_marks: Option<[u64; 2]>,
    /// The bot's win rate with those.
    pub win_rate: f64,
}

/// A level that the generator made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// Its text.
    pub level: String,
    /// How often `casual` wins it.
    pub win_rate: f64,
    /// Whether that is near what was asked.
    pub hits: bool,
}

impl Chore {
    /// Does it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run(&self) -> Answer {
        self.run_telling(&mut |_| {})
    }

    /// Does it. A proof, which cannot be cut into parts, tells `progress` how far it is in percent.
    pub fn run_telling(&self, progress: &mut dyn FnMut(u8)) -> Answer {
        self.attempt(progress).unwrap_or(Answer::Nothing)
    }

    fn attempt(&self, progress: &mut dyn FnMut(u8)) -> Option<Answer> {
        let trial = |text, bot, seed| Trial::new(level::read(text).ok()?, bot, seed).ok();
        Some(match *self {
            Self::Play { ref level, bot, seed, ref games, studies } => {
                let (trial, mut insight) = (trial(level, bot, seed)?, Insight::default());
                match studies {
                    true => insight = trial.study(games.clone()),
                    false => insight.tally = trial.run(games.clone()),
                }
                Answer::Played(Box::new(insight))
            }
            Self::Tune { ref level, bot, aim, dial, effort } => {
                Answer::Tuned(propose(&trial(level, bot, effort.seed)?, aim, dial, effort.games)?)
            }
            Self::Generate { ref wish, aim, seed } => Answer::Made(offer(wish, aim, seed)?),
            Self::Prove { ref level } => Answer::Proved(Proved::find(level, progress)?),
        })
    }
}

fn propose(trial: &Trial, aim: f64, dial: Dial, games: u32) -> Option<Proposal> {
    let run = |batch: &Trial| batch.run(0..games);
    let found = match dial {
        Dial::Moves => tune(trial, aim, run),
        Dial::Goals => tune_goals(trial, aim, run),
        Dial::Either => match tune(trial, aim, run) {
            Ok(tuning) if FAIR_MOVES.contains(&tuning.moves) => Ok(tuning),
            by_moves => {
                let fair = |moves: u32| moves.clamp(*FAIR_MOVES.start(), *FAIR_MOVES.end());
                let trial = trial.changed(|level| level.moves = level.moves.map(fair)).ok()?;
                tune_goals(&trial, aim, run).or(by_moves)
            }
        },
    };
    match found {
        Ok(Tuning { moves, goals, star_marks, win_rate, .. }) => {
            let counts = goals.into_iter().map(Goal::amount).collect();
            Some(Proposal { moves, counts, star_marks: Some(star_marks), win_rate })
        }
        Err(Untunable::OutOfReach { moves, win_rate }) => {
            Some(Proposal { moves, counts: Vec::new(), star_marks: None, win_rate })
        }
        Err(Untunable::NoGoals | Untunable::NoCounts) => None,
    }
}

fn offer(wish: &Wish, aim: f64, seed: u32) -> Option<Offer> {
    let play = &mut |trial: &Trial, games| trial.study(0..games);
    let made = match wish {
        Wish::Like(text) => vary(&level::read(text).ok()?, aim, seed, play),
        Wish::New { is_rules_1, size, elements } => {
            let rule_set = if *is_rules_1 { RuleSet::First } else { RuleSet::Second };
            let named = |name: &String| Element::all().find(|element| element.name() == name);
            let elements = elements.iter().filter_map(named).collect();
            generate(&Order { size: *size, elements, ..Order::new(rule_set, aim, seed) }, play)
        }
    };
    let made = made.ok()?;
    let (win_rate, hits) = (made.tuning.win_rate, made.tuning.hits(aim));
    Some(Offer { level: level::write(&made.level), win_rate, hits })
}

impl Proposal {
    /// Whether the win rate counts as a hit on `aim`.
    pub fn hits(&self, aim: f64) -> bool {
        self.star_marks.is_some() && (self.win_rate - aim).abs() <= Tuning::TOLERANCE
    }

    /// Gives a level these numbers, and a target that it meets: `aim`, if that was hit.
    pub fn apply(&self, level: &mut Level, aim: f64) {
        (level.moves, level.star_marks) = (Some(self.moves), self.star_marks);
        level.target = Some(Tuning::percent(if self.hits(aim) { aim } else { self.win_rate }));
        for (goal, count) in level.goals.iter_mut().zip(&self.counts) {
            *goal = count.map_or(*goal, |count| goal.with_amount(count));
        }
    }
}
