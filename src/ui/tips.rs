//! The one-line tips that explain each element the first time it appears.

use crate::layers::engine::{Element, Goal, Position};
use crate::layers::session::Profile;

/// The tip that a player sees before any other.
pub const FIRST: &str = "swap";

/// The name of the first tip that `position` calls for and the player has not seen. Its text has
/// the key `tip.NAME`.
pub fn next(position: &Position, profile: &Profile) -> Option<&'static str> {
    let board = position.board();
    // The rarer an element, the later it stands in the table, and the more it needs a word.
    let of_elements = |special: bool| {
        let present = Element::all().rev().filter(|&element| !board.cells(element).is_empty());
        present
            .filter(move |element| element.is_special() == special)
            .map(|element| (element.word(), true))
    };
    let collects = position.goals().iter().any(|goal| matches!(goal, Goal::Collect { .. }));
    let last = [
        ("pair", board.grid().around(board.specials()).meets(board.specials())),
        ("boosters", position.boosters().tools() != [0; 3]),
    ];
    let mut tips = [(FIRST, true)]
        .into_iter()
        .chain(of_elements(false))
        .chain([("collect", collects)])
        .chain(of_elements(true))
        .chain(last);
    tips.find(|&(name, applies)| applies && !profile.has_seen(name)).map(|tip| tip.0)
}
