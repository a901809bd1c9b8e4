//! Painting cells. The brushes come from the table of elements.

use super::lines;
use crate::layers::engine::{
    Board, Cells, Count, Element, Layer, MAX_KINDS, Piece, RuleSet, Shape, Tile,
};
use crate::layers::format::level::{self, piece_text, sample_token};

/// The order of the palette, after the specials.
const LAYERS: [Layer; 6] =
    [Layer::Tile, Layer::Mark, Layer::Cover, Layer::Floor, Layer::Ground, Layer::Blocker];
/// What a new countdown starts at, and what typing its letter again adds.
const MOVES_STEP: u8 = 5;

/// What a stroke leaves in a cell. The layers that suit it stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A jewel of this kind, or for 0 one that is dealt.
    Jewel(u8),
    /// A piece of an element.
    Piece(Piece),
    /// An element that is drawn from cell to cell, such as a wall.
    Line(Element),
    /// No cell.
    Hole,
    /// No tile.
    Empty,
    /// Takes away the lines on a cell, or else leaves a bare `?`.
    Eraser,
}

impl Brush {
    /// Every brush for these rules, in the order of the palette.
    pub fn all(rule_set: RuleSet) -> Vec<Self> {
        let mut elements: Vec<_> = Element::all()
            .filter(|it| it.is_in(rule_set) && it.mechanic().letter.is_some())
            .collect();
        elements.sort_by_key(|it| {
            LAYERS.iter().position(|&layer| layer == it.layer() && !it.is_special())
        });
        let pieces = elements.into_iter().flat_map(|element| {
            let counts = match element.mechanic().count {
                count if element.mechanic().is_large => count.unwritten()..=count.unwritten(),
                Count::Moves { .. } => 2 * MOVES_STEP..=2 * MOVES_STEP,
                count => 1..=count.most(),
            };
            counts.map(move |count| Self::Piece(element.times(count)))
        });
        let is_drawn = |it: &Element| it.is_in(rule_set) && it.mechanic().letter.is_none();
        (0..=MAX_KINDS as u8)
            .map(Self::Jewel)
            .chain(pieces)
            .chain(Element::all().filter(is_drawn).map(Self::Line))
            .chain([Self::Hole, Self::Empty, Self::Eraser])
            .collect()
    }

    /// What a level file writes for it, or `eraser`.
    pub fn name(self) -> String {
        match self {
            Self::Jewel(0) => "?".to_owned(),
            Self::Jewel(kind) => kind.to_string(),
            Self::Piece(piece) => piece_text(piece),
            Self::Line(element) => element.name().to_owned(),
            Self::Hole => "x".to_owned(),
            Self::Empty => ".".to_owned(),
            Self::Eraser => "eraser".to_owned(),
        }
    }

    /// Whether these rules have its paint.
    pub fn is_in(self, rule_set: RuleSet) -> bool {
        match self {
            Self::Piece(Piece { element, .. }) | Self::Line(element) => element.is_in(rule_set),
            _ => true,
        }
    }

    /// The shape of the line that it draws, if it draws one.
    pub fn shape(self) -> Option<Shape> {
        let Self::Line(element) = self else { return None };
        element.mechanic().line.map(|line| line.shape)
    }

    /// A whole token that shows its paint.
    pub fn sample(self) -> String {
        if let Self::Piece(piece) = self { sample_token(piece) } else { self.name() }
    }

    /// The brush of these rules with this [`name`](Self::name).
    pub fn named(name: &str, rule_set: RuleSet) -> Option<Self> {
        Self::all(rule_set).into_iter().find(|brush| brush.name() == name)
    }

    /// The brush for a letter typed on a cell. Typing it again goes one step further, as from `c`
    /// to `c2`.
    pub fn typed(letter: &str, board: &Board, cell: usize) -> Option<Self> {
        let brushes = Self::all(board.rule_set());
        let first = brushes
            .into_iter()
            .filter(|brush| brush.shape().is_none())
            .find(|brush| letter.len() == 1 && brush.name().starts_with(letter))?;
        let Self::Piece(Piece { element, .. }) = first else { return Some(first) };
        let (form, now) = (element.mechanic().count, board.count(element, cell) as u8);
        let count = match form {
            _ if now == 0 || element.mechanic().is_large => return Some(first),
            Count::Layers { most } => most.min(now + 1),
            Count::Moves { most } => most.min(now + MOVES_STEP),
            _ => now % form.most() + 1,
        };
        Some(Self::Piece(element.times(count)))
    }

