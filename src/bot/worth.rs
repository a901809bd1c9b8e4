//! What the bots want. Values are whole numbers, so that every platform ranks swaps alike.

use crate::layers::engine::{Board, Cells, Goal, Position, Special, Terrain};

/// A win: more than any other difference that two moves can make.
pub(super) const WIN: i64 = 1 << 32;
/// One tile, layer, hit or row that a goal asks for.
const GOAL_STEP: i64 = 600;
/// An obstacle that no goal names is still in the way.
const NUISANCE: i64 = 100;
/// A point, while points are what counts. Otherwise it is worth 1, for the stars.
const WANTED_POINT: i64 = 8;

/// What a point is worth in `position`.
pub(super) fn of_point(position: &Position) -> i64 {
    let unmet = |&goal| matches!(goal, Goal::Points(_)) && position.left(goal) > 0;
    if position.goals().is_empty() || position.goals().iter().any(unmet) { WANTED_POINT } else { 1 }
}

/// What it is worth to have a special on the board.
pub(super) fn of_special(special: Special) -> i64 {
    match special {
        Special::Bomb => 700,
        Special::Star => 1100,
        Special::Rainbow => 2200,
    }
}

/// The steps that `goals` still ask for on `board`, but for points. `tiles_left` tells how many
/// tiles a colour goal lacks.
pub(super) fn steps_left(board: &Board, goals: &[Goal], tiles_left: impl Fn(Goal) -> u64) -> u64 {
    let steps = |&goal: &Goal| match goal {
        Goal::Points(_) => 0,
        Goal::Collect { .. } => tiles_left(goal),
        Goal::Ice => board.iced().iter().map(|cell| u64::from(board.ice(cell))).sum(),
        Goal::Locks => board.locks().len() as u64 * 2,
        Goal::Crates => board.crates().iter().map(|cell| hits_left(board, cell)).sum(),
        Goal::Moss => board.moss().len() as u64,
        Goal::Acorns => {
            let staying = board.acorns() - board.ready_acorns();
            staying.iter().map(|cell| 2 + 2 * drop_left(board, cell)).sum()
        }
    };
    goals.iter().map(steps).sum()
}

/// What stands between `board` and a win that is `steps` away.
pub(super) fn burden(board: &Board, steps: u64) -> i64 {
    let in_the_way = (board.locks() | board.crates() | board.moss()).len();
    steps as i64 * GOAL_STEP + in_the_way as i64 * NUISANCE
}

/// The cells that hold an obstacle which one of `goals` names.
pub(super) fn targets(board: &Board, goals: &[Goal]) -> Cells {
    goals.iter().filter_map(|goal| goal.obstacles(board)).fold(Cells::NONE, |all, more| all | more)
}

fn hits_left(board: &Board, cell: usize) -> u64 {
    match board.terrain(cell) {
        Terrain::Crate(hits) => hits.into(),
        _ => 0,
    }
}

/// The cells between an acorn and its way out.
fn drop_left(board: &Board, cell: usize) -> u64 {
    let below = (cell..board.grid().area()).step_by(board.grid().cols()).skip(1);
    below.filter(|&cell| board.terrain(cell) != Terrain::Hole).count() as u64
}
