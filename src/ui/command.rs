//! What the buttons ask for.

use crate::layers::content::campaign::{self, Stage};
use crate::layers::engine::Booster;
use crate::layers::session::Mode;
use crate::layers::text::Language;

/// One button's request. Some do the same under different names, as `Again` and `Retry` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    Menu,
    Pause,
    Map,
    Settings,
    Help,
    Close,
    Resume,
    /// Asks first, where a game would be lost.
    Restart,
    /// Starts again, once the player has said that they mean it.
    Abandon,
    Again,
    Retry,
    Next,
    Mode(Mode),
    Level(Stage),
    Hint,
    Undo,
    Sound,
    Boost(Booster),
    /// Starts or pauses a replay.
    Play,
    /// Shows one more wave of a replay.
    Step,
    Rewind,
    Leave,
    /// Plays the level of the replay that has been watched.
    Attempt,
    Share,
    Export,
    /// Opens the dialog in which saves are copied and pasted as text.
    Transfer,
    CopySaves,
}

const NAMES: &[(Command, &str)] = &[
    (Command::Menu, "menu"),
    (Command::Pause, "pause"),
    (Command::Map, "map"),
    (Command::Settings, "settings"),
    (Command::Help, "help"),
    (Command::Close, "close"),
    (Command::Resume, "resume"),
    (Command::Restart, "restart"),
    (Command::Again, "again"),
    (Command::Retry, "retry"),
    (Command::Next, "next"),
    (Command::Hint, "hint"),
    (Command::Undo, "undo"),
    (Command::Sound, "sound"),
    (Command::Play, "play"),
    (Command::Step, "step"),
    (Command::Rewind, "rewind"),
    (Command::Leave, "leave"),
    (Command::Share, "share"),
    (Command::Export, "export"),
    (Command::Abandon, "abandon"),
    (Command::Attempt, "attempt"),
    (Command::Transfer, "transfer"),
    (Command::CopySaves, "copy"),
];

impl Command {
    /// The name of its icon and of its text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Level(stage) => stage.id,
            Self::Boost(booster) => booster.name(),
            _ => NAMES.iter().find(|named| named.0 == self).map_or("", |named| named.1),
        }
    }

    /// What its button says.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Mode(mode) => language.named("mode", mode.name()),
            Self::Level(stage) => language.fill("hud.level", &[&stage.number]),
            Self::Boost(booster) => language.named("booster", booster.name()),
            _ => language.named("do", self.name()),
        }
    }

    /// The text that a button carries it in.
    pub fn write(self) -> String {
        let verb = match self {
            Self::Mode(_) => "mode ",
            Self::Level(_) => "level ",
            _ => "",
        };
        [verb, self.name()].concat()
    }

    /// The command that [`write`](Self::write) gave this text for.
    pub fn read(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            Some(("mode", name)) => Mode::named(name).map(Self::Mode),
            Some(("level", id)) => campaign::stages().find(|stage| stage.id == id).map(Self::Level),
            _ => {
                let plain = NAMES.iter().find(|named| named.1 == text).map(|named| named.0);
                plain.or_else(|| Booster::named(text).map(Self::Boost))
            }
        }
    }
}
