//! Shared links: `#level=`, `#replay=` and `#challenge=`.

use super::challenge::Challenge;
use super::replay::Replay;
use super::{Error, code, level};
use crate::layers::engine::Level;

/// The first byte of a level code. It differs from every replay version.
const VERSION: u8 = b'L';
/// No level's text begins with so many letters and digits in a row, and every code does.
const CODE_LIKE: usize = 24;

/// What a shared link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// A level to play.
    Level(Box<Level>),
    /// A game to watch.
    Replay(Box<Replay>),
    /// A start to play, with a score to beat.
    Challenge(Box<Challenge>),
}

impl Link {
    /// Reads a whole address, or its part from `#` on. The `#` and the `=` may be percent-encoded.
    pub fn read(address: &str) -> Result<Self, Error> {
        let after_a_mark = address.match_indices(['#', '%']).filter_map(|(at, _)| {
            let rest = address.get(at..)?;
            rest.strip_prefix('#').or_else(|| rest.strip_prefix("%23"))
        });
        for fragment in [address].into_iter().chain(after_a_mark) {
            if let Some(code) = value_of("level", fragment) {
                return read_level(code).map(|level| Self::Level(Box::new(level)));
            }
            if let Some(code) = value_of("challenge", fragment) {
                return Challenge::read(code).map(|it| Self::Challenge(Box::new(it)));
            }
            if value_of("replay", fragment).is_some() {
                return Replay::open(&format!("#{fragment}")).map(|it| Self::Replay(Box::new(it)));
            }
        }
        Err(Error::new("link", &[]))
    }
}

fn value_of<'a>(name: &str, fragment: &'a str) -> Option<&'a str> {
    let rest = fragment.strip_prefix(name)?;
    ["=", "%3D", "%3d"].into_iter().find_map(|mark| rest.strip_prefix(mark))
}

/// What follows `#level=`: the normal form, with a checksum, in base64url.
pub fn write_level(level: &Level) -> String {
    let mut bytes = vec![VERSION];
    bytes.extend_from_slice(level::write(level).as_bytes());
    code::seal(bytes)
}

/// Reads what follows `#level=`, once percent signs are decoded: a code, or a level's own text.
pub fn read_level(fragment: &str) -> Result<Level, Error> {
    let fragment = fragment.trim_end();
    // A code is a third longer than its level, so this also refuses any that is too long.
    if fragment.len() > 2 * level::MAX_BYTES {
        return level::read(fragment);
    }
    let is_text = fragment.chars().any(|mark| matches!(mark, ':' | '=' | '\n' | '：'));
    match code::open(&code::unescape(fragment)).as_deref() {
        Ok([VERSION, text @ ..]) => level::read_bytes(text),
        Ok(_) => Err(Error::new("link-not-level", &[])),
        Err(damage) if !is_text => Err(damage.clone()),
        Err(damage) => level::read(fragment).map_err(|error| {
            if code::length(fragment) < CODE_LIKE { error } else { damage.clone() }
        }),
    }
}
