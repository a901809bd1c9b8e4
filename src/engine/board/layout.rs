//! How the cells are joined: which are neighbours, and which way tiles fall. Play never changes it.

use crate::layers::engine::{Cells, Direction, Feature, Grid, MAX_CELLS, Mask};

/// What comes next on the way that tiles fall, or came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Cell(u8),
    /// The top or the bottom of the board.
    Edge,
    /// Nothing passes.
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    cols: usize,
    /// The cells that are joined to their right neighbour, and those joined to the one below.
    right: Cells,
    down: Cells,
    /// Each cell is fed by one other at most, and feeds one at most. Holes are passed over.
    above: [Next; MAX_CELLS],
    below: [Next; MAX_CELLS],
    /// The cells that lead somewhere other than down, each with where it leads.
    jumps: Vec<(usize, usize)>,
    /// The cells where nothing that holds a tile in place may appear.
    pub kept_free: Cells,
}

impl Layout {
    pub(super) fn new(grid: &Grid, holes: Cells, features: &[Feature]) -> Self {
        let mut layout = Self {
            cols: grid.cols(),
            right: grid.shift(grid.all(), Direction::Left),
            down: grid.shift(grid.all(), Direction::Up),
            above: [Next::Closed; MAX_CELLS],
            below: [Next::Closed; MAX_CELLS],
            jumps: Vec::new(),
            kept_free: Cells::NONE,
        };
        for feature in features {
            (feature.element.mechanic().lay)(feature, grid, &mut layout);
        }
        (0..grid.cols()).for_each(|col| layout.link_column(grid, col, holes));
        layout.link_jumps(holes);
        layout
    }

    /// Parts two neighbours.
    pub fn part(&mut self, a: usize, b: usize) {
        match a.abs_diff(b) {
            1 => self.right.set(a.min(b), false),
            apart if apart == self.cols => self.down.set(a.min(b), false),
            _ => {}
        }
    }

    /// Makes what falls out of one cell come in at another.
    pub fn lead(&mut self, from: usize, to: usize) {
        self.jumps.push((from, to));
    }

    fn link_column(&mut self, grid: &Grid, col: usize, holes: Cells) {
        let mut last = Next::Edge;
        for cell in grid.column(col) {
            if !holes.contains(cell) {
                self.link(last, Next::Cell(cell as u8));
                last = Next::Cell(cell as u8);
            }
            if cell + self.cols < grid.area() && !self.down.contains(cell) {
                last = Next::Closed;
            }
        }
        self.link(last, Next::Edge);
    }

    fn link_jumps(&mut self, holes: Cells) {
        self.jumps.retain(|&(from, to)| !holes.contains(from) && !holes.contains(to));
        for (from, to) in self.jumps.clone() {
            self.link(Next::Closed, self.below[from]);
            self.link(self.above[to], Next::Closed);
            self.link(Next::Cell(from as u8), Next::Cell(to as u8));
        }
        // A level with a loop is refused, but its board can still be looked at, and must not hang.
        for (from, to) in self.jumps.clone() {
            if self.downstream(from).take(MAX_CELLS).any(|cell| cell == from) {
                (self.below[from], self.above[to]) = (Next::Closed, Next::Closed);
            }
        }
    }

    fn link(&mut self, upper: Next, lower: Next) {
        if let Next::Cell(cell) = upper {
            self.below[usize::from(cell)] = lower;
        }
        if let Next::Cell(cell) = lower {
            self.above[usize::from(cell)] = upper;
        }
    }

    #[inline]
    pub fn above(&self, cell: usize) -> Next {
        self.above[cell]
    }

    #[inline]
    pub fn below(&self, cell: usize) -> Next {
        self.below[cell]
    }

    /// The cells that a tile in `cell` would fall through if nothing were in its way.
    #[inline]
    pub fn downstream(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.below(cell).cell(), |&cell| self.below(cell).cell())
    }

    /// The cells that lead somewhere other than down, each with where it leads.
    #[inline]
    pub fn jumps(&self) -> &[(usize, usize)] {
        &self.jumps
    }

    /// The neighbour that way, if the two are joined.
    #[inline]
    pub fn step(&self, cell: usize, direction: Direction) -> Option<usize> {
        let (joins, first, next) = match direction {
            Direction::Left => (&self.right, cell.wrapping_sub(1), cell.wrapping_sub(1)),
            Direction::Right => (&self.right, cell, cell + 1),
            Direction::Up => {
                (&self.down, cell.wrapping_sub(self.cols), cell.wrapping_sub(self.cols))
            }
            Direction::Down => (&self.down, cell, cell + self.cols),
        };
        joins.contains(first).then_some(next)
    }

    /// Moves a whole set one cell. What meets an edge or a wall is dropped.
    #[inline]
    pub fn shift<const WORDS: usize>(
        &self,
        cells: Mask<WORDS>,
        direction: Direction,
    ) -> Mask<WORDS> {
        match direction {
            Direction::Left => (cells >> 1) & self.right.resized(),
            Direction::Right => (cells & self.right.resized()) << 1,
            Direction::Up => (cells >> self.cols) & self.down.resized(),
            Direction::Down => (cells & self.down.resized()) << self.cols,
        }
    }

    /// The cells that are joined to a member of `cells`.
    #[inline]
    pub fn beside(&self, cells: Cells) -> Cells {
        use Direction::{Down, Left, Right, Up};
        let shift = |direction| self.shift(cells, direction);
        shift(Left) | shift(Right) | shift(Up) | shift(Down)
    }

    /// The cells into which a member of `cells` can slide: one down and one to that side, by a way
    /// round the corner that crosses no wall.
    #[inline]
    pub fn slide(&self, cells: Cells, side: Direction) -> Cells {
        self.shift(self.shift(cells, side), Direction::Down)
            | self.shift(self.shift(cells, Direction::Down), side)
    }
}

impl Next {
    #[inline]
    pub fn cell(self) -> Option<usize> {
        match self {
            Self::Cell(cell) => Some(cell.into()),
            Self::Edge | Self::Closed => None,
        }
    }
}
