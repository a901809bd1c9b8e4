//! What the page and the browser ask of the game.

/// An element's attributes, and the preferences around it.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Each name with its value.
    pub attributes: Vec<(String, String)>,
    /// The page's language tag, then the browser's, in order of preference.
    pub languages: Vec<String>,
    /// Whether the browser prefers a dark theme.
    pub dark: bool,
    /// Whether the browser prefers reduced motion.
    pub reduced_motion: bool,
}

impl Page {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// An attribute that shapes the game. Frameworks write a switch as `true`, `false` or nothing.
    pub(super) fn game_attribute(&self, name: &str) -> Option<String> {
        let value = match (name, self.attribute(name)?) {
            ("specials", "" | "true") => "on",
            ("specials", "false") => "off",
            (_, value) => value,
        };
        Some(value.to_owned())
    }

    fn flag(&self, name: &str) -> bool {
        self.attribute(name).is_some_and(|value| value != "false")
    }

    pub(super) fn has_menu(&self) -> bool {
        self.flag("menu")
    }

    pub(super) fn is_muted(&self) -> bool {
        self.flag("muted")
    }

    /// The name to save under, unless nothing is to be stored.
    pub(super) fn storage(&self) -> Option<&str> {
        let named = self.attribute("storage").filter(|name| !name.is_empty());
        named.or(self.has_menu().then_some("default")).filter(|&name| name != "none")
    }
}
