//! How a command goes wrong.

use std::fmt::Display;
use std::io::{self, Write};

/// Why a command stopped.
pub enum Failure {
    /// Whatever read the output has closed it, as `head` does. That is no fault.
    ReaderLeft,
    /// A cause to tell the user.
    Because(String),
    /// The flags do not suit the file.
    Usage(String),
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Because(cause.to_string())
    }
}

/// Only writes use `?` on an I/O error: a failed read names its file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderLeft,
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}

impl From<tilefall::v2::format::Error> for Failure {
    fn from(error: tilefall::v2::format::Error) -> Self {
        Self::new(error)
    }
}

/// Tells the user of a fault. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn complain(cause: &str) {
    let _ = writeln!(io::stderr(), "error: {}", printable(cause));
}

/// Tells the user of something that does not stop the command.
pub fn warn(cause: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(cause));
}

/// Text from a file or a file's name, without the control characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
