//! What the buttons ask for.

use crate::layers::content::{Pack, Stage, World};
use crate::layers::engine::Booster;
use crate::layers::format::digits;
use crate::layers::session::Mode;
use crate::layers::session::adventure::Prize;
use crate::layers::text::Language;

/// One button's request. Some do the same under different names, as `Again` and `Retry` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    Menu,
    Pause,
    /// Opens the map of the pack that is being played.
    Map,
    /// Opens the map of a mode's pack.
    MapOf(Mode),
    /// Shows a world's scene, and the day's quests.
    Scene(World),
    /// Spends stars on a scene's next piece.
    Build(World),
    /// Brings a start special to the level, or leaves it behind after all.
    Bring(Prize),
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
    /// Shares the game's start and score.
    Challenge,
    /// Shows a replay of today's board after all.
    Watch,
    /// Opens the game's review.
    Review,
    /// Shows the reviewed move with this place, from 0.
    Study(usize),
    /// Shows the move before.
    Back,
    /// Plays the move that was made, and shows the next.
    Forward,
    /// Lets the player play on from the move that is shown.
    Try,
    /// Opens the calendar at this month.
    Calendar,
    /// Turns it back to the month of the day with this ordinal.
    EarlierMonth(u64),
    /// Turns it on.
    LaterMonth(u64),
    /// Plays the board of the day with this ordinal.
    Day(u64),
    Statistics,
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
    (Command::Challenge, "challenge"),
    (Command::Watch, "watch"),
    (Command::Review, "review"),
    (Command::Back, "back"),
    (Command::Forward, "forward"),
    (Command::Try, "try"),
    (Command::Calendar, "calendar"),
    (Command::Statistics, "statistics"),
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
            Self::MapOf(_) => Self::Map.name(),
            Self::Study(_) => "study",
            Self::EarlierMonth(_) => "earlier-month",
            Self::LaterMonth(_) => "later-month",
            Self::Day(_) => "day",
            Self::Scene(_) => "scene",
            Self::Build(_) => "build",
            Self::Bring(_) => "bring",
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
            Self::Bring(special) => language.named("prize", special.name()),
            _ => language.named("do", self.name()),
        }
    }

    /// The text that a button carries it in.
    pub fn write(self) -> String {
        match self {
            Self::Mode(mode) => format!("mode {}", mode.name()),
            Self::MapOf(mode) => format!("map {}", mode.name()),
            Self::Scene(world) | Self::Build(world) => {
                format!("{} {}", self.name(), world.number())
            }
            Self::Bring(special) => format!("bring {}", special.name()),
            Self::Level(stage) => format!("level {}", stage.key()),
            Self::EarlierMonth(day) | Self::LaterMonth(day) | Self::Day(day) => {
                format!("{} {day}", self.name())
            }
            Self::Earlier(number) | Self::Later(number) | Self::Study(number) => {
                format!("{} {number}", self.name())
            }
            _ => self.name().to_owned(),
        }
    }

    /// The command that [`write`](Self::write) gave this text for.
    pub fn read(text: &str) -> Option<Self> {
        let Some((name, what)) = text.split_once(' ') else {
            let plain = NAMES.iter().find(|named| named.1 == text).map(|named| named.0);
            return plain.or_else(|| Booster::named(text).map(Self::Boost));
        };
        let day = digits(what);
        let number = day.and_then(|number| usize::try_from(number).ok());
        Some(match name {
            "mode" => Self::Mode(Mode::named(what)?),
            "map" => Self::MapOf(Mode::named(what)?),
            "scene" => Self::Scene(World::numbered(number?)?),
            "build" => Self::Build(World::numbered(number?)?),
            "bring" => Self::Bring(Prize::special(what)?),
            "level" => Self::Level(stage_with_key(what)?),
            "study" => Self::Study(number?),
            "earlier-month" => Self::EarlierMonth(day?),
            "later-month" => Self::LaterMonth(day?),
            "day" => Self::Day(day?),
            "earlier" => Self::Earlier(number?),
            "later" => Self::Later(number?),
            _ => return None,
        })
    }
}

fn stage_with_key(key: &str) -> Option<Stage> {
    let (pack, id) = match (key.split_once('/'), key.split_once('.')) {
        (Some((hosts, id)), _) => (Pack::with_id(hosts), id),
        (None, Some((built_in, id))) => (Mode::named(built_in)?.pack(), id),
        (None, None) => (Mode::Campaign.pack(), key),
    };
    pack?.stage_with_id(id)
}
