//! A host's own texts, in the format of `locales/`.

use super::{Error, Place, typing};
use crate::layers::text::{Language, PLURAL_FORMS};

/// The longest file that is read, in bytes.
pub const MAX_BYTES: usize = 256 * 1024;
/// English need not have these keys: they name a host's own levels, or are not in every build.
const OPEN_GROUPS: [&str; 7] =
    ["level", "intro", "chapter", "pack", "language", "editor", "error.rust"];

/// As [`read`], from a file's bytes in UTF-8 or UTF-16.
pub fn read_bytes(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    read(&typing::decode(bytes)?)
}

/// Checks every line, and returns them as [`Language::with_words`] takes them.
pub fn read(text: &str) -> Result<String, Error> {
    check_size(text.len())?;
    typing::check_readable(text)?;
    let mut words = String::new();
    for (line, typed) in (1..).zip(typing::lines(text)) {
        let folded = typing::folded(typed);
        if folded.trim().is_empty() || folded.trim().starts_with('#') {
            continue;
        }
        let at = |column| Place { line, column };
        let parted = folded.split_once(['=', ':']).or_else(|| folded.split_once('\t'));
        let (before, _) = parted.ok_or_else(|| Error::new("words-line", &[&typed]).at(at(1)))?;
        let (key, skipped) = (before.trim(), before.chars().count() + 1);
        let text = String::from_iter(typed.chars().skip(skipped));
        check(key, &text).map_err(|(error, offset)| {
            error.at(at(offset.map_or(1, |offset| skipped + offset + 1)))
        })?;
        // The last form is the one for every number that has no other.
        words += &format!("{}={text}\n", key.strip_suffix(".other").unwrap_or(key));
    }
    Ok(words)
}

/// An error comes with how many characters into the text it lies, unless it is about the key.
fn check(key: &str, text: &str) -> Result<(), (Error, Option<usize>)> {
    if OPEN_GROUPS
        .iter()
        .any(|group| key.strip_prefix(group).is_some_and(|rest| rest.starts_with('.')))
    {
        return Ok(());
    }
    let plain = key.rsplit_once('.').filter(|split| PLURAL_FORMS.contains(&split.1));
    let english = Language::default().lookup(plain.map_or(key, |split| split.0));
    let english = english.ok_or_else(|| (Error::new("words-key", &[&key]), None))?;
    match gaps(text).find(|&(_, digit)| gaps(english).all(|known| known.1 != digit)) {
        Some((at, digit)) => {
            Err((Error::new("words-gap", &[&format!("{{{digit}}}"), &key]), Some(at)))
        }
        None => Ok(()),
    }
}

/// Each gap such as `{0}` in a text: how many characters come before it, and its digit.
fn gaps(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().enumerate().filter_map(|(at, (byte, _))| match text.as_bytes()[byte..] {
        [b'{', digit @ b'0'..=b'9', b'}', ..] => Some((at, digit.into())),
        _ => None,
    })
}

fn check_size(bytes: usize) -> Result<(), Error> {
    let too_long = || Error::new("words-size", &[&(MAX_BYTES / 1024)]).at(Place::START);
    if bytes > MAX_BYTES { Err(too_long()) } else { Ok(()) }
}
