//! The geometry of a board: which cell lies where.

use crate::layers::engine::{Cells, Mask, SIDES};

/// Evaluates an expression in which a constant of the given name is the grid's
/// [`words`](Grid::words), so that a small board pays for no more of a mask than it has.
macro_rules! in_fewest_words {
    ($grid:expr, |$words:ident| $body:expr) => {
        match $grid.words() {
            1 => {
                const $words: usize = 1;
                $body
            }
            2 => {
                const $words: usize = 2;
                $body
            }
            _ => {
                const $words: usize = 3;
                $body
            }
        }
    };
}
pub(crate) use in_fewest_words;

/// One of the four ways to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A board's size. A cell's index is `row * cols + col`, with row 0 on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    words: usize,
    all: Cells,
    first_col: Cells,
    last_col: Cells,
}

impl Grid {
    /// A grid of that size, if both sides are within [`SIDES`].
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let fits = |side: usize| SIDES.contains(&(side as u64));
        (fits(rows) && fits(cols)).then(|| Self::sized(rows, cols))
    }

    fn sized(rows: usize, cols: usize) -> Self {
        let first_col: Cells = (0..rows).map(|row| row * cols).collect();
        let (all, words) = (Cells::below(rows * cols), (rows * cols).div_ceil(64));
        Self { rows, cols, words, all, first_col, last_col: first_col << (cols - 1) }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    /// How many 64-bit words hold a set of these cells. The busiest code has a copy for each
    /// width. The player's download keeps only the widest, since only bots need the speed.
    #[inline]
    pub(crate) fn words(&self) -> usize {
        let for_bots = cfg!(any(not(target_arch = "wasm32"), feature = "editor", coach_module));
        if for_bots { self.words } else { 3 }
    }

    /// Every cell.
    #[inline]
    pub fn all(&self) -> Cells {
        self.all
    }

    /// The cells of one column.
    #[inline]
    pub(crate) fn column(&self, col: usize) -> Cells {
        self.first_col << col
    }

    /// The row and column of a cell.
    #[inline]
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// A cell's column letter and row number, like `c4`.
    pub fn cell_name(&self, cell: usize) -> String {
        let (row, col) = self.place(cell);
        format!("{}{}", char::from(b'a' + col as u8), row + 1)
    }

    /// The cell with this [`cell_name`](Self::cell_name).
    pub fn cell_named(&self, name: &str) -> Option<usize> {
        (0..self.area()).find(|&cell| self.cell_name(cell) == name)
    }

    /// How many steps along rows and columns lie between two cells.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    /// The next cell that way, unless the edge comes first.
    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.shift(Cells::one(cell), direction).first()
    }

    /// Moves a whole set one cell; what crosses the edge is dropped.
    #[inline]
    pub fn shift<const WORDS: usize>(
        &self,
        cells: Mask<WORDS>,
        direction: Direction,
    ) -> Mask<WORDS> {
        match direction {
            Direction::Left => (cells - self.first_col.resized()) >> 1,
            Direction::Right => (cells - self.last_col.resized()) << 1,
            Direction::Up => cells >> self.cols,
            Direction::Down => (cells << self.cols) & self.all.resized(),
        }
    }

    /// The cells that share an edge with a member of `cells`.
    pub fn around(&self, cells: Cells) -> Cells {
        use Direction::{Down, Left, Right, Up};
        let shift = |direction| self.shift(cells, direction);
        shift(Left) | shift(Right) | shift(Up) | shift(Down)
    }

    /// The cells at most `radius` rows from `centre`.
    pub(crate) fn rows_near(&self, centre: usize, radius: usize) -> Cells {
        let row = self.place(centre).0;
        let above = |row| Cells::below(row * self.cols);
        (above(row + radius + 1) - above(row.saturating_sub(radius))) & self.all
    }

    /// The cells at most `radius` columns from `centre`.
    pub(crate) fn cols_near(&self, centre: usize, radius: usize) -> Cells {
        let col = self.place(centre).1;
        let near = col.saturating_sub(radius)..self.cols.min(col + radius + 1);
        near.fold(Cells::NONE, |cells, col| cells | self.column(col))
    }

    /// The rectangle with these opposite corners.
    pub(crate) fn rectangle(&self, a: usize, b: usize) -> Cells {
        let ((row_a, col_a), (row_b, col_b)) = (self.place(a), self.place(b));
        let between = |at: usize, a: usize, b: usize| a.min(b) <= at && at <= a.max(b);
        let inside = |&cell: &usize| {
            let (row, col) = self.place(cell);
            between(row, row_a, row_b) && between(col, col_a, col_b)
        };
        self.all.iter().filter(inside).collect()
    }

    /// The cell nearest the bottom, and of those the leftmost.
    #[inline]
    pub(crate) fn lowest(&self, cells: Cells) -> Option<usize> {
        let last = cells.last()?;
        (cells - Cells::below(last - last % self.cols)).first()
    }

    /// The cells for which `reaches(rows away, columns away)` from `centre` holds.
    pub fn select(&self, centre: usize, reaches: impl Fn(usize, usize) -> bool) -> Cells {
        let (centre_row, centre_col) = self.place(centre);
        let mut cells = Cells::NONE;
        for row in 0..self.rows {
            for col in 0..self.cols {
                let cell = row * self.cols + col;
                let reached = reaches(row.abs_diff(centre_row), col.abs_diff(centre_col));
                cells.0[cell / 64] |= u64::from(reached) << (cell % 64);
            }
        }
        cells
    }
}

/// The 8×8 grid of the default game.
impl Default for Grid {
    fn default() -> Self {
        Self::sized(8, 8)
    }
}
