//! Painting cells.

use crate::layers::engine::{Board, Grid, Level, Special, Terrain, Tile};
use crate::layers::format::level::read_token;

use super::field::set_kinds;

/// What a stroke leaves in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// What a level file writes as this token. The layers that suit it stay.
    Fill(&'static str),
    /// A layer: makes the jewel a bomb or a star.
    Special(Special),
    /// A layer: locks the tile.
    Lock,
    /// A layer: this much ice.
    Ice(u8),
    /// Leaves a bare `?`.
    Eraser,
}

impl Brush {
    /// Every brush, in the order of the palette.
    pub const ALL: [Self; 21] = [
        Self::Fill("?"),
        Self::Fill("1"),
        Self::Fill("2"),
        Self::Fill("3"),
        Self::Fill("4"),
        Self::Fill("5"),
        Self::Fill("6"),
        Self::Special(Special::Bomb),
        Self::Special(Special::Star),
        Self::Fill("r"),
        Self::Fill("a"),
        Self::Lock,
        Self::Ice(1),
        Self::Ice(2),
        Self::Fill("c"),
        Self::Fill("c2"),
        Self::Fill("c3"),
        Self::Fill("m"),
        Self::Fill("x"),
        Self::Fill("."),
        Self::Eraser,
    ];

    /// What a level file writes for it. The eraser is `e`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fill(token) => token,
            Self::Special(Special::Bomb) => "b",
            Self::Special(_) => "s",
            Self::Lock => "l",
            Self::Ice(1) => "i",
            Self::Ice(_) => "ii",
            Self::Eraser => "e",
        }
    }

    /// The brush with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|brush| brush.name() == name)
    }

    /// The brush for a letter typed on a cell. Typing `c` or `i` again goes one step further.
    pub fn typed(letter: &str, board: &Board, cell: usize) -> Option<Self> {
        match (letter, board.terrain(cell)) {
            ("c", Terrain::Crate(1)) => Self::named("c2"),
            ("c", Terrain::Crate(2)) => Self::named("c3"),
            ("i", _) if board.ice(cell) > 0 => Self::named("ii"),
            _ => Self::named(letter),
        }
    }

    fn lies_on(self, board: &Board, cell: usize) -> bool {
        match self {
            Self::Special(special) => board.tile(cell).special() == Some(special),
            Self::Lock => board.terrain(cell) == Terrain::Lock,
            Self::Ice(layers) => board.ice(cell) == layers,
            Self::Fill(_) | Self::Eraser => false,
        }
    }

    fn lift(self, board: &mut Board, cell: usize) {
        match self {
            Self::Special(_) => board.set_tile(cell, plain(board.tile(cell))),
            Self::Lock => board.set_terrain(cell, Terrain::Open),
            _ => board.set_ice(cell, 0),
        }
    }

    /// A layer that the cell cannot carry brings a `?` along, so that a stroke always shows.
    fn lay(self, board: &mut Board, cell: usize) {
        let (tile, terrain) = (board.tile(cell), board.terrain(cell));
        match self {
            Self::Fill(token) => fill(board, cell, token),
            Self::Special(special) => {
                if !is_jewel(tile) {
                    fill(board, cell, "?");
                }
                board.set_tile(cell, board.tile(cell).upgraded(special));
            }
            Self::Lock => {
                if tile.is_empty() {
                    fill(board, cell, "?");
                }
                board.set_terrain(cell, Terrain::Lock);
            }
            Self::Ice(layers) => {
                if terrain == Terrain::Hole {
                    fill(board, cell, "?");
                }
                board.set_ice(cell, layers);
            }
            Self::Eraser => _ = read_token(board, cell, "?"),
        }
    }
}

fn is_jewel(tile: Tile) -> bool {
    tile.kind() > 0 || tile.is_undealt()
}

fn plain(jewel: Tile) -> Tile {
    if jewel.is_undealt() { Tile::UNDEALT } else { Tile::plain(jewel.kind()) }
}

fn fill(board: &mut Board, cell: usize, token: &str) {
    let (old, terrain, ice) = (board.tile(cell), board.terrain(cell), board.ice(cell));
    read_token(board, cell, token);
    let tile = board.tile(cell);
    if let Some(special) = old.special().filter(|_| is_jewel(old) && is_jewel(tile)) {
        board.set_tile(cell, tile.upgraded(special));
    }
    if terrain == Terrain::Lock && !tile.is_empty() {
        board.set_terrain(cell, terrain);
    }
    if board.terrain(cell) != Terrain::Hole {
        board.set_ice(cell, ice);
    }
}

/// Which ways a stroke is reflected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// From left to right.
    pub across: bool,
    /// From top to bottom.
    pub down: bool,
}

impl Mirror {
    /// A cell and its reflections. Some may be the same.
    fn images(self, grid: &Grid, cell: usize) -> [usize; 4] {
        let (row, col) = grid.place(cell);
        let far_row = if self.down { grid.rows() - 1 - row } else { row };
        let far_col = if self.across { grid.cols() - 1 - col } else { col };
        [(row, col), (row, far_col), (far_row, col), (far_row, far_col)]
            .map(|(row, col)| row * grid.cols() + col)
    }
}

/// One press and drag. If it begins on the very layer that its brush lays, it lifts that layer.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    brush: Brush,
    mirror: Mirror,
    lifts: bool,
}

impl Stroke {
    /// A stroke that begins on `cell`. It has painted nothing yet.
    pub fn begin(brush: Brush, mirror: Mirror, level: &Level, cell: usize) -> Self {
        Self { brush, mirror, lifts: brush.lies_on(&level.board, cell) }
    }

    /// A stroke that lays its brush's paint, wherever it begins.
    pub fn laying(brush: Brush, mirror: Mirror) -> Self {
        Self { brush, mirror, lifts: false }
    }

    /// Paints a cell and its reflections. A colour that was not in play comes into play.
    pub fn paint(&self, level: &mut Level, cell: usize) {
        for cell in self.mirror.images(level.board.grid(), cell) {
            if !self.lifts {
                self.brush.lay(&mut level.board, cell);
            } else if self.brush.lies_on(&level.board, cell) {
                self.brush.lift(&mut level.board, cell);
            }
        }
        let kind = level.board.tile(cell).kind();
        if kind > level.rules.kinds {
            set_kinds(level, kind);
        }
    }
}

/// The cells on a straight line after `from`, up to `to`: those that a fast pointer jumped over.
pub fn cells_between(grid: &Grid, from: usize, to: usize) -> Vec<usize> {
    let (from, to) = (grid.place(from), grid.place(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let along = |from, to, step| (from * (steps - step) + to * step + steps / 2) / steps;
    let cell = |step| along(from.0, to.0, step) * grid.cols() + along(from.1, to.1, step);
    (1..=steps).map(cell).collect()
}
