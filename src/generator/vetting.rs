//! Has the bots play a draft, to give it its numbers or to turn it down.

use std::ops::RangeInclusive;

use super::Made;
use crate::layers::bot::{Bot, Insight, Tally, Trial, Tuning, tune_goals};
use crate::layers::engine::{Goal, Level, MOVES, Rng};

/// The length of a level that is neither over at once nor a chore.
const GOOD_MOVES: RangeInclusive<u32> = 15..=36;
/// The moves of a level whose obstacles are soon cleared.
const BRISK_MOVES: u32 = 18;
/// The games that sort out a hopeless draft, that choose a number, and that confirm it.
const GLANCE: u32 = 60;
const LOOK: u32 = 500;
const PROOF: u32 = 1000;
/// A goal is idle if it is unmet in a smaller share of the losses than this.
const IDLE_UNDER: f64 = 0.2;
/// A cell is out of reach if it stays uncleared in a greater share of the games than this.
const UNREACHED_OVER: f64 = 0.85;
const MOST_SHUFFLED: f64 = 0.15;
/// The most that `random` may win, as a share of what `casual` does.
const MOST_LUCK: f64 = 0.7;

/// Why a draft was turned down.
#[derive(Clone, Copy)]
pub(super) enum Rejection {
    TooShort,
    TooLong,
    Flawed,
}

pub(super) struct Judge<'a> {
    win_rate: f64,
    /// Gives each batch a seed of its own.
    seeds: Rng,
    play: &'a mut dyn FnMut(&Trial, u32) -> Insight,
}

impl<'a> Judge<'a> {
    pub fn new(win_rate: f64, seed: u32, play: &'a mut dyn FnMut(&Trial, u32) -> Insight) -> Self {
        Self { win_rate, seeds: Rng::new(seed, 1), play }
    }

    /// Sets the moves by the goals that have no count, and makes each count about as hard as those.
    pub fn balance(&mut self, mut level: Level) -> Result<Level, Rejection> {
        let (counted, fixed): (Vec<Goal>, Vec<Goal>) =
            level.goals.iter().partition(|goal| goal.amount().is_some());
        // Each part alone must be met more often than all of them together.
        let parts = counted.len() + usize::from(!fixed.is_empty());
        let rate = 1.0 - (1.0 - self.win_rate) * 2.0 / (parts + 1) as f64;
        if !fixed.is_empty() {
            let alone = level.clone().with(|level| level.goals = fixed);
            match self.moves_for(&alone, rate, GLANCE, GOOD_MOVES) {
                Err(Rejection::TooShort) if !counted.is_empty() => level.moves = Some(BRISK_MOVES),
                moves => level.moves = Some(moves?),
            }
        }
        for place in 0..level.goals.len() {
            if level.goals[place].amount().is_some() {
                let alone = level.clone().with(|it| it.goals = vec![level.goals[place]]);
                level.goals[place] = self.counts_for(&alone, rate, GLANCE)?[0];
            }
        }
        Ok(level)
    }

    /// Sets the moves of a balanced draft, drops its idle goals, and sees that it plays well. Only
    /// one that `is_slight` may lose its first goal.
    pub fn finish(
        &mut self,
        mut level: Level,
        idea: String,
        is_slight: bool,
    ) -> Result<Made, Rejection> {
        level.moves = Some(self.moves_for(&level, self.win_rate, LOOK, GOOD_MOVES)?);
        let insight = self.study(&level, Bot::Casual, PROOF)?;
        let (tally, losses) = (&insight.tally, insight.tally.games - insight.tally.wins);
        let idlest = (0..level.goals.len()).min_by_key(|&place| tally.unmet[place]);
        if let Some(idle) =
            idlest.filter(|&it| (tally.unmet[it] as f64) < IDLE_UNDER * losses as f64)
        {
            // Without its first goal, a level is no longer about its idea.
            (idle > 0 || is_slight).then(|| level.goals.remove(idle)).ok_or(Rejection::TooShort)?;
            return self.finish(level, idea, is_slight);
        }
        let is_sound = insight.heat().into_iter().all(|heat| heat <= UNREACHED_OVER)
            && tally.share(insight.shuffled_games) <= MOST_SHUFFLED
            && self.study(&level, Bot::Random, GLANCE)?.tally.win_rate()
                <= MOST_LUCK * tally.win_rate();
        is_sound.then(|| self.made(level, idea, tally)).ok_or(Rejection::Flawed)?
    }

    /// Finds the numbers for an author's level, whose goals all stay.
    pub fn refit(&mut self, mut level: Level, idea: String) -> Result<Made, Rejection> {
        let own = level.moves.unwrap_or(*GOOD_MOVES.start());
        if level.goals.iter().all(|goal| goal.amount().is_some()) {
            level.goals = self.counts_for(&level, self.win_rate, LOOK / 2)?;
        } else {
            let any_length = 1..=(own * 3 / 2).clamp(*GOOD_MOVES.end(), *MOVES.end() as u32);
            self.moves_for(&level, self.win_rate, GLANCE, any_length.clone())?;
            level.moves = Some(self.moves_for(&level, self.win_rate, LOOK, any_length)?);
        }
        let insight = self.study(&level, Bot::Casual, PROOF)?;
        self.made(level, idea, &insight.tally)
    }

    fn made(&self, mut level: Level, idea: String, tally: &Tally) -> Result<Made, Rejection> {
        let tuning = Tuning::of(&level, tally).ok_or(Rejection::TooLong)?;
        tuning.apply(&mut level);
        level.target = Some(Tuning::percent(self.win_rate));
        Ok(Made { level, idea, tuning })
    }

    fn moves_for(
        &mut self,
        level: &Level,
        rate: f64,
        games: u32,
        allowed: RangeInclusive<u32>,
    ) -> Result<u32, Rejection> {
        let longest = level.clone().with(|level| level.moves = Some(*allowed.end()));
        let tally = self.study(&longest, Bot::Casual, games)?.tally;
        match tally.moves_for(rate).ok_or(Rejection::TooLong)? {
            moves if moves < *allowed.start() => Err(Rejection::TooShort),
            moves => Ok(moves),
        }
    }

    fn counts_for(&mut self, level: &Level, rate: f64, games: u32) -> Result<Vec<Goal>, Rejection> {
        let trial = self.trial(level, Bot::Casual)?;
        let tuning = tune_goals(&trial, rate, |batch| (self.play)(batch, games).tally);
        tuning.map(|tuning| tuning.goals).map_err(|_| Rejection::TooLong)
    }

    fn study(&mut self, level: &Level, bot: Bot, games: u32) -> Result<Insight, Rejection> {
        let trial = self.trial(level, bot)?;
        Ok((self.play)(&trial, games))
    }

    fn trial(&mut self, level: &Level, bot: Bot) -> Result<Trial, Rejection> {
        Trial::new(level.clone(), bot, self.seeds.next_u32()).map_err(|_| Rejection::Flawed)
    }
}
