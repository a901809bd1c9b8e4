//! The game that an element's attributes ask for.

use std::ops::RangeInclusive;

use super::{Mode, Plan, Profile, Setting};
use crate::layers::content::Date;
use crate::layers::content::campaign::{self, Stage};
use crate::layers::engine::Level;
use crate::layers::format::options::{self, Options};
use crate::layers::format::{Error, checksum};

/// How long a timed game may be.
pub const SECONDS: RangeInclusive<u64> = 1..=3600;
const DEFAULT_SECONDS: u32 = 60;

/// The checked game settings of one element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    mode: Option<Mode>,
    options: Options,
    seconds: Option<u32>,
    stage: Option<Stage>,
    /// The level that `src` led to.
    pub source: Option<Level>,
}

impl Config {
    /// Reads the attributes that shape the game, all but `src`.
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> Result<Self, Error> {
        let mut config = Self::default();
        for name in Options::NAMES {
            if let Some(typed) = attribute(name) {
                config.options.set(name, &typed)?;
            }
        }
        if let Some(typed) = attribute("mode") {
            let mode = Mode::named(&typed.trim().to_ascii_lowercase());
            config.mode = Some(mode.ok_or_else(|| Error::new("mode", &[&typed]))?);
        }
        if let Some(typed) = attribute("seconds") {
            config.seconds = Some(options::number("seconds", &typed, SECONDS)? as u32);
        }
        if let Some(typed) = attribute("level") {
            let number = options::number("level", &typed, 1..=campaign::stages().count() as u64)?;
            config.stage = campaign::stage(number as usize);
        }
        Ok(config)
    }

    /// The mode that the element opens in.
    pub fn mode(&self) -> Mode {
        match self.mode {
            None | Some(Mode::Classic) if self.stage.is_some() => Mode::Campaign,
            mode => mode.unwrap_or(Mode::Classic),
        }
    }

    /// The campaign level that the attributes name.
    pub fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// Whether an element with these attributes may open on a saved game of `plan`.
    pub(super) fn admits(&self, plan: &Plan) -> bool {
        let named = self.mode.is_some() || self.stage.is_some();
        let same_stage = plan.stage.is_none() || self.stage.is_none() || plan.stage == self.stage;
        !named || (plan.mode == self.mode() && same_stage)
    }

    /// Where the element notes which game it last showed.
    pub(super) fn bookmark(&self, today: Date) -> Result<String, Error> {
        let opening = self.plan(self.mode(), self.stage, &Profile::default(), today)?;
        Ok(format!("last-{}", checksum(opening.slot().as_bytes())))
    }

    /// The game for `mode`. The campaign plays `stage`, or else the first level not yet won.
    pub fn plan(
        &self,
        mode: Mode,
        stage: Option<Stage>,
        profile: &Profile,
        today: Date,
    ) -> Result<Plan, Error> {
        if mode == Mode::Daily {
            return Ok(Plan::daily(today));
        }
        let in_campaign = mode == Mode::Campaign;
        let stage = if in_campaign { stage.or_else(|| profile.next_stage()) } else { None };
        // The attributes are meant for the campaign's levels, or for the other modes; not both.
        let applies = in_campaign == (self.mode() == Mode::Campaign);
        let options = if applies { &self.options } else { &Options::default() };
        let level = match (stage.or(self.stage.filter(|_| applies)), &self.source) {
            (Some(stage), _) => stage.level()?,
            (None, source) => source.clone().unwrap_or_default(),
        };
        let plan = Plan { stage, seed: options.seed, ..Plan::of_level(options.apply(level)?) };
        Ok(self.in_mode(mode, plan, profile))
    }

    /// The game for a level that the host hands over. The element's seed and clock still hold.
    pub(super) fn plan_level(&self, level: Level, profile: &Profile) -> Plan {
        let mode = self.mode.filter(|mode| matches!(mode, Mode::Timed | Mode::Zen));
        let seed = self.options.seed.filter(|_| level.seed.is_none());
        self.in_mode(mode.unwrap_or(Mode::Classic), Plan { seed, ..Plan::of_level(level) }, profile)
    }

    fn in_mode(&self, mode: Mode, mut plan: Plan, profile: &Profile) -> Plan {
        if matches!(mode, Mode::Timed | Mode::Zen) {
            plan.level = Level { moves: None, goals: Vec::new(), star_marks: None, ..plan.level };
        }
        Plan { mode, seconds: (mode == Mode::Timed).then(|| self.seconds(profile)), ..plan }
    }

    /// The length of a timed game. The player's setting comes first, so that anyone can have the
    /// time that they need.
    pub(super) fn seconds(&self, profile: &Profile) -> u32 {
        let chosen = options::number("", profile.setting(Setting::Clock), SECONDS).ok();
        chosen.map(|seconds| seconds as u32).or(self.seconds).unwrap_or(DEFAULT_SECONDS)
    }
}
