//! One attempt at a plan, and how it is stored.

use super::{Clock, Mode, Plan, Profile, SECONDS};
use crate::layers::content::{Date, campaign};
use crate::layers::engine::Game;
use crate::layers::format::record::Record;
use crate::layers::format::{Error, level, link, replay};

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
    pub(super) fn start(plan: Plan, profile: &Profile) -> Result<Self, Error> {
        let mut start = plan.level.clone();
        if plan.mode == Mode::Campaign {
            start.boosters = profile.stock();
        }
        let clock = plan.seconds.map(|seconds| Clock::new(seconds * 1000));
        Ok(Self { game: level::start(start, plan.seed)?, plan, clock })
    }

    /// Whether it has begun and not yet ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.actions().is_empty() && self.game.position().ending().is_none()
    }

    /// Whether it is another day's daily game. One that was under way at midnight can be finished.
    pub(super) fn is_stale(&self, today: Date) -> bool {
        let lasts = |day: u64| [day, day.saturating_add(self.is_under_way().into())];
        self.plan.day.is_some_and(|day| !lasts(day).contains(&today.ordinal()))
    }

    /// The record holds the level itself, so it outlives edits to the campaign.
    pub(super) fn record(&self) -> Record {
        let (plan, mut record) = (&self.plan, Record::default());
        record.push("mode", plan.mode.name());
        record.push("level", &link::write_level(&plan.level));
        let numbers = [
            ("seed", plan.seed.map(u64::from)),
            ("seconds", plan.seconds.map(u64::from)),
            ("day", plan.day),
            ("clock", self.clock.map(|clock| clock.left().into())),
        ];
        for (name, number) in numbers {
            number.inspect(|number| record.set(name, number));
        }
        plan.stage.inspect(|stage| record.push("stage", stage.id));
        record.push("replay", &replay::write(&self.game));
        record
    }

    pub(super) fn from_record(record: &Record) -> Result<Self, Error> {
        let damaged = || Error::new("save-damaged", &[]);
        let text = |name| record.get(name).ok_or_else(damaged);
        let bounded = |name, most: u64| match record.get(name) {
            None => Ok(None),
            Some(_) => record
                .number(name)
                .filter(|&n| n <= most)
                .map(|n| Some(n as u32))
                .ok_or_else(damaged),
        };
        let plan = Plan {
            mode: Mode::named(text("mode")?).ok_or_else(damaged)?,
            level: link::read_level(text("level")?)?,
            seed: bounded("seed", u32::MAX.into())?,
            seconds: bounded("seconds", *SECONDS.end())?,
            stage: campaign::stages().find(|stage| record.get("stage") == Some(stage.id)),
            day: record.number("day"),
        };
        let clock = bounded("clock", SECONDS.end() * 1000)?.map(Clock::new);
        Ok(Self { plan, game: replay::read(text("replay")?)?, clock })
    }
}
