//! Replay codes: a game's start and its actions, from which everything else follows.
//!
//! Version 1, before the checksum and base64url; numbers are little-endian:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | the version of the rules and of this layout |
//! | 4 | the seed |
//! | 2 | the length of the level |
//! | … | the level in normal form, with its booster allowance, in UTF-8 |
//! | 1 to 3 each | the actions: `a b` swap, `250 cell` hammer, `251 a b` switch, `252` shuffle, `253` time up |

use super::{Error, code, level};
use crate::layers::engine::{Action, Game, Level};

/// The longest code that is read, in bytes.
pub const MAX_BYTES: usize = 256 * 1024;

const VERSION: u8 = 1;
const HAMMER: u8 = 250;
const SWITCH: u8 = 251;
const SHUFFLE: u8 = 252;
const TIME_UP: u8 = 253;

/// The code of a game so far.
pub fn write(game: &Game) -> String {
    write_parts(game.level(), game.seed(), game.actions())
}

/// The code for any start and actions, whether or not they can be played.
pub fn write_parts(level: &Level, seed: u32, actions: &[Action]) -> String {
    let text = level::write(level);
    let mut bytes = vec![VERSION];
    bytes.extend_from_slice(&seed.to_le_bytes());
    bytes.extend_from_slice(&(text.len() as u16).to_le_bytes());
    bytes.extend_from_slice(text.as_bytes());
    for &action in actions {
        let encoded: &[u8] = match action {
            Action::Swap(a, b) => &[a as u8, b as u8],
            Action::Hammer(cell) => &[HAMMER, cell as u8],
            Action::Switch(a, b) => &[SWITCH, a as u8, b as u8],
            Action::Shuffle => &[SHUFFLE],
            Action::TimeUp => &[TIME_UP],
        };
        bytes.extend_from_slice(encoded);
    }
    code::seal(bytes)
}

/// Plays a code through. It may come alone or as a whole `#replay=` link.
pub fn read(code: &str) -> Result<Game, Error> {
    if code.len() > MAX_BYTES {
        return Err(Error::new("replay-size", &[&(MAX_BYTES / 1024)]));
    }
    // The code's alphabet has no `=`, so what precedes one is the link around it.
    let mut bare = code;
    for part in code.split('=') {
        bare = if part.trim().is_empty() { bare } else { part };
    }
    let bytes = code::open(bare)?;
    let malformed = || Error::new("replay-malformed", &[]);
    let (&version, rest) = bytes.split_first().ok_or_else(malformed)?;
    if version != VERSION {
        return Err(Error::new("replay-version", &[&version, &VERSION]));
    }
    let (&seed, rest) = rest.split_first_chunk().ok_or_else(malformed)?;
    let (&length, rest) = rest.split_first_chunk().ok_or_else(malformed)?;
    let (text, mut rest) =
        rest.split_at_checked(u16::from_le_bytes(length).into()).ok_or_else(malformed)?;
    let mut game = level::start(level::read_bytes(text)?, Some(u32::from_le_bytes(seed)))?;

    while !rest.is_empty() {
        let (action, length) = match *rest {
            [HAMMER, cell, ..] => (Action::Hammer(cell.into()), 2),
            [SWITCH, a, b, ..] => (Action::Switch(a.into(), b.into()), 3),
            [SHUFFLE, ..] => (Action::Shuffle, 1),
            [TIME_UP, ..] => (Action::TimeUp, 1),
            [a @ ..HAMMER, b, ..] => (Action::Swap(a.into(), b.into()), 2),
            _ => return Err(malformed()),
        };
        rest = &rest[length..];
        let number = game.actions().len() + 1;
        game.play_unrecorded(action)
            .map_err(|refusal| Error::new(&format!("replay.{}", refusal.name()), &[&number]))?;
    }
    Ok(game)
}
