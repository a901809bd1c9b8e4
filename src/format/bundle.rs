//! Many records in one file, laid out as one record whose names are `SLOT/NAME`.
//!
//! The limits of a record hold for each slot, not for the file, so whatever a browser could store
//! can be bundled and read again.

use super::record::{self, Record};
use super::{Error, typing};

/// The longest file that is read, in bytes: several times what a browser stores for a site.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
const MAX_ENTRIES: usize = 1_000_000;

/// The text of a file that holds these slots.
pub fn write(slots: &[(String, Record)]) -> String {
    let mut entries = Vec::new();
    for (slot, record) in slots {
        entries.extend(record.entries().map(|(name, value)| (format!("{slot}/{name}"), value)));
    }
    record::write_entries(&mut entries.iter().map(|(path, value)| (path.as_str(), *value)))
}

/// The slots of a file, which may have any encoding that a level file may have.
pub fn read(file: &[u8]) -> Result<Vec<(String, Record)>, Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::new("save-file-size", &[&(MAX_BYTES / 1024 / 1024)]));
    }
    let foreign = || Error::new("save-foreign", &[]);
    let text = typing::decode(file).map_err(|_| foreign())?;
    let mut slots: Vec<(String, Record)> = Vec::new();
    let mut entries = 0;
    for (path, value) in record::read_entries(&text, MAX_ENTRIES)? {
        let parts =
            path.split_once('/').filter(|&(slot, name)| is_slot_name(slot) && !name.is_empty());
        let (slot, name) = parts.ok_or_else(foreign)?;
        if slots.last().is_none_or(|last| last.0 != slot) {
            slots.push((slot.to_owned(), Record::default()));
            entries = 0;
        }
        entries += 1;
        if entries > record::MAX_ENTRIES {
            return Err(Error::new("save-entries", &[&record::MAX_ENTRIES]));
        }
        if let Some((_, record)) = slots.last_mut() {
            record.push(name, value);
        }
    }
    // White space belongs to no slot, so all share it.
    record::check_size(text.len().div_ceil(slots.len().max(1)))?;
    slots.iter().try_for_each(|(_, record)| record::check_size(record.write().len()))?;
    Ok(slots)
}

/// Whether a record may be stored and bundled under this name.
pub fn is_slot_name(slot: &str) -> bool {
    (1..=32).contains(&slot.len())
        && slot.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
