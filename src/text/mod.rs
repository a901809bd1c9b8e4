//! Words, in every language that `locales/` holds.
//!
//! Code names a text by its key and never holds prose. `{0}`, `{1}`… in a text stand for its
//! arguments. If the first is a number and there is a text for its plural form, such as `KEY.one`
//! or `KEY.few`, that is used instead.
//!
//! ```
//! use tilefall::internals::text::Language;
//!
//! let chinese = Language::from_tag("zh-CN").unwrap();
//! assert_eq!(chinese.text("language"), "简体中文");
//! ```

pub(crate) mod file;
mod language;
pub(crate) mod plural;
mod table;

use std::fmt::{self, Display};

pub use file::File;
pub use language::Language;
pub use plural::PLURAL_FORMS;

/// `value` as text.
pub fn show(value: &dyn Display) -> String {
    format!("{value}")
}

/// The key `GROUP.NAME`.
pub fn key(group: &str, name: &str) -> String {
    format!("{group}.{name}")
}

/// A text that has not been given a language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its key in `locales/`.
    pub key: String,
    /// What its `{0}`, `{1}`… stand for.
    pub args: Vec<String>,
}

impl Message {
    /// The message for `key` with these arguments.
    pub fn new(key: &str, args: &[&dyn Display]) -> Self {
        Self { key: key.to_owned(), args: args.iter().map(|arg| show(arg)).collect() }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Language::default().say(self))
    }
}
