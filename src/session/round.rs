//! One attempt at a plan, and how it is stored.

use super::adventure::{Prize, Prizes, Winnings};
use super::{Attempt, Clock, Mode, Plan, Profile, SECONDS};
use crate::layers::content::{Date, Pack};
use crate::layers::engine::{Booster, Boosters, Game};
use crate::layers::format::challenge::Challenge;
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
    /// Which try this is.
    pub attempt: Attempt,
    /// What it has earned in the adventure.
    pub winnings: Winnings,
}

impl Round {
    pub(super) fn start(plan: Plan, profile: &Profile) -> Result<Self, Error> {
        let mut start = plan.level.clone();
        start.boosters = profile.boosters_in(plan.mode).unwrap_or(start.boosters);
        let clock = plan.seconds.map(|seconds| Clock::new(seconds * 1000));
        let game = level::start(start, plan.seed)?;
        Ok(Self { plan, game, clock, attempt: Attempt::new(), winnings: Winnings::default() })
    }

    /// Whether it is to be kept for the player: it is under way, or the host has allowed it.
    pub(super) fn is_kept(&self) -> bool {
        (self.has_begun() || self.attempt.is_allowed) && self.game.position().ending().is_none()
    }

    /// Whether it has begun and not yet ended.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.game.position().ending().is_none()
    }

    /// Whether anything has been played, even if that is too long ago to be taken back.
    pub fn has_begun(&self) -> bool {
        self.turns() > self.plan.level.carry.turns.into()
    }

    /// How many actions have been played.
    pub fn turns(&self) -> u64 {
        u64::from(self.game.level().carry.turns) + self.game.actions().len() as u64
    }

    /// The start specials that the player has brought to it.
    pub fn chosen_specials(&self) -> Prizes {
        let (all, own) = (self.game.level().start_specials, self.plan.level.start_specials);
        (0..all.len()).filter(|&nth| all[nth] > own[nth]).map(Prize::Special).collect()
    }

    /// Its start and its score, for a friend to beat.
    pub fn challenge(&self) -> Challenge {
        let (game, seconds) = (&self.game, self.plan.seconds);
        Challenge { seconds, ..Challenge::of(game) }
    }

    /// Whether this is `earlier`, perhaps with more turns played.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let Some(added) = self.turns().checked_sub(earlier.turns()) else { return false };
        let before = self.game.actions().iter().rev().skip(added as usize);
        self.game.seed() == earlier.game.seed()
            && before.zip(earlier.game.actions().iter().rev()).all(|(a, b)| a == b)
    }

    /// Whether it is the daily attempt that will give its day a result.
    pub(super) fn counts(&self, profile: &Profile) -> bool {
        self.plan.day.is_some_and(|day| profile.daily_on(day).is_none())
    }

    /// Whether it is another day's daily game. A first attempt that was under way when the date
    /// changed by a day, at midnight or on a journey, can be finished.
    pub(super) fn is_stale(&self, today: Date, profile: &Profile) -> bool {
        let grace = u64::from(self.is_under_way() && self.counts(profile));
        self.plan.day.is_some_and(|day| day.abs_diff(today.ordinal()) > grace)
    }

    /// Gives a game that is not over the boosters that the player has for it, and tells whether
    /// that changed it. Its start allows those and the ones that it has used, so its replay holds.
    pub(super) fn restock(&mut self, profile: &Profile) -> bool {
        let (game, mut start) = (&self.game, self.game.level().clone());
        let goes_on = game.position().ending().is_none();
        let Some(stock) = profile.boosters_in(self.plan.mode).filter(|_| goes_on) else {
            return false;
        };
        for booster in Booster::TOOLS {
            let used = start.boosters[booster] - game.position().boosters()[booster];
            start.boosters[booster] = (used + stock[booster]).min(Boosters::MAX);
        }
        if self.plan.mode == Mode::Adventure {
            let used = start.boosters[Booster::Extra] - game.position().boosters()[Booster::Extra];
            start.boosters[Booster::Extra] = used.max(stock[Booster::Extra]);
        }
        // Another tab may have spent a start special that has only been chosen here.
        for special in self.chosen_specials() {
            if let (Prize::Special(nth), 0, false) =
                (special, profile.holds(special), self.has_begun())
            {
                start.start_specials[nth] -= 1;
            }
        }
        if start == *game.level() {
            return false;
        }
        let replayed = Game::new(start, game.seed()).ok().and_then(|mut again| {
            game.actions().iter().try_for_each(|&action| again.play_unrecorded(action)).ok()?;
            Some(again)
        });
        replayed.map(|game| self.game = game).is_some()
    }

    /// The record holds the level itself, so it outlives edits to its pack.
    pub(super) fn record(&self) -> Record {
        let (plan, mut record) = (&self.plan, Record::default());
        record.push("mode", plan.mode.name());
        record.push("level", &link::write_level(&plan.level));
        let numbers = [
            ("seed", plan.seed.map(u64::from)),
            ("seconds", plan.seconds.map(u64::from)),
            ("day", plan.day),
            ("beat", plan.to_beat),
            ("clock", self.clock.map(|clock| clock.left().into())),
        ];
        for (name, number) in numbers {
            number.inspect(|number| record.set(name, number));
        }
        if let Some(stage) = plan.stage {
            record.push("stage", stage.id);
            if plan.mode == Mode::Pack {
                record.push("pack", stage.pack.id());
            }
        }
        self.attempt.write(&mut record);
        self.winnings.write(&mut record);
        record.push("replay", &replay::write(&self.game));
        record
    }

    pub(crate) fn from_record(record: &Record) -> Result<Self, Error> {
        let plan = Self::plan_in(record)?;
        let clock = bounded(record, "clock", SECONDS.end() * 1000)?.map(Clock::new);
        let game = replay::read(record.get("replay").ok_or_else(damaged)?)?;
        let attempt = Attempt::read(record, game.seed());
        Ok(Self { plan, game, clock, attempt, winnings: Winnings::read(record) })
    }

    /// The plan of a stored round, which can be had without replaying its game.
    pub(super) fn plan_in(record: &Record) -> Result<Plan, Error> {
        let mode = record.get("mode").and_then(Mode::stored).ok_or_else(damaged)?;
        let pack = record.get("pack").map_or(mode.pack(), Pack::with_id);
        Ok(Plan {
            mode,
            level: link::read_level(record.get("level").ok_or_else(damaged)?)?,
            seed: bounded(record, "seed", u32::MAX.into())?,
            seconds: bounded(record, "seconds", *SECONDS.end())?,
            stage: pack.and_then(|pack| pack.stage_with_id(record.get("stage")?)),
            day: record.number("day"),
            to_beat: record.number("beat"),
        })
    }
}

/// An optional number that is at most `most`.
fn bounded(record: &Record, name: &str, most: u64) -> Result<Option<u32>, Error> {
    match (record.get(name), record.number(name)) {
        (None, _) => Ok(None),
        (_, Some(number)) if number <= most => Ok(Some(number as u32)),
        _ => Err(damaged()),
    }
}

fn damaged() -> Error {
    Error::new("save-damaged", &[])
}
