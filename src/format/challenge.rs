//! Challenge codes: a game's start and its score, with none of its moves.
//!
//! The bytes, before the checksum and base64url; numbers are little-endian:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | `C` |
//! | 4 | the seed |
//! | 8 | the score to beat |
//! | 2 | the seconds of a timed game, or 0 |
//! | … | the level in normal form, in UTF-8 |

use super::replay::Replay;
use super::{Error, code, level};
use crate::layers::engine::{Game, Level};

/// The first byte. It differs from that of a level code and of every replay version.
const VERSION: u8 = b'C';
const MAX_SECONDS: u32 = 3600;
/// A replay code that stands in for a challenge is played through at once, so it must be short.
const MAX_ACTIONS: usize = 1000;

/// What a friend is dared to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The start, with the boosters and specials that the challenger had.
    pub level: Level,
    /// Fixes the deal and all that falls in.
    pub seed: u32,
    /// The length of a timed game.
    pub seconds: Option<u32>,
    /// The score to beat.
    pub score: u64,
}

impl Challenge {
    /// The start of a game, and its score so far.
    pub fn of(game: &Game) -> Self {
        let (level, score) = (game.level().clone(), game.position().score());
        Self { level, seed: game.seed(), seconds: None, score }
    }

    /// What follows `#challenge=`.
    pub fn write(&self) -> String {
        let mut bytes = vec![VERSION];
        bytes.extend_from_slice(&self.seed.to_le_bytes());
        bytes.extend_from_slice(&self.score.to_le_bytes());
        bytes.extend_from_slice(&(self.seconds.unwrap_or(0) as u16).to_le_bytes());
        bytes.extend_from_slice(level::write(&self.level).as_bytes());
        code::seal(bytes)
    }

    /// Reads what follows `#challenge=`. A replay code gives its game's start and score.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > 2 * level::MAX_BYTES {
            return Err(malformed());
        }
        let challenge = match code::open(&code::unescape(text))?.as_slice() {
            [VERSION, rest @ ..] => Self::from_bytes(rest)?,
            _ => {
                let replay = Replay::open(text).ok().filter(|it| it.actions().len() <= MAX_ACTIONS);
                Self::of(&replay.ok_or_else(malformed)?.finish()?)
            }
        };
        // A game without a limit cannot be compared, and a clock ends only one without a move limit.
        let is_sound = match (challenge.seconds, challenge.level.moves) {
            (Some(seconds), moves) => seconds <= MAX_SECONDS && moves.is_none(),
            (None, moves) => moves.is_some(),
        };
        if is_sound { Ok(challenge) } else { Err(malformed()) }
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (&seed, rest) = bytes.split_first_chunk().ok_or_else(malformed)?;
        let (&score, rest) = rest.split_first_chunk().ok_or_else(malformed)?;
        let (&seconds, text) = rest.split_first_chunk().ok_or_else(malformed)?;
        Ok(Self {
            level: level::read_bytes(text)?,
            seed: u32::from_le_bytes(seed),
            seconds: Some(u16::from_le_bytes(seconds).into()).filter(|&seconds| seconds > 0),
            score: u64::from_le_bytes(score),
        })
    }
}

fn malformed() -> Error {
    Error::new("challenge", &[])
}
