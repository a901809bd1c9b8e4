//! One line of a level file, cut into words that remember where they stood.

use std::ops::RangeInclusive;

use super::{MAX_TITLE, rows};
use crate::layers::format::typing::{self, part};
use crate::layers::format::{Error, Place};

/// What may part cells and values. Spreadsheets add the last three, and quotes around them.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '"' | ',' | ';' | '\t')
}

/// Some folded text and the place where it starts.
#[derive(Clone, Debug)]
pub(in crate::layers::format) struct Span {
    pub text: String,
    pub place: Place,
}

/// What a line is, once its comment is off.
pub(in crate::layers::format) enum Line {
    Blank,
    Row(Span),
    /// A key, and all that follows its colon.
    Key(Span, Span),
}

pub(in crate::layers::format) fn read(typed: &str, number: usize) -> Line {
    let whole = Span::new(typed, number);
    let line = whole.cut(|mark| mark == '#').map_or(whole, |(before, _)| before).trimmed();
    if line.text.is_empty() {
        return Line::Blank;
    }
    if let Some((key, value)) = line.cut(|mark| matches!(mark, ':' | '=')) {
        return Line::Key(key.trimmed(), value);
    }
    let end = line.text.len();
    let gap = line.find(is_separator).unwrap_or(end);
    let word = line.slice(0, gap);
    // A spreadsheet keeps a key and its value in two cells, with no colon.
    if rows::starts_row(&word.text) {
        Line::Row(line)
    } else {
        Line::Key(word, line.slice(gap, end))
    }
}

/// A value that was given outside any file.
pub(in crate::layers::format) fn value(typed: &str) -> Span {
    Span::new(typed, 1)
}

impl Span {
    pub(super) fn new(typed: &str, line: usize) -> Self {
        Self { text: typing::folded(typed), place: Place { line, column: 1 } }
    }

    /// The part between two byte offsets.
    pub(super) fn slice(&self, from: usize, to: usize) -> Self {
        let column = self.place.column + part(&self.text, 0, from).chars().count();
        Self { text: part(&self.text, from, to).to_owned(), place: Place { column, ..self.place } }
    }

    /// The offset of the first character that `is_mark`, which must be ASCII.
    pub(super) fn find(&self, is_mark: fn(char) -> bool) -> Option<usize> {
        self.text.bytes().position(|byte| is_mark(byte.into()))
    }

    /// What stands before and after the first character that `is_mark`.
    pub(super) fn cut(&self, is_mark: fn(char) -> bool) -> Option<(Self, Self)> {
        let at = self.find(is_mark)?;
        Some((self.slice(0, at), self.slice(at + 1, self.text.len())))
    }

    pub fn trimmed(&self) -> Self {
        let (mut from, mut to) = (None, 0);
        for (at, byte) in self.text.bytes().enumerate() {
            if !is_separator(byte.into()) {
                (from, to) = (from.or(Some(at)), at + 1);
            }
        }
        self.slice(from.unwrap_or(0), to)
    }

    /// The words of a value. A number ends where letters begin, and may hold `1,000` commas.
    pub(super) fn words(&self) -> Vec<Self> {
        let bytes = self.text.as_bytes();
        let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
        let groups_thousands = |at: usize| {
            let digits_before = |count| digit(at.wrapping_sub(count));
            let under_four_before = !(digits_before(2) && digits_before(3) && digits_before(4));
            let three_after = digit(at + 1) && digit(at + 2) && digit(at + 3) && !digit(at + 4);
            bytes.get(at) == Some(&b',') && digits_before(1) && under_four_before && three_after
        };
        self.split(&|at, character| is_separator(character) && !groups_thousands(at), &|at| {
            (digit(at - 1) && letter(at)) || (letter(at - 1) && digit(at))
        })
    }

    /// Cuts at every character that `parts` words, and wherever one `breaks` before an offset.
    pub(super) fn split(
        &self,
        parts: &dyn Fn(usize, char) -> bool,
        breaks: &dyn Fn(usize) -> bool,
    ) -> Vec<Self> {
        let (mut words, mut in_word) = (Vec::<Self>::new(), false);
        for (column, (at, character)) in (self.place.column..).zip(self.text.char_indices()) {
            let continues = in_word && !breaks(at);
            in_word = !parts(at, character);
            match words.last_mut() {
                _ if !in_word => {}
                Some(word) if continues => word.text.push(character),
                _ => words
                    .push(Self { text: character.into(), place: Place { column, ..self.place } }),
            }
        }
        words
    }

    pub(super) fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<u64, Error> {
        typing::number(name, &self.text, range).map_err(|error| error.at(self.place))
    }

    /// The error `cause`, which quotes this text.
    pub fn error(&self, cause: &str) -> Error {
        Error::new(cause, &[&self.text]).at(self.place)
    }
}

pub(in crate::layers::format) fn title(line: &str, value: &Span) -> Result<String, Error> {
    free_text(line, value, "title", MAX_TITLE)
}

/// The rest of the line exactly as typed, but for what a spreadsheet wrapped around it.
pub(super) fn free_text(
    line: &str,
    value: &Span,
    cause: &str,
    most: usize,
) -> Result<String, Error> {
    let from = value.place;
    let is_padding = |character: char| character.is_whitespace() || matches!(character, ',' | ';');
    let start = line.char_indices().nth(from.column - 1).map_or(line.len(), |(at, _)| at);
    let rest = typing::part(line, start, line.len());
    // Either the text is a field of its own, or the whole line is one. Both may be in quotes.
    let field =
        rest.strip_prefix('"').unwrap_or(rest).strip_prefix(|c| matches!(c, ',' | ';' | '\t'));
    let bare = field.unwrap_or(rest).trim_matches(is_padding);
    let opened = match field {
        Some(_) => bare.strip_prefix('"'),
        None => line.starts_with('"').then_some(bare),
    };
    let quoted = opened.and_then(|inner| inner.strip_suffix('"'));
    let (mut text, mut escaping) = (String::new(), false);
    for character in quoted.unwrap_or(bare).chars() {
        escaping = quoted.is_some() && character == '"' && !escaping;
        if !escaping {
            text.push(if character.is_control() { ' ' } else { character });
        }
    }
    let text = text.trim_matches(is_padding);
    if text.chars().count() > most {
        return Err(Error::new(cause, &[&most]).at(from));
    }
    Ok(text.to_owned())
}
