//! What stands around the board.

use super::Command;
use crate::layers::content::World;
use crate::layers::engine::Booster;

/// How many looks the style sheet has for chapters. Further chapters go round again.
pub const LANDS: usize = 6;

/// The title, the buttons and the tip line. The score, the moves and the goals are those of the
/// position on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hud {
    /// The mode or the level.
    pub title: String,
    /// Which of the chapters' lights a pack's level has, from 1, or else 0.
    pub chapter: usize,
    /// The world whose scene stands behind the board, and how many of its pieces are built.
    pub scene: Option<(World, usize)>,
    /// Whether it is a puzzle, whose few cells would otherwise be huge.
    pub is_puzzle: bool,
    /// What a timed game's clock shows.
    pub seconds: Option<u32>,
    /// The middle counter of a game without goals.
    pub aside: Option<Aside>,
    /// The line under the board.
    pub tip: String,
    /// The buttons on offer.
    pub buttons: Vec<Command>,
    /// The booster that waits for its cells.
    pub armed: Option<Booster>,
    /// Whether there is a turn to take back.
    pub can_undo: bool,
    /// Whether a replay runs on by itself.
    pub playing: bool,
    /// Whether the board is kept out of sight, as it is while a clock stands still.
    pub veiled: bool,
}

/// A labelled counter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Aside {
    pub label: &'static str,
    pub value: String,
}
