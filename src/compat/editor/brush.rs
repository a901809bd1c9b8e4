//! Painting cells.

use super::Mirror;
use crate::compat::engine::{Board, Grid, Level, Special, Tile};
use crate::compat::format::level::{read_token, token};
use crate::layers::editor as layer;
use crate::layers::engine::{Element, RuleSet};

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
        let typed = layer::Brush::typed(letter, board.as_layer(), cell);
        typed.and_then(|brush| Self::named(&brush.name())).or_else(|| Self::named(letter))
    }

    /// The layer's brushes that do its work, in order.
    fn to_layer(self) -> Vec<layer::Brush> {
        match self {
            Self::Fill(token) => parts(token).unwrap_or_default(),
            Self::Special(special) => vec![layer::Brush::Piece(special.to_layer().into())],
            Self::Lock => vec![layer::Brush::Piece(Element::Lock.into())],
            Self::Ice(layers) => vec![layer::Brush::Piece(Element::Ice.times(layers))],
            Self::Eraser => vec![layer::Brush::Eraser],
        }
    }
}

/// A brush for a token's first part, and one for each of its `b`, `s` and `l`. Filling a cell
/// leaves its ice as it was.
fn parts(typed: &str) -> Option<Vec<layer::Brush>> {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    read_token(&mut board, 0, typed)?;
    board.set_ice(0, 0);
    let token = token(&board, 0);
    let (first, suffixes) = token.split_at(token.find(['b', 's', 'l']).unwrap_or(token.len()));
    let names = [first].into_iter().chain(suffixes.matches(char::is_alphabetic));
    names.map(|name| layer::Brush::named(name, RuleSet::First)).collect()
}

/// One press and drag. If it begins on the very layer that its brush lays, it lifts that layer.
#[derive(Clone, Copy, Debug)]
pub struct Stroke([Option<layer::Stroke>; 3]);

impl Stroke {
    /// A stroke that begins on `cell`. It has painted nothing yet.
    pub fn begin(brush: Brush, mirror: Mirror, level: &Level, cell: usize) -> Self {
        let mut stroke = Self::laying(brush, mirror);
        if let [only] = brush.to_layer()[..] {
            stroke.0[0] = Some(layer::Stroke::begin(only, mirror, &level.to_layer(), cell));
        }
        stroke
    }

    /// A stroke that lays its brush's paint, wherever it begins.
    pub fn laying(brush: Brush, mirror: Mirror) -> Self {
        let mut parts = brush.to_layer().into_iter();
        Self(std::array::from_fn(|_| parts.next().map(|part| layer::Stroke::laying(part, mirror))))
    }

    /// Paints a cell and its reflections. A colour that was not in play comes into play.
    pub fn paint(&self, level: &mut Level, cell: usize) {
        let mut painted = level.to_layer();
        self.0.iter().flatten().for_each(|stroke| stroke.paint(&mut painted, cell));
        *level = Level::of(&painted);
        // `Ice(0)` leaves a piece with no layers, which this takes away.
        for cell in level.board.iced() {
            level.board.set_ice(cell, level.board.ice(cell));
        }
    }
}
