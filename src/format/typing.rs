//! Text as people really type and save it: encodings, line endings and full-width characters.

use std::ops::RangeInclusive;

use super::{Error, Place};

/// Reads UTF-8, or UTF-16 of either byte order with or without its mark.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Error> {
    // Without a mark, UTF-16 shows in the high half of each ASCII or full-width character.
    // The digit 0 tells nothing, since in the other order it is an ideographic space.
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let signs = |high: usize| {
        pairs.iter().filter(|pair| matches!(pair[high], 0 | 0xff) && pair[1 - high] != b'0').count()
    };
    let big_endian = match bytes {
        [0xff, 0xfe, ..] => false,
        [0xfe, 0xff, ..] => true,
        _ if (signs(0) + signs(1)) * 8 > bytes.len() => signs(0) > signs(1),
        _ => {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return whole(valid.to_owned(), valid.len() == bytes.len());
        }
    };
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(character) = decoded else { return whole(text, false) };
        text.push(character);
    }
    whole(text, odd_byte.is_empty())
}

fn whole(text: String, complete: bool) -> Result<String, Error> {
    if complete { Ok(text) } else { Err(unreadable_after(&text)) }
}

/// Refuses a text with a zero in it, which is what another encoding looks like.
pub(super) fn check_readable(text: &str) -> Result<(), Error> {
    text.split_once('\0').map_or(Ok(()), |(before, _)| Err(unreadable_after(before)))
}

/// The error for an encoding that breaks down at the end of `readable`.
fn unreadable_after(readable: &str) -> Error {
    let mut place = Place { line: 0, column: 0 };
    for line in lines(readable) {
        place = Place { line: place.line + 1, column: line.chars().count() + 1 };
    }
    Error::new("encoding", &[]).at(place)
}

/// The lines of a text, without its byte-order mark. LF, CRLF and a lone CR each end one.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text.strip_prefix('\u{feff}').unwrap_or(text));
    std::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, ending) = text.split_at_checked(end.unwrap_or(text.len()))?;
        rest = ending.strip_prefix("\r\n").or(ending.get(1..));
        Some(line)
    })
}

/// `&text[from..to]` without its panic message, which would add Unicode tables to the download.
pub(super) fn part(text: &str, from: usize, to: usize) -> &str {
    text.get(from..to).unwrap_or_default()
}

/// The lower-case ASCII that a typist meant. One character stays one, so columns hold.
pub(super) fn folded(typed: &str) -> String {
    let mut text = String::new();
    for character in typed.chars() {
        text.push(fold(character));
    }
    text
}

fn fold(typed: char) -> char {
    let plain = match typed {
        '！'..='～' => char::from((typed as u32 - 0xfee0) as u8),
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '×' | '✕' => 'x',
        '“' | '”' => '"',
        '\t' => '\t',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    };
    plain.to_ascii_lowercase()
}

/// The value of a string of ASCII digits and nothing else.
pub fn digits(text: &str) -> Option<u64> {
    let add = |value: u64, digit: u8| {
        value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    };
    text.bytes().try_fold(0, add).filter(|_| !text.is_empty())
}

/// A whole number within `range`, perhaps with commas between its thousands.
pub(super) fn number(name: &str, typed: &str, range: RangeInclusive<u64>) -> Result<u64, Error> {
    let (mut bare, mut grouped) = (String::new(), true);
    for (index, group) in folded(typed.trim()).split(',').enumerate() {
        grouped &= if index == 0 { !group.is_empty() } else { group.len() == 3 };
        bare += group;
    }
    let value = digits(&bare).filter(|value| grouped && range.contains(value));
    value.ok_or_else(|| Error::new("range", &[&name, range.start(), range.end(), &typed]))
}
