//! One person at one element.

use std::mem;

use super::{Config, DailyResult, Mode, Profile, Round, Saves, Setting, saves};
use crate::compat::adapting::{Converted, of_rules_1};
use crate::compat::content::Date;
use crate::compat::content::campaign::Stage;
use crate::compat::engine::{Action, Boosters, Game, Level, Refusal, Turn};
use crate::layers::format::Error;
use crate::layers::session as layer;

/// What the round that just ended has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    /// Whether it beat the best score.
    pub new_best: bool,
    /// The boosters that its new stars brought.
    pub boosters: Boosters,
}

/// Every change is saved before the method that makes it returns. A method that would open a
/// stored game of rules 2 fails, and leaves that game stored.
pub struct Player {
    inner: layer::Player,
    config: Config,
    /// Kept here to be handed out by reference, and lent to `inner` for each call.
    saves: Saves,
    round: Converted<Round>,
    profile: Converted<Profile>,
}

impl Player {
    /// Opens the game that an element with this config last showed, or starts one.
    pub fn arrive(config: Config, saves: Saves, today: Date) -> Result<Self, Error> {
        let mut inner = layer::Player::arrive(config.to_layer(), saves.0, today)?;
        Round::from_layer(inner.round())?;
        let (saves, (round, profile)) = (Saves(mem::take(inner.saves())), Default::default());
        Ok(Self { inner, config, saves, round, profile })
    }

    /// The element's game settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The current round.
    pub fn round(&self) -> &Round {
        self.round.get(|| of_rules_1(Round::from_layer(self.inner.round()).ok()))
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        &self.round().game
    }

    /// The progress, as of the last change or [`refresh`](Self::refresh).
    pub fn profile(&self) -> &Profile {
        self.profile.get(|| Profile(self.inner.profile().clone()))
    }

    /// The best score with the current settings.
    pub fn best(&self) -> u64 {
        self.inner.best()
    }

    /// The attempt that counted on the day of the current daily game.
    pub fn daily_result(&self) -> Option<DailyResult> {
        self.inner.daily_result()
    }

    /// What the current round earned, if it ended here.
    pub fn reward(&self) -> Reward {
        let layer::Reward { new_best, boosters, .. } = self.inner.reward();
        Reward { new_best, boosters: Boosters::from_layer(boosters) }
    }

    /// The saves.
    pub fn saves(&mut self) -> &mut Saves {
        &mut self.saves
    }

    /// Carries on with the same game under other saves.
    pub fn move_to(&mut self, saves: Saves) {
        self.call(|inner| inner.move_to(saves.0));
    }

    /// Picks up what other tabs have stored.
    pub fn refresh(&mut self) {
        self.call(layer::Player::refresh);
    }

    /// Changes the profile.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) {
        self.call(|inner| inner.update_profile(&mut |profile| Profile::lend(profile, change)));
    }

    /// Changes a setting.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        self.call(|inner| inner.choose(setting.to_layer(), value));
    }

    /// Goes to a mode or a campaign level, and takes up the game that was under way there.
    pub fn go_to(&mut self, mode: Mode, stage: Option<Stage>, today: Date) -> Result<(), Error> {
        self.travel(|inner| inner.go_to(mode.to_layer(), stage.map(Stage::to_layer), today))
    }

    /// Starts a level afresh.
    pub fn start_level(&mut self, level: Level) -> Result<(), Error> {
        self.travel(|inner| inner.start_level(level.to_layer()))
    }

    /// Opens a level from a link, where the player left it if they have been there.
    pub fn visit_level(&mut self, level: Level) -> Result<(), Error> {
        self.travel(|inner| inner.visit_level(level.to_layer()))
    }

    /// Starts the current plan again.
    pub fn restart(&mut self, today: Date) -> Result<(), Error> {
        self.travel(|inner| inner.restart(today))
    }

    /// Gives a timed game that has not begun the length that is set now.
    pub fn retime(&mut self) {
        self.call(layer::Player::retime);
    }

    /// Takes in an exported file, and opens the game that it holds for this element.
    pub fn import(&mut self, file: &[u8], today: Date) -> Result<(), Error> {
        saves::admit(file)?;
        self.travel(|inner| inner.take_in(file, today).map(drop))
    }

    /// Plays an action.
    pub fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        let turn = self.call(|inner| inner.play(action.to_layer())).map_err(Refusal::of)?;
        Ok(Turn::from_layer(&turn.steps))
    }

    /// Whether there is a zen turn to take back.
    pub fn can_undo(&self) -> bool {
        self.inner.can_undo()
    }

    /// Takes back a zen turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.call(layer::Player::undo)
    }

    /// Brings a timed game's clock up to `now`. From then on it runs if it `may_run` and the game
    /// is under way. Returns the milliseconds left if it runs.
    pub fn keep_time(&mut self, now: f64, may_run: bool) -> Option<u32> {
        self.call(|inner| {
            // These names have no pause to end, so `may_run` alone decides.
            inner.set_paused(inner.is_paused() && !may_run);
            let before = inner.round().clock.map(|clock| clock.left());
            let left = inner.keep_time(now, may_run);
            // These names promise to save every millisecond.
            if left.is_some() && left != before {
                inner.save();
            }
            left
        })
    }

    fn call<T>(&mut self, method: impl FnOnce(&mut layer::Player) -> T) -> T {
        mem::swap(self.inner.saves(), &mut self.saves.0);
        let result = method(&mut self.inner);
        mem::swap(self.inner.saves(), &mut self.saves.0);
        (self.round, self.profile) = Default::default();
        result
    }

    /// Calls a method that may open another round, and comes back from one of rules 2.
    fn travel(
        &mut self,
        method: impl FnOnce(&mut layer::Player) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.call(|inner| {
            let before = inner.round().clone();
            let result = method(inner);
            Round::from_layer(inner.round()).inspect_err(|_| inner.enter(before))?;
            result
        })
    }
}
