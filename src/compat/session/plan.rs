//! What is to be played, and one attempt at it.

use super::Clock;
use crate::compat::adapting::closed_enum;
use crate::compat::content::campaign::Stage;
use crate::compat::engine::{Game, Level};
use crate::layers::format::Error;
use crate::layers::session as layer;

closed_enum! {
    /// The ways to play.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Mode = layer::Mode {
        Classic,
        Campaign,
        Timed,
        Zen,
        Daily,
    }
}

impl Mode {
    /// Every mode, in the order in which they are shown.
    pub const ALL: [Self; 5] = [Self::Classic, Self::Campaign, Self::Timed, Self::Zen, Self::Daily];

    /// The value of the `mode` attribute.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    /// The mode with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::from_layer(layer::Mode::named(name)?)
    }

    pub(super) fn admit(mode: layer::Mode) -> Result<Self, Error> {
        Self::from_layer(mode).ok_or_else(|| Error::new("mode", &[&mode.name()]))
    }
}

/// A mode with its level and its settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The mode.
    pub mode: Mode,
    /// The start, before the campaign adds the player's boosters.
    pub level: Level,
    /// The seed, where every attempt has the same one.
    pub seed: Option<u32>,
    /// The length of a timed game.
    pub seconds: Option<u32>,
    /// The campaign level.
    pub stage: Option<Stage>,
    /// The [`Date::ordinal`](crate::content::Date::ordinal) of a daily game.
    pub day: Option<u64>,
}

impl Plan {
    /// A classic game of `level`.
    pub fn of_level(level: Level) -> Self {
        Self { mode: Mode::Classic, level, seed: None, seconds: None, stage: None, day: None }
    }

    /// The name under which its game and its best score are stored.
    pub fn slot(&self) -> String {
        self.to_layer().slot()
    }

    fn to_layer(&self) -> layer::Plan {
        layer::Plan {
            mode: self.mode.to_layer(),
            seed: self.seed,
            seconds: self.seconds,
            stage: self.stage.map(Stage::to_layer),
            day: self.day,
            ..layer::Plan::of_level(self.level.to_layer())
        }
    }

    pub(super) fn from_layer(plan: &layer::Plan) -> Result<Self, Error> {
        Ok(Self {
            mode: Mode::admit(plan.mode)?,
            level: Level::from_layer(&plan.level)?,
            seed: plan.seed,
            seconds: plan.seconds,
            stage: plan.stage.map(Stage::from_layer),
            day: plan.day,
        })
    }
}

/// A game in its mode.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// What is being played.
    pub plan: Plan,
    /// The game.
    pub game: Game,
    /// The countdown of a timed game.
    pub clock: Option<Clock>,
}

impl Round {
    /// Whether it has begun and not yet ended.
    pub fn is_under_way(&self) -> bool {
        let (plan, game) = (self.plan.to_layer(), self.game.as_layer().clone());
        let (attempt, winnings) = Default::default();
        layer::Round { plan, game, clock: self.clock, attempt, winnings }.is_under_way()
    }

    pub(super) fn from_layer(round: &layer::Round) -> Result<Self, Error> {
        let (plan, game) = (Plan::from_layer(&round.plan)?, Game::from_layer(round.game.clone())?);
        Ok(Self { plan, game, clock: round.clock })
    }
}
