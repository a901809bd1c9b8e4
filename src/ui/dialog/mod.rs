//! What each dialog says and offers, as data for a view to draw.

pub(super) mod adventure;
mod blocks;
pub(super) mod calendar;
pub(super) mod end;
pub(super) mod help;
pub(super) mod map;
pub(super) mod menu;
pub(super) mod review;
pub(super) mod settings;
pub(super) mod start;
pub(super) mod statistics;

pub use blocks::*;

use crate::layers::content::World;

/// Which dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Screen {
    Menu,
    Pause,
    /// Asks before a game is lost by a restart.
    Confirm,
    Map,
    /// The adventure's map of one world.
    World,
    /// A world's scene, and the day's quests.
    Scene,
    Settings,
    /// Saves as text.
    Transfer,
    Help,
    /// A level's intro, and the host's own start screen.
    Start,
    /// A game that may not begin yet.
    Held,
    End,
    /// The end of a replay.
    Watched,
    /// Warns of a replay of today's board.
    Spoiler,
    Review,
    Calendar,
    Statistics,
    /// An error, in front of a game that can be played on.
    Problem,
    /// An error that leaves nothing to play.
    NoGame,
}

impl Screen {
    /// Whether there is anything behind it to go back to.
    pub fn is_closable(self) -> bool {
        !matches!(self, Self::Held | Self::End | Self::NoGame)
    }

    /// Whether it is drawn from a world's file.
    pub(super) fn shows_world(self) -> bool {
        matches!(self, Self::World | Self::Scene)
    }

    /// Whether it goes when its game does.
    pub(super) fn is_about_the_game(self) -> bool {
        matches!(
            self,
            Self::Pause
                | Self::Confirm
                | Self::Start
                | Self::Held
                | Self::End
                | Self::Watched
                | Self::Review
        )
    }
}

/// A dialog, in the language in force.
#[derive(Clone, Debug)]
pub struct Dialog {
    /// Which it is.
    pub screen: Screen,
    /// Its heading.
    pub title: String,
    /// What it holds, from the top.
    pub blocks: Vec<Block>,
    /// The world whose colours it wears, if that may not be the game's.
    pub world: Option<World>,
}
