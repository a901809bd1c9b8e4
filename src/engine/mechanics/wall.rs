//! A wall between two neighbours stops swaps, matches, falls and hits from beside, but no blast.

use super::{Layer, Line, Mechanic, Shape, usual};
use crate::layers::engine::{Cause, Level};

pub const WALL: Mechanic = Mechanic {
    line: Some(&Line { shape: Shape::Pair, parts: &[], example: "c3 d3" }),
    lay: |wall, grid, layout| {
        if let [a, b] = wall.points[..]
            && grid.distance(a, b) == 1
        {
            layout.part(a, b);
        }
    },
    fits,
    ..Mechanic::new("wall", "walls", Layer::Fitting)
};

fn fits(level: &Level, index: usize) -> Result<(), Cause> {
    let (board, features) = (&level.board, level.board.features());
    let wall = &features[index];
    usual::unless(
        matches!(wall.points[..], [a, b] if board.grid().distance(a, b) == 1),
        "wall-apart",
    )?;
    let mut earlier = features[..index].iter().filter(|other| other.element == wall.element);
    usual::unless(earlier.all(|other| board.area_of(other) != board.area_of(wall)), "wall-twice")
}
