//! A small picture of a board.

use crate::layers::engine::Board;
use crate::layers::web::dom::El;
use crate::layers::web::view::board::BoardView;

/// Draws it for the eye alone, and returns its frame.
pub fn draw(parent: &El, board: &Board) -> El {
    let (picture, grid) = (parent.add("div", "miniature"), board.grid());
    picture.attr("aria-hidden", "true").style_number("--rows", grid.rows() as i32);
    picture.style_number("--cols", grid.cols() as i32);
    let frame = picture.add("div", "frame");
    let mut view = BoardView::new(&frame);
    view.resize(grid);
    view.paint(board, grid.all());
    for cell in grid.all() {
        view.cell(cell).maybe("tabindex", None).class("undealt", board.tile(cell).is_undealt());
    }
    frame
}
