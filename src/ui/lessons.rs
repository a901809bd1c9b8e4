//! Which tip a player gets next. [`tips`] introduces each element; this adds what is met later,
//! and what a level asks for.

use super::tips;
use crate::layers::engine::{Element, Goal, Position};
use crate::layers::session::Profile;
use crate::layers::text::{self, Language};

/// The tip that waits until nothing else is left to explain.
const LAST: &str = "boosters";
/// The tips about cells that take several hits.
const STURDY: [(Element, &str); 2] =
    [(Element::Ice, "thick-ice"), (Element::Crate, "strong-crates")];

/// The name of the first tip that `position` calls for and the player has not seen.
pub fn next(position: &Position, profile: &Profile) -> Option<String> {
    let introduction = tips::next(position, profile).map(str::to_owned);
    if introduction.as_deref().is_some_and(|tip| tip != LAST) {
        return introduction;
    }
    let (board, goals) = (position.board(), position.goals());
    let mut due = Vec::new();
    if goals.iter().any(|goal| matches!(goal, Goal::Points(_))) {
        due.push("points".to_owned());
    } else if !goals.is_empty() {
        due.push("goals".to_owned());
    }
    for (element, tip) in STURDY {
        if board.cells(element).iter().any(|cell| board.count(element, cell) > 1) {
            due.push(tip.to_owned());
        }
    }
    due.extend(position.legal_swaps().iter().filter_map(|(a, b)| pair(position, a, b)));
    if !goals.is_empty() && position.star_marks().is_some() {
        due.push("stars".to_owned());
    }
    due.into_iter().find(|tip| !profile.has_seen(tip)).or(introduction)
}

/// The tip about swapping these two, if they are specials that have one, such as `bomb-star`.
fn pair(position: &Position, a: usize, b: usize) -> Option<String> {
    let name = |cell| position.board().tile(cell).special().map(|special| special.word());
    let (a, b) = (name(a)?, name(b)?);
    let tip = [a.min(b), "-", a.max(b)].concat();
    Language::default().lookup(&text::key("tip", &tip)).map(|_| tip)
}
