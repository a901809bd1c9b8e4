//! The one error type for bad input.

use std::fmt::{self, Display};
use std::ops::Deref;

use crate::layers::text::{self, Language, Message};

/// Enough of a bad value to recognise it by.
const QUOTED_CHARS: usize = 40;

/// A spot in a text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };
}

/// What is wrong with some input, and where. It displays in English.
///
/// It is one pointer to its [`Fault`], which keeps every function that can fail small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<(Fault, ErrorKind, Option<String>)>);

/// What a program may want to know of an [`Error`], whatever its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong or damaged.
    Invalid,
    /// A later release wrote the input, and may well be able to read it.
    Newer,
}

/// The parts of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The cause.
    pub message: Message,
    /// Where in a level's text.
    pub place: Option<Place>,
    /// Which cell of a level's board.
    pub cell: Option<usize>,
}

impl Error {
    /// The error whose text has the key `error.CAUSE`. Long arguments are cut short.
    pub fn new(cause: &str, args: &[&dyn Display]) -> Self {
        let mut message = Message::new(&text::key("error", cause), args);
        for arg in &mut message.args {
            if let Some((end, _)) = arg.char_indices().nth(QUOTED_CHARS) {
                arg.truncate(end);
                arg.push('…');
            }
        }
        Self(Box::new((Fault { message, place: None, cell: None }, ErrorKind::Invalid, None)))
    }

    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        self.0.1
    }

    pub(super) fn of(mut self, kind: ErrorKind) -> Self {
        self.0.1 = kind;
        self
    }

    /// The same error without its line and column.
    pub fn unplaced(mut self) -> Self {
        self.0.0.place = None;
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.0.place = Some(place);
        self
    }

    /// The same error, said of the file with this name.
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.2 = Some(name.to_owned());
        self
    }

    pub(super) fn in_cell(mut self, cell: Option<usize>) -> Self {
        self.0.0.cell = cell;
        self
    }

    /// The file, the place and the cause as one sentence.
    pub fn say(&self, language: Language) -> String {
        let cause = language.say(&self.message);
        let placed = match self.place {
            Some(Place { line, column }) => language.fill("error.at", &[&line, &column, &cause]),
            None => cause,
        };
        match &self.0.2 {
            Some(file) => language.fill("error.in-file", &[file, &placed]),
            None => placed,
        }
    }
}

impl Deref for Error {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0.0
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.say(Language::default()))
    }
}

impl std::error::Error for Error {}
