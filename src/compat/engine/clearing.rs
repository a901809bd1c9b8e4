//! What one wave takes off the board.

use super::{Cells, Tile};
use crate::compat::adapting::of_rules_1;
use crate::layers::engine::{self as layer, Change, Element, Verb};

/// The pattern of a blast. See [`v2::engine::BlastShape`](layer::BlastShape).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastShape {
    /// 3×3.
    Bomb,
    /// A row and a column.
    Star,
    /// Every tile of this kind.
    Rainbow(u8),
    /// Bomb + bomb: 5×5.
    BigBomb,
    /// Star + star: the row, the column and both diagonals.
    DoubleStar,
    /// Bomb + star: three rows and three columns.
    WideStar,
    /// Rainbow + rainbow: the whole board.
    WholeBoard,
}

impl BlastShape {
    fn to_layer(self) -> layer::BlastShape {
        match self {
            Self::Bomb => layer::BlastShape::Square(1),
            Self::Star => layer::BlastShape::Cross,
            Self::Rainbow(kind) => layer::BlastShape::Kind(kind),
            Self::BigBomb => layer::BlastShape::Square(2),
            Self::DoubleStar => layer::BlastShape::CrossAndDiagonals,
            Self::WideStar => layer::BlastShape::WideCross,
            Self::WholeBoard => layer::BlastShape::WholeBoard,
        }
    }

    fn from_layer(shape: layer::BlastShape) -> Option<Self> {
        use BlastShape::{BigBomb, Bomb, DoubleStar, Star, WholeBoard, WideStar};
        match shape {
            layer::BlastShape::Kind(kind) => Some(Self::Rainbow(kind)),
            _ => [Bomb, Star, BigBomb, DoubleStar, WideStar, WholeBoard]
                .into_iter()
                .find(|known| known.to_layer() == shape),
        }
    }
}

/// One special, or one pair, going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    /// Its pattern.
    pub shape: BlastShape,
    /// Its centre.
    pub cell: usize,
    /// The cells that it reaches.
    pub area: Cells,
}

/// Everything that one wave clears, hits and makes. See [`v2::engine::Clearing`](layer::Clearing).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clearing {
    /// The wave's number in its turn, from 1.
    pub wave: u32,
    /// The cells whose tiles are cleared. Ice under them loses a layer.
    pub cleared: Cells,
    /// The locks, crates and moss that take a hit.
    pub hit: Cells,
    /// The acorns that leave.
    pub acorns: Cells,
    /// The specials that appear once the clearing is done.
    pub created: Vec<(usize, Tile)>,
    /// The specials that go off, in the order in which they reach each other.
    pub blasts: Vec<Blast>,
}

impl Clearing {
    /// What the wave scores.
    pub fn points(&self) -> u64 {
        layer::Clearing { wave: self.wave, cleared: self.cleared, ..Default::default() }.points()
    }

    /// Every cell that the wave changes.
    pub fn cells(&self) -> Cells {
        self.cleared | self.hit | self.acorns
    }

    /// The layer's wave says what each hit does, so this needs the `board` as the wave begins.
    pub(super) fn to_layer(&self, board: &layer::Board) -> layer::Clearing {
        let mut changes = Vec::new();
        for element in [Element::Ice, Element::Lock, Element::Crate, Element::Moss] {
            let hit = if element == Element::Ice { self.cleared } else { self.hit };
            let hit = hit & board.cells(element);
            let worn = hit.iter().filter(|&cell| board.count(element, cell) > 1).collect();
            changes.push(Change { element, verb: Verb::Hit(1), cells: worn });
            changes.push(Change { element, verb: Verb::Break, cells: hit - worn });
        }
        changes.push(Change { element: Element::Acorn, verb: Verb::Leave, cells: self.acorns });
        changes.retain(|change| !change.cells.is_empty());
        let blast = |&Blast { shape, cell, area }: &Blast| layer::Blast {
            area,
            ..layer::Blast::new(board, shape.to_layer(), cell)
        };
        layer::Clearing {
            wave: self.wave,
            cleared: self.cleared,
            changes,
            created: self.created.iter().map(|&(cell, tile)| (cell, tile.to_layer())).collect(),
            blasts: self.blasts.iter().map(blast).collect(),
            ..Default::default()
        }
    }

    pub(super) fn from_layer(clearing: &layer::Clearing) -> Self {
        let blast = |&layer::Blast { shape, cell, area, .. }: &layer::Blast| Blast {
            shape: of_rules_1(BlastShape::from_layer(shape)),
            cell,
            area,
        };
        let created = clearing.created.iter();
        Self {
            wave: clearing.wave,
            cleared: clearing.cleared,
            hit: clearing.hit(),
            acorns: clearing.departed(),
            created: created.map(|&(cell, tile)| (cell, Tile::from_layer(tile))).collect(),
            blasts: clearing.blasts.iter().map(blast).collect(),
        }
    }
}
