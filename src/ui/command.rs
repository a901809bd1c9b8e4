//! What the buttons ask for.

use crate::layers::content::{Pack, Stage, campaign};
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
    /// Turns the map back to the level with this number.
    Earlier(usize),
    /// Turns it on.
    Later(usize),
    /// Leaves a level's intro.
    Begin,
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
    (Command::Begin, "begin"),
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
    /// The name of its icon, its text and its part.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Level(_) => "level",
            Self::Earlier(_) => "earlier",
            Self::Later(_) => "later",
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
        match self {
            Self::Mode(mode) => format!("mode {}", mode.name()),
            Self::Level(stage) => format!("level {}", stage.key()),
            Self::Earlier(number) | Self::Later(number) => format!("{} {number}", self.name()),
            _ => self.name().to_owned(),
        }
    }

    /// The command that [`write`](Self::write) gave this text for.
    pub fn read(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            Some(("mode", name)) => Mode::named(name).map(Self::Mode),
            Some(("level", key)) => match key.split_once('/') {
                Some((pack, id)) => Pack::with_id(pack)?.stage_with_id(id).map(Self::Level),
                None => campaign::pack().stage_with_id(key).map(Self::Level),
            },
            Some(("earlier", number)) => number.parse().ok().map(Self::Earlier),
            Some(("later", number)) => number.parse().ok().map(Self::Later),
            _ => {
                let plain = NAMES.iter().find(|named| named.1 == text).map(|named| named.0);
                plain.or_else(|| Booster::named(text).map(Self::Boost))
            }
        }
    }
}
