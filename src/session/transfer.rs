//! All of a player's saves as one file.

use super::saves::PROFILE;
use super::{Mode, Profile, Round, Saves};
use crate::layers::format::record::Record;
use crate::layers::format::{Error, bundle};
use crate::layers::text::Message;

/// How an import went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Whether the store took it all. If not, it lasts only until the page is closed.
    pub stored: bool,
    /// How many of the file's games were left out, for different ones under way here.
    pub games_left_out: usize,
}

impl Imported {
    /// What to tell the player.
    pub fn message(self) -> Message {
        match (self.stored, self.games_left_out) {
            (false, _) => Message::new("notice.imported-unkept", &[]),
            (true, 0) => Message::new("notice.imported", &[]),
            (true, games) => Message::new("notice.imported-but", &[&games]),
        }
    }
}

/// An exported file, every slot of which has been checked.
pub(super) struct Export {
    slots: Vec<(String, Record)>,
    /// The day of its daily game, if that has begun.
    day: Option<u64>,
}

impl Export {
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let (mut slots, mut idle, mut day) = (Vec::new(), Vec::new(), None);
        // What matters most comes first, in case the store fills up on the way.
        for (slot, record) in bundle::read(file)? {
            let round = game(&slot, &record)?;
            day = round.as_ref().filter(|it| it.has_begun()).and_then(|it| it.plan.day).or(day);
            match round {
                Some(round) if !round.is_under_way() => idle.push((slot, record)),
                _ if slot == PROFILE => slots.insert(0, (slot, record)),
                _ => slots.push((slot, record)),
            }
        }
        slots.append(&mut idle);
        Ok(Self { slots, day })
    }

    /// Returns how many games were left out.
    pub fn merge_into(self, saves: &mut Saves) -> usize {
        let mut left_out = 0;
        for (slot, record) in self.slots {
            if slot == PROFILE {
                let imported = Profile(record);
                saves.update_profile(&mut |profile| profile.absorb(&imported));
            } else if !saves.absorb(&slot, record) {
                left_out += 1;
            }
        }
        if let Some(day) = self.day {
            saves.update_profile(&mut |profile| profile.record_day(day));
        }
        left_out
    }
}

impl Saves {
    /// Everything, as the text of a file.
    pub fn export(&mut self) -> String {
        let mut slots = Vec::new();
        for slot in self.slots() {
            // What an import would refuse is set aside here, or it would spoil the whole file.
            if let Some(record) = self.read(&slot, &|record| game(&slot, &record).map(|_| record)) {
                slots.push((slot, record));
            }
        }
        bundle::write(&slots)
    }

    /// Takes in an exported file, and keeps whatever has been earned or is under way here. A bad
    /// file changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<(), Error> {
        Export::read(file)?.merge_into(self);
        Ok(())
    }

    /// Takes in all that has been earned or chosen under other saves.
    pub fn inherit(&mut self, earlier: &Profile) {
        self.update_profile(&mut |profile| profile.absorb(earlier));
    }

    /// What only this value knows, for [`remember`](Self::remember) to take up later.
    pub fn memory(&self) -> String {
        bundle::write(&self.unsaved())
    }

    /// Takes up where the saves that gave this [`memory`](Self::memory) left off.
    pub fn remember(&mut self, memory: &str) {
        for (slot, record) in bundle::read(memory.as_bytes()).unwrap_or_default() {
            self.keep_unsaved(&slot, record);
        }
    }
}

/// The game in a slot that is meant for one.
fn game(slot: &str, record: &Record) -> Result<Option<Round>, Error> {
    Mode::of_slot(slot).map(|_| Round::from_record(record)).transpose()
}
