//! One person at one element: their current round, and what it does to their progress.

use super::{Clock, Config, DailyResult, Mode, Plan, Profile, Round, Saves, Setting};
use crate::layers::content::Date;
use crate::layers::content::campaign::Stage;
use crate::layers::engine::{Action, Boosters, Game, Level, Refusal, Turn};
use crate::layers::format::record::Record;
use crate::layers::format::{Error, replay};

const ZEN_HISTORY: usize = 1000;

/// What the round that just ended has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    /// Whether it beat the best score.
    pub new_best: bool,
    /// The boosters that its new stars brought.
    pub boosters: Boosters,
}

/// Every change is saved before the method that makes it returns.
pub struct Player {
    config: Config,
    saves: Saves,
    bookmark: String,
    profile: Profile,
    round: Round,
    slot: String,
    reward: Reward,
}

impl Player {
    /// Opens the game that an element with this config last showed, or starts one.
    pub fn arrive(config: Config, mut saves: Saves, today: Date) -> Result<Self, Error> {
        let (bookmark, profile) = (config.bookmark(today)?, saves.profile());
        let round = last_round(&config, &bookmark, &mut saves, &profile, today)?;
        let (slot, reward) = Default::default();
        let mut player = Self { config, saves, bookmark, profile, round, slot, reward };
        player.begin();
        Ok(player)
    }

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
        self.profile.best(&self.slot)
    }

    /// The attempt that counted on the day of the current daily game.
    pub fn daily_result(&self) -> Option<DailyResult> {
        self.profile.daily().filter(|daily| Some(daily.day) == self.round.plan.day)
    }

    /// What the current round earned, if it ended here.
    pub fn reward(&self) -> Reward {
        self.reward
    }

    /// The saves.
    pub fn saves(&mut self) -> &mut Saves {
        &mut self.saves
    }

    /// Carries on with the same game under other saves.
    pub fn move_to(&mut self, saves: Saves) {
        self.saves = saves;
        self.refresh();
    }

    /// Picks up what other tabs have stored.
    pub fn refresh(&mut self) {
        self.profile = self.saves.profile();
    }

    /// Changes the profile.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) {
        self.profile = self.saves.update_profile(change);
    }

    /// Changes a setting.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        self.update_profile(&mut |profile| profile.choose(setting, value));
    }

    /// Goes to a mode or a campaign level, and takes up the game that was under way there.
    pub fn go_to(&mut self, mode: Mode, stage: Option<Stage>, today: Date) -> Result<(), Error> {
        self.refresh();
        let plan = self.config.plan(mode, stage, &self.profile, today)?;
        // A finished daily game stays, since its result is what the player comes back for.
        let saved = load(&mut self.saves, &plan.slot()).filter(|saved| {
            saved.plan.day == plan.day && (saved.is_under_way() || plan.day.is_some())
        });
        self.enter(plan, saved)
    }

    /// Starts a level afresh.
    pub fn start_level(&mut self, level: Level) -> Result<(), Error> {
        self.enter(self.config.plan_level(level, &self.profile), None)
    }

    /// Opens a level from a link, where the player left it if they have been there.
    pub fn visit_level(&mut self, level: Level) -> Result<(), Error> {
        let plan = Plan::of_level(level);
        let saved = load(&mut self.saves, &plan.slot());
        self.enter(plan, saved)
    }

    /// Starts the current plan again.
    pub fn restart(&mut self, today: Date) -> Result<(), Error> {
        let mut plan = self.round.plan.clone();
        if plan.mode == Mode::Daily {
            // Giving up an attempt must not win a second first one.
            if self.round.is_under_way() {
                self.record_result();
            }
            plan = Plan::daily(today);
        }
        if plan.mode == Mode::Timed {
            plan.seconds = Some(self.config.seconds(&self.profile));
        }
        self.refresh();
        self.enter(plan, None)
    }

    /// Gives a timed game that has not begun the length that is set now.
    pub fn retime(&mut self) {
        if self.round.clock.is_some() && self.game().actions().is_empty() {
            let seconds = self.config.seconds(&self.profile);
            self.round.plan.seconds = Some(seconds);
            self.round.clock = Some(Clock::new(seconds * 1000));
            let under_way =
                load(&mut self.saves, &self.round.plan.slot()).filter(Round::is_under_way);
            // A game under way at that length is not written over before the player has made a move.
            self.slot = self.round.plan.slot();
            if under_way.is_none() {
                self.save();
            }
        }
    }

    /// Takes in an exported file, and opens the game that it holds for this element.
    pub fn import(&mut self, file: &[u8], today: Date) -> Result<(), Error> {
        self.saves.import(file)?;
        self.refresh();
        self.round =
            last_round(&self.config, &self.bookmark, &mut self.saves, &self.profile, today)?;
        self.begin();
        Ok(())
    }

    /// Plays an action.
    pub fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        let turn = self.round.game.play(action)?;
        match (self.round.plan.mode, action.booster()) {
            (Mode::Zen, _) => self.round.game.keep_last(ZEN_HISTORY),
            (Mode::Campaign, Some(spent)) => {
                self.update_profile(&mut |profile| profile.restock(spent, -1))
            }
            _ => {}
        }
        if self.game().position().ending().is_some() {
            self.record_result();
        }
        self.save();
        Ok(turn)
    }

    /// Whether there is a zen turn to take back.
    pub fn can_undo(&self) -> bool {
        self.round.plan.mode == Mode::Zen && !self.game().actions().is_empty()
    }

    /// Takes back a zen turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.round.game.rewind(self.round.game.actions().len() - 1);
            self.save();
        }
        possible
    }

    /// Brings a timed game's clock up to `now`. From then on it runs if it `may_run` and the game
    /// is under way. Returns the milliseconds left if it runs.
    pub fn keep_time(&mut self, now: f64, may_run: bool) -> Option<u32> {
        let running = may_run && self.round.is_under_way();
        let clock = self.round.clock.as_mut()?;
        let before = clock.left();
        clock.update(now, running);
        let left = clock.left();
        if left != before {
            self.save();
        }
        running.then_some(left)
    }

    fn enter(&mut self, plan: Plan, saved: Option<Round>) -> Result<(), Error> {
        self.round = saved.map_or_else(|| Round::start(plan, &self.profile), Ok)?;
        self.begin();
        Ok(())
    }

    fn begin(&mut self) {
        (self.slot, self.reward) = (self.round.plan.slot(), Reward::default());
        self.save();
    }

    fn record_result(&mut self) {
        let (Round { plan, game, .. }, reward) = (&self.round, &mut self.reward);
        let position = game.position();
        self.profile = self.saves.update_profile(&mut |profile| {
            reward.new_best = profile.record_score(&self.slot, position.score());
            if let Some(stage) = plan.stage {
                reward.boosters = profile.record_stars(stage, position.stars());
            }
            if let Some(day) = plan.day {
                profile.record_daily(day, position.score(), replay::write(game));
            }
        });
    }

    fn save(&mut self) {
        self.saves.write(&self.slot, self.round.record());
        // Written every time, so that of two tabs the one played last is the one that reopens.
        let mut mark = Record::default();
        mark.push("slot", &self.slot);
        self.saves.write(&self.bookmark, mark);
    }
}

/// The round that an element with this config last showed, or a new one.
fn last_round(
    config: &Config,
    bookmark: &str,
    saves: &mut Saves,
    profile: &Profile,
    today: Date,
) -> Result<Round, Error> {
    let plan = config.plan(config.mode(), config.stage(), profile, today)?;
    let mark = saves.read(bookmark, &Ok);
    let last = mark
        .and_then(|mark| load(saves, mark.get("slot")?))
        .filter(|last| config.admits(&last.plan));
    match last.or_else(|| load(saves, &plan.slot())) {
        Some(old) if old.is_stale(today) => Round::start(Plan::daily(today), profile),
        Some(saved) => Ok(saved),
        None => Round::start(plan, profile),
    }
}

fn load(saves: &mut Saves, slot: &str) -> Option<Round> {
    // A bookmark may have been imported, and must not get some other slot set aside.
    Mode::of_slot(slot)?;
    saves.read(slot, &|record| Round::from_record(&record))
}
