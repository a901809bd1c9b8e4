//! All of a player's saves as one file. It is a record whose names are `SLOT/NAME`.

use super::saves::{PROFILE, is_slot_name};
use super::{Mode, Profile, Round, Saves};
use crate::layers::format::Error;
use crate::layers::format::record::Record;

impl Saves {
    /// Everything, as the text of a file.
    pub fn export(&mut self) -> String {
        let mut file = Record::default();
        for slot in self.slots() {
            // What an import would refuse is set aside here, or it would spoil the whole file.
            if let Some(record) = self.read(&slot, &|record| check(&slot, &record).map(|()| record))
            {
                bundle(&mut file, &slot, &record);
            }
        }
        file.write()
    }

    /// Takes in an exported file. Its games replace those of the same settings; stars and best
    /// scores keep the higher value. A bad file changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<(), Error> {
        let slots = unbundle(&Record::read_bytes(file)?)?;
        for (slot, record) in &slots {
            check(slot, record)?;
        }
        for (slot, record) in slots {
            if slot == PROFILE {
                let imported = Profile(record);
                self.update_profile(&mut |profile| profile.absorb(&imported));
            } else {
                self.write(&slot, record);
            }
        }
        Ok(())
    }

    /// What only this value knows, for [`remember`](Self::remember) to take up later.
    pub fn memory(&self) -> String {
        let mut file = Record::default();
        self.unsaved.iter().for_each(|(slot, record)| bundle(&mut file, slot, record));
        file.write()
    }

    /// Takes up where the saves that gave this [`memory`](Self::memory) left off.
    pub fn remember(&mut self, memory: &str) {
        let slots = Record::read(memory).and_then(|file| unbundle(&file)).unwrap_or_default();
        slots.into_iter().for_each(|(slot, record)| self.keep_unsaved(&slot, record));
    }
}

fn check(slot: &str, record: &Record) -> Result<(), Error> {
    if Mode::of_slot(slot).is_some() { Round::from_record(record).map(drop) } else { Ok(()) }
}

fn bundle(file: &mut Record, slot: &str, record: &Record) {
    for (name, value) in record.entries() {
        file.push(&format!("{slot}/{name}"), value);
    }
}

fn unbundle(file: &Record) -> Result<Vec<(String, Record)>, Error> {
    let mut slots: Vec<(String, Record)> = Vec::new();
    for (path, value) in file.entries() {
        let parts =
            path.split_once('/').filter(|&(slot, name)| is_slot_name(slot) && !name.is_empty());
        let (slot, name) = parts.ok_or_else(|| Error::new("save-foreign", &[]))?;
        if slots.last().is_none_or(|last| last.0 != slot) {
            slots.push((slot.to_owned(), Record::default()));
        }
        if let Some((_, record)) = slots.last_mut() {
            record.push(name, value);
        }
    }
    Ok(slots)
}
