//! What the page and the browser ask of the game.

use super::Command;
use crate::layers::content::Pack;
use crate::layers::session::Mode;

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
    /// Whether the host has put something of its own in the `start` slot.
    pub has_start_slot: bool,
    /// The host's pack. The controller fills this in.
    pub pack: Option<&'static Pack>,
    /// The host's words. The controller fills this in.
    pub words: Option<String>,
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

    pub(super) fn has_pack(&self) -> bool {
        self.pack.is_some() || self.attribute("pack").is_some()
    }

    /// Whether it opens on a run of levels that has a map and saves even without a menu.
    fn has_journey(&self) -> bool {
        let mode = self.attribute("mode").map(|name| name.trim().to_ascii_lowercase());
        self.has_pack()
            || matches!(
                mode.as_deref().and_then(Mode::named),
                Some(Mode::Adventure | Mode::Puzzles)
            )
    }

    /// The address of the level to play. A pack comes first.
    pub(super) fn src(&self) -> Option<&str> {
        self.attribute("src").filter(|_| !self.has_pack())
    }

    /// Whether the player may choose a level. Without a menu, `level` keeps them to one.
    pub(super) fn has_map(&self) -> bool {
        self.has_menu() || (self.has_journey() && self.attribute("level").is_none())
    }

    pub(super) fn holds(&self) -> bool {
        self.flag("hold")
    }

    /// Whether the host has taken a control away.
    pub(super) fn hides(&self, command: Command) -> bool {
        let group = match command {
            // Without these a dialog would be a dead end.
            Command::Close | Command::Resume | Command::Begin | Command::Watch => return false,
            Command::Abandon | Command::Again | Command::Retry => Command::Restart,
            Command::Challenge => Command::Share,
            Command::Calendar => Command::Mode(Mode::Daily),
            _ => command,
        };
        let mut names = self.attribute("hide").unwrap_or_default().split([' ', ',', '\n', '\t']);
        names.any(|name| [command, group].iter().any(|it| name.eq_ignore_ascii_case(it.name())))
    }

    pub(super) fn is_muted(&self) -> bool {
        self.flag("muted")
    }

    /// The name to save under, unless nothing is to be stored.
    pub(super) fn storage(&self) -> Option<&str> {
        let named = self.attribute("storage").filter(|name| !name.is_empty());
        named
            .or((self.has_menu() || self.has_journey()).then_some("default"))
            .filter(|&name| name != "none")
    }
}
