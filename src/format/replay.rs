//! Replay codes: a game's start and its actions, from which everything else follows.
//!
//! The bytes, before the checksum and base64url; numbers are little-endian:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | the version, which is the number of the level's rules |
//! | 4 | the seed |
//! | 2 | the length of the level |
//! | … | the level in normal form, with its booster allowance, in UTF-8 |
//! | 1 to 3 each | the actions: `a b` swap, `250 cell` hammer, `251 a b` switch, `252` shuffle, `253` time up; and in version 2, `254 cell` fire, `255` extra moves |

use super::{Error, ErrorKind, code, level};
use crate::layers::engine::{Action, Game, Level, RuleSet};

/// The longest code that is read, in bytes.
pub const MAX_BYTES: usize = 256 * 1024;

const NEWEST: RuleSet = RuleSet::Second;
const HAMMER: u8 = 250;
const SWITCH: u8 = 251;
const SHUFFLE: u8 = 252;
const TIME_UP: u8 = 253;
const FIRE: u8 = 254;
const EXTRA: u8 = 255;

/// The code of a game so far.
pub fn write(game: &Game) -> String {
    write_parts(game.level(), game.seed(), game.actions())
}

/// The code for any start and actions, whether or not they can be played.
pub fn write_parts(level: &Level, seed: u32, actions: &[Action]) -> String {
    let text = level::write(level);
    let mut bytes = vec![level.rule_set().number()];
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
            Action::Fire(cell) => &[FIRE, cell as u8],
            Action::Extra => &[EXTRA],
        };
        bytes.extend_from_slice(encoded);
    }
    code::seal(bytes)
}

/// Plays a code through. It may come alone or as a whole `#replay=` link.
pub fn read(code: &str) -> Result<Game, Error> {
    Replay::open(code)?.finish()
}

/// A code that has been read, and is yet to be played. Opening takes no time to speak of, whereas
/// playing the longest code takes many seconds.
///
/// ```
/// use tilefall::v2::engine::Level;
/// use tilefall::v2::format::replay::{self, Replay};
///
/// let code = replay::write_parts(&Level::default(), 7, &[]);
/// let entry = Replay::open(&code).unwrap();
/// assert_eq!((entry.level(), entry.seed()), (&Level::default(), 7));
/// assert_eq!(entry.finish().unwrap().position().score(), 0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    game: Game,
    actions: Vec<Action>,
}

impl Replay {
    /// Reads a code, alone or as a whole `#replay=` link, and plays none of its actions.
    pub fn open(code: &str) -> Result<Self, Error> {
        Self::open_up_to(code, NEWEST)
    }

    /// As `open`, for a reader that knows no rules after `newest`.
    pub(crate) fn open_up_to(code: &str, newest: RuleSet) -> Result<Self, Error> {
        if code.len() > MAX_BYTES {
            return Err(Error::new("replay-size", &[&(MAX_BYTES / 1024)]));
        }
        let bytes = code::open(without_link(&code::unescape(code)))?;
        let (&version, rest) = bytes.split_first().ok_or_else(malformed)?;
        let unknown =
            || Error::new("replay-version", &[&version, &newest.number()]).of(ErrorKind::Newer);
        let rule_set = RuleSet::numbered(version.into())
            .filter(|_| version <= newest.number())
            .ok_or_else(unknown)?;
        let (&seed, rest) = rest.split_first_chunk().ok_or_else(malformed)?;
        let (&length, rest) = rest.split_first_chunk().ok_or_else(malformed)?;
        let (text, rest) =
            rest.split_at_checked(u16::from_le_bytes(length).into()).ok_or_else(malformed)?;
        let game = level::start(level::read_bytes(text)?, Some(u32::from_le_bytes(seed)))?;
        if game.level().rule_set() != rule_set {
            return Err(Error::new("replay-rules", &[&version]));
        }
        Ok(Self { game, actions: read_actions(rest, rule_set)? })
    }

    /// The start.
    pub fn level(&self) -> &Level {
        self.game.level()
    }

    /// The seed.
    pub fn seed(&self) -> u32 {
        self.game.seed()
    }

    /// Every action in the code, legal or not.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Plays up to `count` more actions, and tells whether all have been played. A page calls this
    /// between frames, and so stays responsive.
    pub fn advance(&mut self, count: usize) -> Result<bool, Error> {
        for (index, &action) in
            self.actions.iter().enumerate().skip(self.game.actions().len()).take(count)
        {
            self.game.play_unrecorded(action).map_err(|refusal| {
                Error::new(&format!("replay.{}", refusal.name()), &[&(index + 1)])
            })?;
        }
        Ok(self.game.actions().len() == self.actions.len())
    }

    /// Plays the actions that are left, and returns the game.
    pub fn finish(mut self) -> Result<Game, Error> {
        self.advance(usize::MAX).map(|_| self.game)
    }
}

/// `text` from where its code begins.
fn without_link(text: &str) -> &str {
    // A code's alphabet has no `=`, so it begins one of these parts: one named `replay` before
    // any other, then one that is whole, then the last.
    let (mut best, mut best_rank, mut before) = (text, (false, false), "");
    for part in text.split('=').filter(|part| !part.trim().is_empty()) {
        let whole = code::open(part).is_ok_and(|bytes| !bytes.is_empty());
        let rank = (before.ends_with("replay"), whole);
        if rank >= best_rank {
            (best, best_rank) = (part, rank);
        }
        before = part;
    }
    best
}

fn read_actions(mut bytes: &[u8], rule_set: RuleSet) -> Result<Vec<Action>, Error> {
    let mut actions = Vec::new();
    while !bytes.is_empty() {
        let (action, length) = match *bytes {
            [HAMMER, cell, ..] => (Action::Hammer(cell.into()), 2),
            [SWITCH, a, b, ..] => (Action::Switch(a.into(), b.into()), 3),
            [SHUFFLE, ..] => (Action::Shuffle, 1),
            [TIME_UP, ..] => (Action::TimeUp, 1),
            [FIRE, cell, ..] if rule_set != RuleSet::First => (Action::Fire(cell.into()), 2),
            [EXTRA, ..] if rule_set != RuleSet::First => (Action::Extra, 1),
            [a @ ..HAMMER, b, ..] => (Action::Swap(a.into(), b.into()), 2),
            _ => return Err(malformed()),
        };
        bytes = &bytes[length..];
        actions.push(action);
    }
    Ok(actions)
}

fn malformed() -> Error {
    Error::new("replay-malformed", &[])
}

/// The longest list of codes that is read, in bytes.
pub const MAX_LIST_BYTES: usize = 64 * 1024 * 1024;

/// The codes in a file that has one on each line, with the numbers of their lines. Blank lines and
/// comments are left out, and so are the quotes and commas that a spreadsheet adds.
pub fn list(bytes: &[u8]) -> Result<Vec<(usize, String)>, Error> {
    if bytes.len() > MAX_LIST_BYTES {
        return Err(Error::new("list-size", &[&(MAX_LIST_BYTES / 1024 / 1024)]));
    }
    let text = super::typing::decode(bytes)?;
    let is_padding = |letter: char| letter.is_whitespace() || matches!(letter, '"' | ',' | ';');
    let is_code =
        |line: &str| !line.is_empty() && (!line.starts_with('#') || line.starts_with("#replay="));
    let lines = (1..).zip(super::typing::lines(&text).map(|line| line.trim_matches(is_padding)));
    Ok(lines.filter(|(_, line)| is_code(line)).map(|(at, line)| (at, line.to_owned())).collect())
}
