//! What a round has earned. It is stored with the round, so that a reload still shows it.

use super::{Prize, Prizes};
use crate::layers::engine::Booster;
use crate::layers::format::record::Record;

const PRIZES: &str = "prizes";
const UNLOCKED: &str = "unlocked";
const QUESTS: &str = "quests";
const FIRST_WIN: &str = "first-win";

/// What a round of the adventure has earned so far, beside its stars.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Winnings {
    /// Boosters and start specials.
    pub prizes: Prizes,
    /// The booster that it has unlocked.
    pub unlocked: Option<Booster>,
    /// How many quests it has completed.
    pub quests: u8,
    /// Whether it won its level for the first time.
    pub is_first_win: bool,
}

impl Winnings {
    pub(in crate::layers::session) fn write(&self, record: &mut Record) {
        let mut names = String::new();
        for prize in &self.prizes {
            names = names + " " + prize.name();
            record.push(PRIZES, names.trim_start());
        }
        if let Some(booster) = self.unlocked {
            record.push(UNLOCKED, booster.name());
        }
        for (name, count) in [(QUESTS, self.quests), (FIRST_WIN, self.is_first_win.into())] {
            if count > 0 {
                record.set(name, u64::from(count));
            }
        }
    }

    pub(in crate::layers::session) fn read(record: &Record) -> Self {
        let mut prizes = Prizes::new();
        for name in record.get(PRIZES).unwrap_or_default().split(' ') {
            if let Some(prize) = Booster::named(name).map(Prize::Booster).or(Prize::special(name)) {
                prizes.push(prize);
            }
        }
        Self {
            prizes,
            unlocked: record.get(UNLOCKED).and_then(Booster::named),
            quests: record.number(QUESTS).unwrap_or(0) as u8,
            is_first_win: record.get(FIRST_WIN).is_some(),
        }
    }
}
