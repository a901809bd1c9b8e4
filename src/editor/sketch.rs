//! What is drawn from one cell to another: a rectangle of paint, or a line such as a belt.

use super::{Brush, Mirror, Stroke, lines};
use crate::layers::engine::{Cells, Grid, Level, Shape};
use crate::layers::format::level;

/// How a brush's paint is spread. A brush that draws lines has its own way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Over the cells that a stroke crosses.
    #[default]
    Pen,
    /// Over a rectangle.
    Rectangle,
    /// Over all the cells that are alike and touch.
    Fill,
}

impl Tool {
    /// In the order of the page.
    pub const ALL: [Self; 3] = [Self::Pen, Self::Rectangle, Self::Fill];

    /// Its name on the page.
    pub fn name(self) -> &'static str {
        ["pen", "rectangle", "fill"][self as usize]
    }

    /// The cells that one press on `cell` paints.
    pub fn reach(self, level: &Level, cell: usize) -> Cells {
        let (board, mut reached) = (&level.board, Cells::one(cell));
        let token = level::token(board, cell);
        let is_alike = |&other: &usize| self == Self::Fill && level::token(board, other) == token;
        let alike: Cells = board.grid().all().iter().filter(is_alike).collect();
        while board.layout().beside(reached).meets(alike - reached) {
            reached |= board.layout().beside(reached) & alike;
        }
        reached
    }
}

/// A drawing that has a start, and an end that may still move.
#[derive(Clone, Debug)]
pub struct Sketch {
    brush: Brush,
    mirror: Mirror,
    /// The cells from the start to the end, each beside the one before.
    trail: Vec<usize>,
}

impl Sketch {
    /// A sketch that starts on `cell`, unless this brush and tool paint at once.
    pub fn begin(brush: Brush, tool: Tool, mirror: Mirror, cell: usize) -> Option<Self> {
        let is_sketched = matches!(brush, Brush::Line(_)) || tool == Tool::Rectangle;
        is_sketched.then(|| Self { brush, mirror, trail: vec![cell] })
    }

    /// The cell where it starts.
    pub fn start(&self) -> usize {
        self.trail[0]
    }

    /// Whether it has been given no end yet, and needs one.
    pub fn lacks_end(&self) -> bool {
        self.trail.len() == 1 && self.brush.shape() != Some(Shape::Cell)
    }

    /// Moves its end, along the row and then the column. Going back shortens it.
    pub fn reach(&mut self, grid: &Grid, cell: usize) {
        while let Some(&end) = self.trail.last().filter(|&&end| end != cell) {
            let next = match (grid.place(end).1, grid.place(cell).1) {
                (from, to) if from < to => end + 1,
                (from, to) if from > to => end - 1,
                _ if end < cell => end + grid.cols(),
                _ => end - grid.cols(),
            };
            let closes_ring = next == self.start() && self.trail.len() > 3;
            match self.trail.iter().position(|&earlier| earlier == next) {
                Some(earlier) if !closes_ring => self.trail.truncate(earlier + 1),
                _ => self.trail.push(next),
            }
        }
    }

    /// Draws it, with its reflections.
    pub fn draw(&self, level: &mut Level) {
        let (grid, end) = (*level.board.grid(), self.trail[self.trail.len() - 1]);
        if let Brush::Line(element) = self.brush {
            return lines::draw(level, element, &self.trail, self.mirror);
        }
        let stroke = Stroke::begin(self.brush, self.mirror, level, self.start());
        grid.rectangle(self.start(), end).iter().for_each(|cell| stroke.paint(level, cell));
    }
}
