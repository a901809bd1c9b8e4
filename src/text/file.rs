//! Content that is either built in or arrives later.

use std::sync::OnceLock;

/// Gives the text of the file with this name, if the platform has it at hand.
pub(crate) type Source = fn(&str) -> Option<String>;

static SOURCE: OnceLock<Source> = OnceLock::new();

/// Says where the files that are not built in come from.
#[cfg(all(target_arch = "wasm32", not(feature = "bundled")))]
pub(crate) fn set_source(source: Source) {
    SOURCE.get_or_init(|| source);
}

/// A language or a chapter. All are built in, except in a wasm module that lacks the `bundled`
/// feature. Once a file has arrived it stays, and every game on the page shares it.
#[derive(Debug)]
pub struct File {
    name: &'static str,
    built_in: Option<&'static str>,
    arrived: OnceLock<String>,
}

impl File {
    pub(crate) const fn new(name: &'static str, built_in: Option<&'static str>) -> Self {
        Self { name, built_in, arrived: OnceLock::new() }
    }

    /// The name to ask for it by, such as `language-zh` or `chapter-2`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it holds, unless it has yet to arrive.
    pub fn text(&self) -> Option<&str> {
        if let Some(text) = self.built_in.or_else(|| self.arrived.get().map(String::as_str)) {
            return Some(text);
        }
        let text = SOURCE.get()?(self.name)?;
        Some(self.arrived.get_or_init(|| text))
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for File {}
