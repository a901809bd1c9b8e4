//! Levels in `#level=` links.

use super::{Error, code, level};
use crate::layers::engine::Level;

/// The first byte of a level code. It differs from every replay version.
const VERSION: u8 = b'L';

/// What follows `#level=`: the normal form, with a checksum, in base64url.
pub fn write_level(level: &Level) -> String {
    let mut bytes = vec![VERSION];
    bytes.extend_from_slice(level::write(level).as_bytes());
    code::seal(bytes)
}

/// Reads what follows `#level=`, once percent signs are decoded: a code, or a level's own text.
pub fn read_level(fragment: &str) -> Result<Level, Error> {
    let fragment = fragment.trim_end();
    let is_text = fragment.chars().any(|mark| matches!(mark, ':' | '=' | '\n' | '：'));
    // A code is a third longer than its level, so this also refuses any that is too long.
    if is_text || fragment.len() > 2 * level::MAX_BYTES {
        return level::read(fragment);
    }
    match code::open(fragment)?.split_first() {
        Some((&VERSION, text)) => level::read_bytes(text),
        _ => Err(Error::new("link-not-level", &[])),
    }
}
