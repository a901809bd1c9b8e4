//! The stored format: a versioned list of named values that notices damage.
//!
//! ```text
//! tilefall-save 1
//! NAME VALUE
//! check CRC-32, in decimal, of the lines above
//! ```
//!
//! ```
//! use tilefall::internals::format::record::Record;
//!
//! let mut record = Record::default();
//! record.set("best", 4200);
//! assert_eq!(Record::read(&record.write()).unwrap().number("best"), Some(4200));
//! ```

use std::fmt::Display;

use super::{Error, ErrorKind, checksum, typing};
use crate::layers::text::show;

/// The longest record that is read, in bytes.
pub const MAX_BYTES: usize = 1024 * 1024;
/// The most entries that are read.
pub const MAX_ENTRIES: usize = 10_000;

const HEADER: &str = "tilefall-save";
const VERSION: u64 = 1;
const CHECK: &str = "check";

/// Named values, sorted by name. Names hold no white space, and values no line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Vec<(String, String)>);

impl Record {
    /// Reads a file in any encoding that a level file may have.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_size(bytes.len())?;
        Self::read(&typing::decode(bytes).map_err(|_| Error::new("save-foreign", &[]))?)
    }

    /// Reads a record. Line endings, blank lines and outer spaces do not count as damage.
    pub fn read(text: &str) -> Result<Self, Error> {
        check_size(text.len())?;
        let mut record = Self::default();
        for (name, value) in read_entries(text, MAX_ENTRIES)? {
            record.push(name, value);
        }
        Ok(record)
    }

    /// The text to store.
    pub fn write(&self) -> String {
        write_entries(&mut self.entries())
    }

    /// Every name with its value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).ok().map(|index| self.0[index].1.as_str())
    }

    /// The value of `name`, if that is a whole number.
    pub fn number(&self, name: &str) -> Option<u64> {
        typing::digits(self.get(name)?)
    }

    /// Gives `name` a value, in place of any that it had.
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.push(name, &show(&value));
    }

    /// [`set`](Self::set), for a value that is text already.
    pub fn push(&mut self, name: &str, value: &str) {
        match self.find(name) {
            Ok(index) => self.0[index].1 = value.to_owned(),
            Err(index) => self.0.insert(index, (name.to_owned(), value.to_owned())),
        }
    }

    /// Takes `name` out.
    pub fn remove(&mut self, name: &str) {
        if let Ok(index) = self.find(name) {
            self.0.remove(index);
        }
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.0.as_str().cmp(name))
    }
}

/// Refuses a record of this many bytes if it is over [`MAX_BYTES`], before anyone reads it.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::new("save-size", &[])) } else { Ok(()) }
}

/// The entries of a record's text as they were written, if there are no more than `most`.
pub(super) fn read_entries(text: &str, most: usize) -> Result<Vec<(&str, &str)>, Error> {
    let mut lines = typing::lines(text)
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(|line| line.split_once(' ').unwrap_or((line, "")));
    let Some((HEADER, version)) = lines.next() else {
        return Err(Error::new("save-foreign", &[]));
    };
    let version = typing::digits(version);
    if let Some(newer) = version.filter(|&version| version > VERSION) {
        return Err(Error::new("save-newer", &[&newer, &VERSION]).of(ErrorKind::Newer));
    }
    // The check, and one more to show that there are too many.
    let mut entries: Vec<_> = lines.take(most + 2).collect();
    let check = entries.pop().filter(|&(name, _)| name == CHECK);
    if entries.len() > most {
        return Err(Error::new("save-entries", &[&most]));
    }
    let sum = checksum(body(&mut entries.iter().copied()).as_bytes());
    let intact = version == Some(VERSION)
        && check.and_then(|(_, sum)| typing::digits(sum)) == Some(sum.into())
        // Neither of these would survive being stored and exported again.
        && text.bytes().all(|byte| byte != 0)
        && entries.iter().all(|(name, _)| !name.chars().any(char::is_whitespace));
    if intact { Ok(entries) } else { Err(Error::new("save-damaged", &[])) }
}

pub(super) fn write_entries(entries: &mut dyn Iterator<Item = (&str, &str)>) -> String {
    let body = body(entries);
    format!("{body}{CHECK} {}\n", checksum(body.as_bytes()))
}

fn body(entries: &mut dyn Iterator<Item = (&str, &str)>) -> String {
    let mut body = format!("{HEADER} {VERSION}\n");
    for (name, value) in entries {
        body += &format!("{name} {value}\n");
    }
    body
}
