//! What most elements do alike.

use super::{Element, Layer};
use crate::layers::engine::phases::{Referee, Wave};
use crate::layers::engine::{Board, Cause, Cells, Flaw, Level, Verb};

/// To a bot, an obstacle that no goal names is still this much in the way.
const NUISANCE: i64 = 100;

/// Each hit takes one off the element's count, and the last breaks it.
pub fn wear(element: Element, wave: &mut Wave) {
    let hit = wave.hits_on(element);
    let survives =
        |&cell: &usize| element.mechanic().count.wears() && wave.board.count(element, cell) > 1;
    let worn: Cells = hit.iter().filter(survives).collect();
    wave.change(element, Verb::Hit(1), worn);
    wave.change(element, Verb::Break, hit - worn);
}

/// A 2×2 piece takes a hit for each of its cells that the wave hits. Returns the top left cell of
/// each piece that breaks.
pub fn wear_squares(element: Element, wave: &mut Wave) -> Cells {
    let (board, hit) = (wave.board, wave.hits_on(element));
    let mut broken = Cells::NONE;
    for corner in board.squares(element).unwrap_or_default() {
        let square = board.square_at(corner);
        match (square & hit).len() as u16 {
            0 => {}
            hits if hits < board.count(element, corner) => {
                wave.change(element, Verb::Hit(hits), square)
            }
            _ => {
                wave.change(element, Verb::Break, square);
                broken.flip(corner);
            }
        }
    }
    broken
}

/// Refuses a 2×2 piece that is not whole, or whose cells disagree on its count.
pub fn check_squares(element: Element, level: &Level) -> Result<(), Flaw> {
    let (board, flaw) = (&level.board, |cell| Flaw::Cell(cell, Cause("half-square")));
    for corner in board.squares(element).map_err(flaw)? {
        let differs = |&cell: &usize| board.count(element, cell) != board.count(element, corner);
        board.square_at(corner).iter().find(differs).map_or(Ok(()), |cell| Err(flaw(cell)))?;
    }
    Ok(())
}

/// Refuses the feature at `index` if it shares a cell with an earlier one of its element.
pub fn check_apart(level: &Level, index: usize, cause: &'static str) -> Result<(), Cause> {
    let (board, features) = (&level.board, level.board.features());
    let (feature, area) = (&features[index], board.area_of(&features[index]));
    let mut earlier = features[..index].iter().filter(|other| other.element == feature.element);
    unless(!earlier.any(|other| board.area_of(other).meets(area)), cause)
}

/// Refuses the feature at `index` if it lies on a hole.
pub fn check_no_hole(level: &Level, index: usize) -> Result<(), Cause> {
    let board = &level.board;
    unless(!board.area_of(&board.features()[index]).meets(board.holes()), "line-hole")
}

pub fn unless(fine: bool, cause: &'static str) -> Result<(), Cause> {
    if fine { Ok(()) } else { Err(Cause(cause)) }
}

/// Counts off one move for the feature at `index`, and tells whether its time has come.
pub fn count_move(turn: &mut Referee, index: usize) -> bool {
    let feature = &turn.board().features()[index];
    let (element, area, is_due) =
        (feature.element, turn.board().area_of(feature), feature.wait <= 1);
    turn.change(element, Verb::Wait(if is_due { feature.every } else { feature.wait - 1 }), area);
    is_due
}

pub fn cells_left(element: Element, board: &Board) -> u64 {
    board.cells(element).len() as u64
}

pub fn squares_left(element: Element, board: &Board) -> u64 {
    cells_left(element, board) / 4
}

pub fn features_left(element: Element, board: &Board) -> u64 {
    board.features_of(element).count() as u64
}

pub fn hits_left(element: Element, board: &Board) -> u64 {
    if !element.mechanic().count.wears() {
        return cells_left(element, board);
    }
    board.cells(element).iter().map(|cell| u64::from(board.count(element, cell))).sum()
}

pub fn feature_counts(element: Element, board: &Board) -> u64 {
    board.features_of(element).map(|feature| u64::from(feature.count)).sum()
}

/// Blockers and covers are in the way.
pub fn nuisance(element: Element, board: &Board) -> i64 {
    if matches!(element.layer(), Layer::Blocker | Layer::Cover) {
        in_the_way(element, board)
    } else {
        0
    }
}

pub fn in_the_way(element: Element, board: &Board) -> i64 {
    NUISANCE * board.cells(element).len() as i64
}
