//! The game that an element's attributes ask for.

use std::ops::RangeInclusive;

use super::{Mode, Plan, Profile, Setting};
use crate::layers::content::{Date, Pack, Stage, campaign};
use crate::layers::engine::Level;
use crate::layers::format::options::{self, Options};
use crate::layers::format::{Error, checksum};

/// How long a timed game may be.
pub const SECONDS: RangeInclusive<u64> = 1..=3600;
const DEFAULT_SECONDS: u32 = 60;
/// The attributes beside those of [`Options`].
const NAMES: [&str; 4] = ["mode", "opening", "seconds", "level"];

/// The checked game settings of one element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    mode: Option<Mode>,
    /// The mode for a player who has no game to come back to.
    opening: Option<Mode>,
    options: Options,
    seconds: Option<u32>,
    stage: Option<Stage>,
    /// The host's pack.
    pack: Option<&'static Pack>,
    /// See [`Seat`](super::Seat).
    pub(super) seat: u32,
    /// The level that `src` led to.
    pub source: Option<Level>,
}

impl Config {
    /// Reads the attributes that shape the game, all but `src`.
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> Result<Self, Error> {
        Self::read_with(attribute, None)
    }

    /// As [`read`](Self::read), for an element that may have a pack.
    fn read_with(
        attribute: &dyn Fn(&str) -> Option<String>,
        pack: Option<&'static Pack>,
    ) -> Result<Self, Error> {
        let mut config = Self { pack, ..Self::default() };
        for name in Options::NAMES.into_iter().chain(NAMES) {
            attribute(name).map_or(Ok(()), |typed| config.set(name, &typed))?;
        }
        Ok(config)
    }

    /// Like [`read`](Self::read), but leaves out each attribute that is bad or at odds with the
    /// others, and returns the first such fault. What is left can be played.
    pub fn salvage(
        attribute: &dyn Fn(&str) -> Option<String>,
        pack: Option<&'static Pack>,
        today: Date,
    ) -> (Self, Option<Error>) {
        let playable = |config: Self| config.bookmark(today).map(|_| config);
        let fault = match Self::read_with(attribute, pack).and_then(playable) {
            Ok(config) => return (config, None),
            Err(fault) => fault,
        };
        let mut config = Self { pack, ..Self::default() };
        for name in NAMES.into_iter().chain(Options::NAMES) {
            let mut tried = config.clone();
            if attribute(name).is_some_and(|typed| tried.set(name, &typed).is_ok()) {
                config = playable(tried).unwrap_or(config);
            }
        }
        (config, Some(fault))
    }

    fn set(&mut self, name: &str, typed: &str) -> Result<(), Error> {
        let mode = || {
            let mode = Mode::named(&typed.trim().to_ascii_lowercase());
            mode.map(Some).ok_or_else(|| Error::new("mode", &[&typed]))
        };
        match name {
            "mode" => self.mode = mode()?,
            "opening" => self.opening = mode()?,
            "seconds" => self.seconds = Some(options::number(name, typed, SECONDS)? as u32),
            "level" => {
                let number = options::number(name, typed, 1..=self.pack().length() as u64)?;
                self.stage = self.pack().stage(number as usize);
            }
            _ => self.options.set(name, typed)?,
        }
        Ok(())
    }

    /// The mode that the element opens in.
    pub fn mode(&self) -> Mode {
        match self.mode {
            None | Some(Mode::Classic | Mode::Campaign) if self.pack.is_some() => Mode::Pack,
            None | Some(Mode::Classic) if self.stage.is_some() => Mode::Campaign,
            mode => mode.unwrap_or(Mode::Classic),
        }
    }

    /// The mode of a new player's first game. Any attribute that asks for a game comes first.
    pub(super) fn opening(&self) -> Mode {
        let is_plain = *self == Self { opening: self.opening, seat: self.seat, ..Self::default() };
        self.opening.filter(|_| is_plain).unwrap_or(self.mode())
    }

