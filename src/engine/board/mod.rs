//! The board: one flat array of tiles, and what stays put under, over and between them.

mod cells;
mod change;
mod feature;
mod grid;
mod layout;
mod pieces;
mod tile;
mod tiles;

pub use cells::{Cells, Mask};
pub use change::{Change, Verb};
pub use feature::Feature;
pub(crate) use grid::in_fewest_words;
pub use grid::{Direction, Grid};
pub(crate) use layout::{Layout, Next};
pub use pieces::Piece;
pub use tile::Tile;

use super::mechanics::Elements;
use super::{Element, MAX_CELLS, RuleSet};

/// The cells of a game.
///
/// Methods that take a cell expect an index below [`Grid::area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    rule_set: RuleSet,
    tiles: [Tile; MAX_CELLS],
    /// Where each element is.
    pieces: [Cells; Element::COUNT],
    counts: pieces::Counts,
    features: Vec<Feature>,
    holes: Cells,

    // The rest follows from the above, and is kept in step so that the rules need not search.
    faces: tiles::Faces,
    present: Elements,
    open: Cells,
    shut: Cells,
    layout: Layout,
}

impl Board {
    /// A board under rules 1, with `tile` in every cell.
    pub fn filled(grid: Grid, tile: Tile) -> Self {
        let mut board = Self {
            grid,
            rule_set: RuleSet::First,
            tiles: [Tile::EMPTY; MAX_CELLS],
            pieces: [Cells::NONE; Element::COUNT],
            counts: [[0; MAX_CELLS]; _],
            features: Vec::new(),
            holes: Cells::NONE,
            faces: Default::default(),
            present: Elements::NONE,
            open: grid.all(),
            shut: Cells::NONE,
            layout: Layout::new(&grid, Cells::NONE, &[]),
        };
        (0..grid.area()).for_each(|cell| board.set_tile(cell, tile));
        board
    }

    /// The board's size.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules by which its tiles match and fall.
    #[inline]
    pub fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    /// The same board under other rules. [`Level::check`](super::Level::check) refuses it if it
    /// holds an element that those rules lack.
    pub fn under(self, rule_set: RuleSet) -> Self {
        Self { rule_set, ..self }
    }

    /// The cells whose tiles swap and fall. Under rules 2 some may be empty.
    #[inline]
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The cells behind a screen, where nothing matches and nothing is hit.
    #[inline]
    pub fn shut(&self) -> Cells {
        self.shut
    }

    /// The places where the board has no cell.
    #[inline]
    pub fn holes(&self) -> Cells {
        self.holes
    }

    /// Empties a cell of its tile and of every piece that a token writes, and makes it a hole or
    /// an ordinary cell.
    pub fn reset(&mut self, cell: usize, hole: bool) {
        for element in self.present & Elements::WITH_TOKEN {
            self.erase(element, Cells::one(cell));
        }
        self.set_tile(cell, Tile::EMPTY);
        if hole != self.holes.contains(cell) {
            self.holes.flip(cell);
            self.refresh_layout();
        }
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    fn refresh_open(&mut self) {
        self.shut = self.cells_of(Elements::SCREENS);
        self.open = self.grid.all() - self.holes - self.shut - self.cells_of(Elements::HOLDERS);
    }

    fn refresh_layout(&mut self) {
        self.layout = Layout::new(&self.grid, self.holes, &self.features);
        self.refresh_open();
    }
}