    /// The kind that its paint needs in play; 0 for none.
    pub(super) fn kind(self) -> u8 {
        match self {
            Self::Jewel(kind) => kind,
            Self::Piece(piece) if piece.element.mechanic().count == Count::Kind => piece.count,
            _ => 0,
        }
    }

    /// Whether it is a layer and the cell has that very layer, or the eraser on a line.
    pub(super) fn lies_on(self, board: &Board, cell: usize) -> bool {
        matches!(self, Self::Piece(Piece { element, count, .. })
            if !matches!(element.layer(), Layer::Tile | Layer::Blocker) && board.count(element, cell) == u16::from(count))
            || self == Self::Eraser && lines::lie_on(board, cell)
    }

    pub(super) fn lift(self, board: &mut Board, cell: usize) {
        match self {
            Self::Piece(piece) => board.erase(piece.element, Cells::one(cell)),
            _ => lines::erase(board, cell),
        }
    }

    /// A layer that the cell cannot carry brings a `?` along, so that a stroke always shows.
    pub(super) fn lay(self, board: &mut Board, cell: usize) {
        let Self::Piece(piece) = self else {
            return match self {
                Self::Eraser => wipe(board, cell),
                Self::Line(_) => {}
                _ => fill(board, cell, &self.name()),
            };
        };
        let tile = board.tile(cell);
        let can_carry = match piece.element.layer() {
            Layer::Blocker if piece.element.mechanic().is_large => {
                return lay_square(board, cell, piece);
            }
            Layer::Tile | Layer::Blocker => return fill(board, cell, &self.name()),
            Layer::Mark => tile.is_jewel(),
            Layer::Cover => !tile.is_empty(),
            _ => !board.holes().contains(cell),
        };
        if !can_carry {
            fill(board, cell, "?");
        }
        board.put(cell, piece);
    }
}

/// Leaves a bare `?`. A 2×2 piece goes as a whole, and with it any line that it has.
fn wipe(board: &mut Board, cell: usize) {
    if let Some(element) =
        board.element_at(cell, Layer::Blocker).filter(|it| it.mechanic().is_large)
    {
        let squares =
            board.squares(element).unwrap_or_default().iter().map(|corner| board.square_at(corner));
        let square = squares.into_iter().find(|square| square.contains(cell)).unwrap_or_default();
        board.erase(element, square);
        square.iter().for_each(|cell| board.set_tile(cell, Tile::UNDEALT));
        if board.cells(element).is_empty() {
            board.remove_features(element);
        }
    }
    level::read_token(board, cell, "?");
}

/// Writes a token's first part, and keeps the layers that suit it.
fn fill(board: &mut Board, cell: usize, token: &str) {
    let layers = [Layer::Mark, Layer::Cover, Layer::Floor, Layer::Ground];
    let kept = layers
        .map(|layer| board.element_at(cell, layer).map(|it| it.times(board.count(it, cell) as u8)));
    wipe(board, cell);
    level::read_token(board, cell, token);
    let tile = board.tile(cell);
    let suits = [tile.is_jewel(), !tile.is_empty(), token != "x", token != "x"];
    kept.into_iter()
        .zip(suits)
        .filter_map(|(piece, suits)| piece.filter(|_| suits))
        .for_each(|piece| board.put(cell, piece));
}

/// Lays a 2×2 piece that takes in `cell`, unless another is in the way. One that needs a line
/// gets the example of that line.
fn lay_square(board: &mut Board, cell: usize, piece: Piece) {
    let (element, grid) = (piece.element, *board.grid());
    let (row, col) = grid.place(cell);
    let square = board.square_at(row.min(grid.rows() - 2) * grid.cols() + col.min(grid.cols() - 2));
    if square.meets(board.cells(element)) {
        return;
    }
    square.iter().for_each(|cell| fill(board, cell, &piece_text(piece)));
    if let Some(line) =
        lines::example(element).filter(|_| board.feature_at(element, cell).is_none())
    {
        board.add_feature(line);
    }
}
