//! Reading files and standard input, never past a limit.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tilefall::v2::engine::{Game, Level};
use tilefall::v2::format::pack::{self, PackFile};
use tilefall::v2::format::{Error, Place, level, replay};

use super::failure::{Failure, printable};

/// What is wrong with a file.
pub struct BadFile {
    name: String,
    pub cause: String,
    pub place: Option<Place>,
}

impl BadFile {
    pub fn new(path: &Path, error: &Error) -> Self {
        Self { name: name(path), cause: error.to_string(), place: error.place }
    }
}

impl Display for BadFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.name, self.cause)
    }
}

impl From<BadFile> for Failure {
    fn from(bad: BadFile) -> Self {
        Self::new(bad)
    }
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads up to one byte more than `limit`, which is enough for a reader to refuse it.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>, BadFile> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| BadFile {
        name: name(path),
        cause: format!("cannot be read: {error}"),
        place: None,
    })
}

/// Reads a level that can be played.
pub fn level(path: &Path) -> Result<Level, BadFile> {
    match levels(path)? {
        Levels::One(level) => Ok(*level),
        Levels::Pack(_) => {
            let cause = "it is a pack, and this command takes one level".to_owned();
            Err(BadFile { name: name(path), cause, place: None })
        }
    }
}

/// Plays through a replay code that is given as an argument.
pub fn game(code: &OsStr) -> Result<Game, Failure> {
    let source = Path::new(code);
    let bytes = if is_stdin(source) {
        bytes(source, replay::MAX_BYTES)?
    } else {
        code.as_encoded_bytes().to_vec()
    };
    Ok(replay::read(&String::from_utf8_lossy(&bytes))?)
}

/// What a file holds.
pub enum Levels {
    One(Box<Level>),
    Pack(PackFile),
}

impl Levels {
    /// Each level, with its id if it is part of a pack.
    pub fn each(self) -> Result<Vec<(Option<String>, Level)>, Error> {
        match self {
            Self::One(level) => Ok(vec![(None, *level)]),
            Self::Pack(pack) => pack
                .levels
                .into_iter()
                .map(|it| Ok((Some(it.id), level::read(&it.text)?)))
                .collect(),
        }
    }
}

/// Reads a level or a pack.
pub fn levels(path: &Path) -> Result<Levels, BadFile> {
    levels_in(path, &bytes(path, pack::MAX_BYTES)?)
}

/// The same, from the bytes of that file.
pub fn levels_in(path: &Path, bytes: &[u8]) -> Result<Levels, BadFile> {
    let is_named_pack = path.extension().is_some_and(|ending| ending == "pack");
    let levels = match pack::decode(bytes) {
        Ok(text) if is_named_pack || pack::is_pack(&text) => pack::read(&text).map(Levels::Pack),
        Err(error) if is_named_pack => Err(error),
        _ => level::read_bytes(bytes).map(|level| Levels::One(Box::new(level))),
    };
    levels.map_err(|error| BadFile::new(path, &error))
}

/// Reads a level exactly as written.
pub fn unchecked_level(path: &Path) -> Result<Level, BadFile> {
    let text = level::decode(&bytes(path, level::MAX_BYTES)?);
    text.and_then(|text| level::read_unchecked(&text)).map_err(|error| BadFile::new(path, &error))
}
