//! After each move a belt's tiles advance one cell, and the last goes to the first.

use super::Element::Belt;
use super::{Elements, Layer, Line, Material, Mechanic, Moment, Shape, usual};
use crate::layers::engine::phases::Referee;
use crate::layers::engine::{Cause, Cells, Level};

pub const BELT: Mechanic = Mechanic {
    material: Material::Clockwork,
    line: Some(&Line { shape: Shape::Path, parts: &[], example: "a3 > h3" }),
    lay: |belt, grid, layout| layout.kept_free |= belt.path(grid).into_iter().collect(),
    after_move: Some((Moment::BeforeMoveLimit, advance)),
    fits,
    ..Mechanic::new("belt", "belts", Layer::Fitting)
};

fn advance(turn: &mut Referee) {
    let (board, mut moves) = (turn.board(), Vec::new());
    for belt in board.features_of(Belt) {
        let path = belt.path(board.grid());
        let onward = path.iter().copied().zip(path.iter().copied().cycle().skip(1));
        moves.extend(onward.filter(|&(from, _)| !board.tile(from).is_empty()));
    }
    turn.carry(Belt, moves);
}

fn fits(level: &Level, index: usize) -> Result<(), Cause> {
    let (board, grid) = (&level.board, level.board.grid());
    let belt = &board.features()[index];
    let (path, area) = (belt.path(grid), board.area_of(belt));
    let in_line = |ends: &[usize]| {
        let (from, to) = (grid.place(ends[0]), grid.place(ends[1]));
        (from.0 == to.0) != (from.1 == to.1)
    };
    usual::unless(path.len() > 1 && belt.points.windows(2).all(in_line), "belt-bent")?;
    usual::unless(area.len() == path.len(), "belt-cross")?;
    usual::check_apart(level, index, "belt-cross")?;
    usual::check_no_hole(level, index)?;
    let joined = |cells: &[usize]| board.layout().beside(Cells::one(cells[0])).contains(cells[1]);
    let blocked = area.meets(board.cells_of(Elements::HOLDERS) | board.shut());
    usual::unless(!blocked && path.windows(2).all(joined), "belt-blocked")
}
