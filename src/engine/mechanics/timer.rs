//! A timer rides on a jewel, and counts down after each move. At 0 the level is lost.

use super::Element::Timer;
use super::{Count, Element, Goals, HitBy, Layer, Material, Mechanic, Moment};
use crate::layers::engine::phases::Referee;
use crate::layers::engine::{Board, Cells, Ending, Verb};

/// With fewer moves left than this, a timer comes before any goal.
const URGENT_UNDER: u8 = 4;
/// To a bot, a timer with one move left is this bad, and one with two a quarter of it.
const DREAD: i64 = 40_000;

pub const TIMER: Mechanic = Mechanic {
    material: Material::Clockwork,
    letter: Some('t'),
    count: Count::Moves { most: 99 },
    hit_by: HitBy::Clearing,
    after_move: Some((Moment::BeforeMoveLimit, count_down)),
    goals: Goals::AllOrCount,
    urgent,
    burden,
    ..Mechanic::new("timer", "timers", Layer::Mark)
};

/// A timer waits while it is shut away, where nobody could stop it.
fn running(board: &Board) -> Cells {
    board.cells(Timer) - board.shut()
}

fn count_down(turn: &mut Referee) {
    let timers = running(turn.board());
    turn.change(Timer, Verb::CountDown(1), timers);
    if timers.iter().any(|cell| turn.board().tile(cell).count() == 0) {
        turn.end(Ending::Timer);
    }
}

fn urgent(board: &Board, among: Cells) -> Cells {
    let (timers, moves) = (running(board) & among, |cell| board.tile(cell).count());
    let fewest = timers.iter().map(moves).filter(|&moves| moves < URGENT_UNDER).min();
    timers.iter().filter(|&cell| Some(moves(cell)) == fewest).collect()
}

fn burden(_: Element, board: &Board) -> i64 {
    running(board)
        .iter()
        .map(|cell| DREAD / i64::from(board.tile(cell).count().max(1)).pow(2))
        .sum()
}
