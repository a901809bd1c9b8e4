//! Level files.
//!
//! ```
//! use tilefall::internals::format::level;
//!
//! let typed = level::read("MOVES = １２\r\nGoal: 1,000 Points\r\n").unwrap();
//! assert!(level::write(&typed).starts_with("moves: 12\nkinds: 5\ngoal: 1000 points\n"));
//!
//! let error = level::read("moves: 0").unwrap_err();
//! assert_eq!(
//!     error.to_string(),
//!     "line 1, column 8: moves must be a whole number from 1 to 9999, not “0”"
//! );
//! ```

pub(super) mod amend;
mod features;
mod flaws;
pub(super) mod line;
mod reader;
mod rows;
pub(super) mod settings;
mod token;
mod writer;

pub use amend::amend;
pub use features::feature_text;
#[cfg(feature = "editor")]
pub use features::{MAX_COUNT, MAX_EVERY};
pub(super) use line::value;
#[cfg(feature = "editor")]
pub use token::piece_text;
pub use token::{read_token, sample_token, token};
pub use writer::{goal_text, is_blank, write};

use super::{Error, Place, typing};
use crate::layers::engine::{Game, Level, random_seed};
use flaws::explain;
use reader::Reader;

/// The longest file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;
/// The longest title, in characters.
pub const MAX_TITLE: usize = 200;
/// The longest intro, in characters.
pub const MAX_INTRO: usize = 500;

/// Reads a level that can be played.
pub fn read(text: &str) -> Result<Level, Error> {
    check_size(text.len())?;
    Reader::read(text)?.checked()
}

/// Reads a level from a file's bytes, in UTF-8 or UTF-16.
pub fn read_bytes(bytes: &[u8]) -> Result<Level, Error> {
    Reader::read(&decode(bytes)?)?.checked()
}

/// Reads a level exactly as written, without asking whether it can be played.
pub fn read_unchecked(text: &str) -> Result<Level, Error> {
    check_size(text.len())?;
    Reader::read(text).map(|reader| reader.level)
}

/// The text of a level file, in UTF-8 or UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    typing::decode(bytes)
}

/// Refuses a file of this many bytes if it is over [`MAX_BYTES`], before anyone reads it.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    let too_long = || Error::new("level-size", &[&(MAX_BYTES / 1024)]).at(Place::START);
    if bytes > MAX_BYTES { Err(too_long()) } else { Ok(()) }
}

/// Tells whether a level can be played, and if not, why.
pub fn check(level: &Level) -> Result<(), Error> {
    level.check().map_err(|flaw| explain(level, flaw))
}

/// Starts a game with `seed`, or else the level's own, or else a random one.
pub fn start(level: Level, seed: Option<u32>) -> Result<Game, Error> {
    let seed =
        seed.or(level.seed).or_else(random_seed).ok_or_else(|| Error::new("no-seed", &[]))?;
    Game::new(level.clone(), seed).map_err(|flaw| explain(&level, flaw))
}
