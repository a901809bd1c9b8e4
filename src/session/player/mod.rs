//! One person at one element: their current round, and what it does to their progress.

mod adventuring;
mod advice;
mod attempts;
mod results;
mod saving;
mod travel;

use super::adventure::Winnings;
use super::{Config, DailyResult, Mode, Profile, Round, Saves, Setting};
use crate::layers::content::Date;
use crate::layers::engine::{Action, Game, Refusal, Status, Turn};
use crate::layers::format::record::Record;
pub use results::Reward;

const ZEN_HISTORY: usize = 1000;

/// Every change is saved before the method that makes it returns; a running clock, to the second.
pub struct Player {
    config: Config,
    saves: Saves,
    bookmark: String,
    profile: Profile,
    best: u64,
    /// The [`Plan::slot`](super::Plan::slot) of the round, which takes long to work out.
    best_slot: String,
    round: Round,
    slot: String,
    /// The slot as this player last read or wrote it. If it differs, another tab has played.
    seen: Option<Record>,
    paused: bool,
    reward: Reward,
    /// The date that was last passed in.
    today: Date,
    /// Whether there is progress that the host has not been told of.
    has_news: bool,
}

impl Player {
    /// The element's game settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The current round.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        &self.round.game
    }

    /// The progress, as of the last change or [`refresh`](Self::refresh).
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The best score with the current settings.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// The attempt that counted on the day of the current daily game.
    pub fn daily_result(&self) -> Option<DailyResult> {
        self.profile.daily_on(self.round.plan.day?)
    }

    /// What the current round earned, if it ended here.
    pub fn reward(&self) -> Reward {
        self.reward
    }

    /// What the current round of the adventure has earned.
    pub fn winnings(&self) -> &Winnings {
        &self.round.winnings
    }

    /// The saves.
    pub fn saves(&mut self) -> &mut Saves {
        &mut self.saves
    }

    /// Picks up what other tabs have stored in the profile.
    pub fn refresh(&mut self) {
        self.profile = self.saves.profile();
        self.best = self.saves.best_with(&self.profile, &self.best_slot);
    }

    /// Changes the profile.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) {
        self.profile = self.saves.update_profile(change);
        self.has_news = true;
    }

    /// Whether the player has done anything worth keeping since the last call. Coming to a page,
    /// an import and the clock do not count.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Changes a setting.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        self.update_profile(&mut |profile| profile.choose(setting, value));
    }

    /// Plays an action.
    pub fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        if action.booster().is_some() {
            self.refresh();
            self.restock();
        }
        let is_adventure = self.round.plan.mode == Mode::Adventure;
        let from = is_adventure.then(|| self.game().position().clone());
        let turn = self.round.game.play(action)?;
        (self.paused, self.has_news) = (false, true);
        match (self.round.plan.mode, action.booster(), from) {
            (Mode::Zen, ..) => self.round.game.keep_last(ZEN_HISTORY),
            (Mode::Campaign, Some(spent), _) => {
                self.update_profile(&mut |profile| profile.change_stock(spent, -1))
            }
            (.., Some(mut from)) => {
                self.profile = self.saves.update_profile(&mut |profile| {
                    profile.record_adventure(&mut self.round, (&mut from, &turn), self.today)
                });
            }
            _ => {}
        }
        results::record_day(&mut self.saves, &self.round);
        if self.game().position().ending().is_some() {
            self.reward = results::record(&mut self.saves, &self.round);
            self.refresh();
        }
        self.save();
        Ok(turn)
    }

    /// Whether there is a turn to take back: in zen, or in a puzzle that has not been solved.
    pub fn can_undo(&self) -> bool {
        matches!(self.round.plan.mode, Mode::Zen | Mode::Puzzles)
            && !self.game().actions().is_empty()
            && self.game().position().status() != Status::Won
    }

    /// Takes back a turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.round.game.rewind(self.round.game.actions().len() - 1);
            self.has_news = true;
            self.save();
        }
        possible
    }

    /// Whether the player has paused a timed game. That outlasts a reload.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Pauses or resumes a timed game that is under way. Any other has no clock to stop.
    pub fn set_paused(&mut self, paused: bool) {
        let paused = paused && self.round.clock.is_some() && self.round.is_under_way();
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.save();
        }
    }

    /// Brings a timed game's clock up to `now`. From then on it runs if it `may_run` and the game
    /// is under way and not paused. Returns the milliseconds left if it runs.
    pub fn keep_time(&mut self, now: f64, may_run: bool) -> Option<u32> {
        let running = may_run && !self.paused && self.round.is_under_way();
        let clock = self.round.clock.as_mut()?;
        let before = *clock;
        clock.update(now, running);
        let left = clock.left();
        // Any input comes here, so a running clock is saved only when it shows another second.
        if left.div_ceil(1000) != before.left().div_ceil(1000) || before.is_running() && !running {
            self.save();
        }
        running.then_some(left)
    }
}
