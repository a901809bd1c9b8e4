//! Changes a board a little, and keeps what it is about.

use super::drafting::Drawing;
use super::pick;
use super::shapes::{self, mirrored};
use crate::layers::engine::{Board, Cells, Element, Layer, Level, Rng, Tile};

/// A changed level and what was changed, unless that left it the same or unplayable.
pub(super) fn variation(level: &Level, rng: &mut Rng) -> Option<(Level, String)> {
    let (board, kinds) = (level.board.clone(), level.rules.kinds);
    let is_loose = |it: &Element| it.mechanic().line.is_none() && !it.mechanic().is_large;
    let element = pick(&Vec::from_iter(board.elements().filter(is_loose)), rng);
    let (growth, is_lopsided) =
        (rng.below(3) as i32 - 1, !is_symmetric(&board) && rng.below(2) == 0);
    let mut drawing = Drawing { board, rng, kinds, growth, most_hits: 2, is_lopsided };

    let mut changes = Vec::new();
    if element.is_none() || drawing.rng.below(2) == 0 {
        reshape(&mut drawing);
        changes.push("another outline".to_owned());
    }
    if let Some(element) = element {
        let how = match drawing.rng.below(4) {
            0 => spread(&mut drawing, element),
            1 => shift(&mut drawing, element),
            _ => relay(&mut drawing, element),
        };
        changes.push(format!("{} {}", element.word(), how?));
    }
    let varied = Level { board: drawing.board, ..level.clone() };
    (varied.board != level.board && varied.check().is_ok()).then(|| (varied, changes.join(", ")))
}

fn is_symmetric(board: &Board) -> bool {
    let is_even =
        |cells: Cells| cells.iter().all(|cell| cells.contains(mirrored(board.grid(), cell)));
    is_even(board.holes()) && board.elements().all(|element| is_even(board.cells(element)))
}

/// Cuts another outline, round whatever is on the board.
fn reshape(drawing: &mut Drawing) {
    let board = &mut drawing.board;
    let used = board.elements().fold(Cells::NONE, |cells, element| cells | board.cells(element));
    let holes = shapes::outline(board.grid(), drawing.is_lopsided, drawing.rng) - used;
    for cell in board.holes() - holes {
        board.reset(cell, false);
        board.set_tile(cell, Tile::UNDEALT);
    }
    holes.iter().for_each(|cell| board.reset(cell, true));
}

fn spread(drawing: &mut Drawing, element: Element) -> Option<String> {
    let (grid, cells) = (*drawing.board.grid(), drawing.board.cells(element));
    let above: Cells = cells.iter().filter_map(|cell| cell.checked_sub(grid.cols())).collect();
    for cell in (above - cells) & drawing.free() {
        drawing.board.put(cell, drawing.piece(element, cell, 1));
    }
    Some("piled higher".to_owned())
}

fn shift(drawing: &mut Drawing, element: Element) -> Option<String> {
    let (before, cols) = (drawing.board.clone(), drawing.board.grid().cols());
    let is_up = drawing.rng.below(2) == 0;
    lift(&mut drawing.board, element);
    let room = drawing.free();
    for cell in before.cells(element) {
        let to = if is_up { cell.checked_sub(cols)? } else { cell + cols };
        (to < before.grid().area() && room.contains(to)).then_some(())?;
        drawing.board.put(to, element.times(before.count(element, cell) as u8));
    }
    Some(if is_up { "moved up" } else { "moved down" }.to_owned())
}

/// Lays it in another figure, of about as many pieces.
fn relay(drawing: &mut Drawing, element: Element) -> Option<String> {
    let before = drawing.board.cells(element).len();
    lift(&mut drawing.board, element);
    let figure = drawing.lay_figure(element)?;
    (drawing.board.cells(element).len() <= 3 * before).then(|| format!("in {figure}"))
}

fn lift(board: &mut Board, element: Element) {
    let cells = board.cells(element);
    board.erase(element, cells);
    if matches!(element.layer(), Layer::Blocker | Layer::Tile) {
        cells.iter().for_each(|cell| board.set_tile(cell, Tile::UNDEALT));
    }
}
