//! What the bots want. Values are whole numbers, so that every platform ranks moves alike. What
//! each element is worth is in its mechanic.

use crate::layers::engine::{Board, Cells, Element, Goal, Position, Tile};

/// A win: more than any other difference that two moves can make.
pub(super) const WIN: i64 = 1 << 32;
/// A game lost with moves still left.
pub(super) const EARLY_LOSS: i64 = 1 << 24;
/// One tile, layer, hit or row that a goal asks for.
pub(crate) const GOAL_STEP: i64 = 600;
/// A point, while points are what counts. Otherwise it is worth 1, for the stars.
pub(crate) const WANTED_POINT: i64 = 8;
/// A count beyond any game's reach weighs no more than this, so that sums cannot overflow.
const MOST_STEPS: u64 = 1 << 52;

/// What a point is worth in `position`.
pub(super) fn of_point(position: &Position) -> i64 {
    let unmet = |&goal| matches!(goal, Goal::Points(_)) && position.left(goal) > 0;
    if position.goals().is_empty() || position.goals().iter().any(unmet) { WANTED_POINT } else { 1 }
}

/// What it is worth to have this tile on the board, if it is a special.
pub(crate) fn of_special(tile: Tile) -> i64 {
    tile.special().map_or(0, |special| special.mechanic().worth)
}

/// The steps that `goals` still ask for on `board`, but for points. `lacking` tells how many a
/// counting goal still needs.
pub(crate) fn steps_left(board: &Board, goals: &[Goal], lacking: impl Fn(Goal) -> u64) -> u64 {
    let steps = |&goal: &Goal| match goal {
        Goal::Points(_) => 0,
        Goal::Collect { .. } => lacking(goal),
        Goal::All(element) => (element.mechanic().work)(element, board),
        Goal::Count(element, _) => steps_to_gather(element, lacking(goal), board),
        Goal::Clear => board.occupied().len() as u64,
    };
    goals.iter().map(steps).sum::<u64>().min(MOST_STEPS)
}

fn steps_to_gather(element: Element, wanted: u64, board: &Board) -> u64 {
    let (mechanic, here) = (element.mechanic(), board.cells(element).len() as u64);
    let work = (mechanic.work)(element, board);
    match wanted.checked_sub(here) {
        Some(to_come) => work + to_come * mechanic.work_to_come,
        None => (work * wanted).div_ceil(here),
    }
}

/// What stands between `board` and a win that is `steps` away.
pub(crate) fn burden(board: &Board, steps: u64) -> i64 {
    let in_the_way = board.obstacles().map(|element| (element.mechanic().burden)(element, board));
    steps as i64 * GOAL_STEP + in_the_way.sum::<i64>()
}

/// The cells that hold an obstacle which one of `goals` names.
pub(super) fn targets(board: &Board, goals: &[Goal]) -> Cells {
    let named = goals.iter().filter_map(|goal| goal.element());
    named.fold(Cells::NONE, |cells, element| cells | board.cells(element))
}
