//! The one-line tips that explain each element the first time it appears.

use crate::layers::engine::{Boosters, Cells, Goal, Position, Special};
use crate::layers::session::Profile;

/// The tip that a player sees before any other.
pub const FIRST: &str = "swap";

/// The name of the first tip that `position` calls for and the player has not seen. Its text has
/// the key `tip.NAME`.
pub fn next(position: &Position, profile: &Profile) -> Option<&'static str> {
    let board = position.board();
    let any = |cells: Cells| !cells.is_empty();
    let has = |special| board.tiles().iter().any(|tile| tile.special() == Some(special));
    let tips = [
        (FIRST, true),
        ("acorns", any(board.acorns())),
        ("moss", any(board.moss())),
        ("locks", any(board.locks())),
        ("crates", any(board.crates())),
        ("ice", any(board.iced())),
        ("collect", position.goals().iter().any(|goal| matches!(goal, Goal::Collect { .. }))),
        ("rainbow", has(Special::Rainbow)),
        ("star", has(Special::Star)),
        ("bomb", has(Special::Bomb)),
        ("pair", board.grid().around(board.specials()).meets(board.specials())),
        ("boosters", position.boosters() != Boosters::default()),
    ];
    tips.into_iter().find(|&(name, applies)| applies && !profile.has_seen(name)).map(|tip| tip.0)
}