    /// The pack that the element opens in, or else the one that the menu offers as its campaign.
    pub fn pack(&self) -> &'static Pack {
        self.mode().pack().unwrap_or(self.campaign())
    }

    /// The host's pack, or else the campaign.
    pub fn campaign(&self) -> &'static Pack {
        self.pack.unwrap_or_else(campaign::pack)
    }

    /// The level that the attributes name.
    pub fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// Whether an element with these attributes may open on a saved game of `plan`, which the
    /// player went on to `from` the level with that id.
    pub(super) fn admits(&self, plan: &Plan, from: Option<&str>) -> bool {
        let named = self.mode.is_some() || self.stage.is_some();
        let fits = |own: Stage| plan.stage.is_none_or(|it| it == own) || from == Some(own.id);
        let is_own = |stage: Stage| stage.pack.id() == self.campaign().id();
        (plan.mode != Mode::Pack || plan.stage.is_some_and(is_own))
            && (!named || (plan.mode == self.mode() && self.stage.is_none_or(fits)))
    }

    /// Where the element notes which game it last showed.
    pub(super) fn bookmark(&self, today: Date) -> Result<String, Error> {
        let (mode, stage) = (self.mode(), self.stage.map_or("", |stage| stage.id));
        let opening = || self.plan(mode, self.stage, &Profile::default(), today);
        // A pack's levels may be edited, or have yet to arrive, so it goes by ids and options.
        let name = match (mode.pack().filter(|_| mode != Mode::Campaign), self.pack) {
            (Some(pack), _) => format!("{}.{stage}{}", pack.id(), self.options_in_short()?),
            (None, Some(pack)) => {
                opening()?;
                format!("{}/{stage}{}", pack.id(), self.options_in_short()?)
            }
            (None, None) => opening()?.slot(),
        };
        Ok(self.seated(format!("last-{}", checksum(name.as_bytes()))))
    }

    /// A text that differs wherever the options do, and is empty without any.
    fn options_in_short(&self) -> Result<String, Error> {
        if self.options == Options::default() {
            return Ok(String::new());
        }
        let level = self.options.apply(self.options.default_level())?;
        Ok(Plan { seed: self.options.seed, ..Plan::of_level(level) }.slot())
    }

    /// Where the element stores its game of `plan`. There is only one daily game for all.
    pub(super) fn slot(&self, plan: &Plan) -> String {
        if plan.mode == Mode::Daily { plan.slot() } else { self.seated(plan.slot()) }
    }

    fn seated(&self, slot: String) -> String {
        if self.seat == 0 { slot } else { format!("{slot}-{}", self.seat) }
    }

    /// The game for `mode`. A pack plays `stage`, or else the first level not yet won.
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
        let pack = self.pack_for(mode);
        // A stage may come of another edition of the host's pack.
        let stage = if mode == Mode::Pack {
            stage.and_then(|it| pack?.stage_with_id(it.id))
        } else {
            stage
        };
        let stage = pack.and_then(|pack| stage.or_else(|| profile.next_in(pack, today)));
        // The attributes are meant for one pack's levels, or for the other modes; not both.
        let applies = pack.map(Mode::of_pack) == self.pack_for(self.mode()).map(Mode::of_pack);
        let options = if applies { &self.options } else { &Options::default() };
        let level = match (stage.or(self.stage.filter(|_| applies)), &self.source) {
            (Some(stage), _) => stage.level()?,
            (None, source) => source.clone().unwrap_or_else(|| options.default_level()),
        };
        let plan = Plan { stage, seed: options.seed, ..Plan::of_level(options.apply(level)?) };
        Ok(self.in_mode(mode, plan, profile))
    }

    /// The pack that is played in a mode.
    pub fn pack_for(&self, mode: Mode) -> Option<&'static Pack> {
        if mode == Mode::Pack { self.pack } else { mode.pack() }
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
        self.length_for(profile.setting(Setting::Clock))
    }

    /// The length of a timed game under one of the choices of [`Setting::Clock`].
    pub(super) fn length_for(&self, choice: &str) -> u32 {
        let chosen = options::number("", choice, SECONDS).ok();
        chosen.map(|seconds| seconds as u32).or(self.seconds).unwrap_or(DEFAULT_SECONDS)
    }
}
