//! What is to be played: enough to start it, and to start it again.

use crate::layers::content::{Date, Pack, Stage, adventure, campaign, puzzles};
use crate::layers::engine::Level;
use crate::layers::format::challenge::Challenge;
use crate::layers::format::{checksum, level};
use crate::layers::text::show;

/// The ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A number of moves, or any level that is not part of a pack.
    Classic,
    /// The built-in levels of rules 1.
    Campaign,
    /// Against the clock.
    Timed,
    /// Without end, and with undo.
    Zen,
    /// One board a day for everyone.
    Daily,
    /// A host's own levels.
    Pack,
    /// The built-in levels of rules 2, in their worlds.
    Adventure,
    /// Boards with no refill, to be cleared in so many moves.
    Puzzles,
}

impl Mode {
    /// Every mode that the `mode` attribute can name, in the order in which they are shown.
    pub const ALL: [Self; 7] = [
        Self::Adventure,
        Self::Puzzles,
        Self::Classic,
        Self::Campaign,
        Self::Timed,
        Self::Zen,
        Self::Daily,
    ];

    /// The value of the `mode` attribute.
    pub fn name(self) -> &'static str {
        ["classic", "campaign", "timed", "zen", "daily", "pack", "adventure", "puzzles"]
            [self as usize]
    }

    /// The mode of the game that a [`Plan::slot`] holds; `None` for any other slot.
    pub(super) fn of_slot(slot: &str) -> Option<Self> {
        Self::stored(slot.split('-').next()?)
    }

    /// As [`named`](Self::named), but a save may also hold a pack's game.
    pub(super) fn stored(name: &str) -> Option<Self> {
        Self::named(name).or((name == Self::Pack.name()).then_some(Self::Pack))
    }

    /// The mode in which a pack is played.
    pub fn of_pack(pack: &Pack) -> Self {
        Self::named(pack.id()).filter(|_| pack.is_built_in()).unwrap_or(Self::Pack)
    }

    /// The built-in pack that it plays, if it plays one.
    pub fn pack(self) -> Option<&'static Pack> {
        match self {
            Self::Campaign => Some(campaign::pack()),
            Self::Adventure => Some(adventure::pack()),
            Self::Puzzles => Some(puzzles::pack()),
            _ => None,
        }
    }

    /// The mode with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

/// A mode with its level and its settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The mode.
    pub mode: Mode,
    /// The start, before the player's own boosters and specials are added.
    pub level: Level,
    /// The seed, where every attempt has the same one.
    pub seed: Option<u32>,
    /// The length of a timed game.
    pub seconds: Option<u32>,
    /// The level's place in its pack.
    pub stage: Option<Stage>,
    /// The [`Date::ordinal`] of a daily game.
    pub day: Option<u64>,
    /// The score of the friend whose challenge this is.
    pub to_beat: Option<u64>,
}

impl Plan {
    /// A classic game of `level`.
    pub fn of_level(level: Level) -> Self {
        Self {
            mode: Mode::Classic,
            level,
            seed: None,
            seconds: None,
            stage: None,
            day: None,
            to_beat: None,
        }
    }

    pub(super) fn of_challenge(Challenge { level, seed, seconds, score }: Challenge) -> Self {
        let mode = if seconds.is_some() { Mode::Timed } else { Mode::Classic };
        Self { mode, seed: Some(seed), seconds, to_beat: Some(score), ..Self::of_level(level) }
    }

    pub(super) fn daily(date: Date) -> Self {
        let (seed, day) = (Some(date.seed()), Some(date.ordinal()));
        Self { mode: Mode::Daily, seed, day, ..Self::of_level(Level::default()) }
    }

    /// The name under which its game and its best score are stored. Games with other settings get
    /// other names, so that they never overwrite each other.
    pub fn slot(&self) -> String {
        let mode = self.mode.name();
        if self.mode == Mode::Daily {
            return mode.to_owned();
        }
        let seed = self.seed.map_or_else(|| show(&"-1"), |seed| show(&seed));
        let mut settings =
            format!("{}{seed} {}", level::write(&self.level), self.seconds.unwrap_or(0));
        // Two levels of a host's may be written alike.
        settings.extend(self.stage.filter(|_| self.mode == Mode::Pack).map(|stage| stage.key()));
        settings.extend(self.to_beat.map(|score| format!(" {score}")));
        format!("{mode}-{}", checksum(settings.as_bytes()))
    }
}
