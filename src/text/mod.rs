//! Words, in every language that `locales/` holds.
//!
//! Code names a text by its key and never holds prose. `{0}`, `{1}`… in a text stand for its
//! arguments. If the first argument is 1 and there is a `KEY.one`, that is used instead.
//!
//! ```
//! use tilefall::internals::text::Language;
//!
//! let chinese = Language::from_tag("zh-CN").unwrap();
//! assert_eq!(chinese.text("language"), "简体中文");
//! ```

use std::fmt::{self, Display};
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// One of the languages that are built in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The language for a tag such as `zh` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let find = |code: &str| Self::all().find(|known| known.code().eq_ignore_ascii_case(code));
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?))
    }

    /// The name of its file in `locales/`.
    pub fn code(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// The text for `key` in this very language, if it has one.
    pub fn lookup(self, key: &str) -> Option<&'static str> {
        static COLUMNS: OnceLock<Vec<Vec<&str>>> = OnceLock::new();
        let columns = COLUMNS.get_or_init(|| {
            let packed = [KEYS].into_iter().chain(LOCALES.iter().map(|locale| locale.1));
            packed.map(|column| column.split('\n').collect()).collect()
        });
        let text = columns[self.0 + 1][columns[0].binary_search(&key).ok()?];
        (!text.is_empty()).then_some(text)
    }

    /// The text for `key`, in English where this language lacks it.
    pub fn text(self, key: &str) -> &str {
        self.lookup(key).or_else(|| Self::default().lookup(key)).unwrap_or(key)
    }

    /// The text for the key `GROUP.NAME`.
    pub fn named(self, group: &str, name: &str) -> String {
        self.text(&key(group, name)).to_owned()
    }

    /// The text for `key`, with `args` put in.
    pub fn fill(self, key: &str, args: &[&dyn Display]) -> String {
        self.say(&Message::new(key, args))
    }

    /// A message in this language.
    pub fn say(self, message: &Message) -> String {
        let Message { key, args } = message;
        let single = args.first().is_some_and(|first| first == "1");
        let singular = if single { self.lookup(&format!("{key}.one")) } else { None };
        let mut parts = singular.unwrap_or(self.text(key)).split('{');
        let mut said = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let slot = part.bytes().next().map_or(0, |digit| digit.wrapping_sub(b'0'));
            said += args.get(usize::from(slot)).map_or("", String::as_str);
            said += part.get(2..).unwrap_or_default();
        }
        said
    }
}

/// `value` as text. One shared call weighs less in the download than `format!` at each place.
#[inline(never)]
pub fn show(value: &dyn Display) -> String {
    format!("{value}")
}

/// The key `GROUP.NAME`.
#[inline(never)]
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
