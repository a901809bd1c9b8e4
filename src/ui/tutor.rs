//! The adventure's first minute: a hand shows a swap, then making a special, then firing it.

use super::{hint, tips};
use crate::layers::engine::{Action, Position, Turn};
use crate::layers::session::Profile;

/// Past this level a player has found their own way.
pub const LAST_LEVEL: usize = 3;
const MAKE: &str = "make";
const TAP: &str = "tap";

/// The tip for the first thing that the player has yet to do and can do now, and the move for it.
pub fn next(position: &Position, profile: &Profile) -> Option<(&'static str, Action)> {
    let makes = |action| position.preview(action).is_some_and(|wave| !wave.created.is_empty());
    let shown = |tip| match tip {
        MAKE => hint::best_of(position, &makes),
        TAP => position.legal_fires().first().map(Action::Fire),
        _ => hint(position),
    };
    let mut due = [tips::FIRST, MAKE, TAP].into_iter().filter(|tip| !profile.has_seen(tip));
    due.find_map(|tip| Some((tip, shown(tip)?)))
}

/// The tips that a player who has made this move no longer needs.
pub fn learnt_by(action: Action, turn: &Turn) -> Vec<&'static str> {
    let made = turn.clearings().next().is_some_and(|wave| !wave.created.is_empty());
    let fired = matches!(action, Action::Fire(_));
    let lessons = [(tips::FIRST, action.is_move()), (MAKE, made), (TAP, fired)];
    lessons.into_iter().filter(|lesson| lesson.1).map(|lesson| lesson.0).collect()
}
