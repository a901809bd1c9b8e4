//! What a cell holds: a tile, which falls, and terrain, which stays.

use crate::layers::engine::{self as layer, Element};

/// A tile that does more than match. In `v2` each is an [`Element`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// Clears the 3×3 around it.
    Bomb,
    /// Clears its row and its column.
    Star,
    /// Has no kind, and clears every tile of one.
    Rainbow,
}

impl Special {
    /// The name that the public interface uses.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    pub(crate) fn to_layer(self) -> Element {
        [Element::JewelBomb, Element::Star, Element::Rainbow][self as usize]
    }
}

/// One entry of the board's array. See [`v2::engine::Tile`](layer::Tile).
// The bits decide how tiles sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    const KIND: u8 = 0b111;
    const BOMB: u8 = 1 << 3;
    const STAR: u8 = 1 << 4;

    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// The rainbow special.
    pub const RAINBOW: Self = Self(1 << 5);
    /// An acorn, which leaves at the bottom of its column.
    pub const ACORN: Self = Self(1 << 6);
    /// A level's `?`: a tile whose kind the deal will choose.
    pub const UNDEALT: Self = Self(1 << 7);

    /// A plain tile of a kind from 1 to 6.
    #[inline]
    pub fn plain(kind: u8) -> Self {
        Self(kind & Self::KIND)
    }

    /// The kind, or 0 for a tile that matches nothing.
    #[inline]
    pub fn kind(self) -> u8 {
        self.0 & Self::KIND
    }

    /// Which special this is, if any.
    #[inline]
    pub fn special(self) -> Option<Special> {
        match self.0 & (Self::BOMB | Self::STAR) {
            Self::BOMB => Some(Special::Bomb),
            Self::STAR => Some(Special::Star),
            _ => (self == Self::RAINBOW).then_some(Special::Rainbow),
        }
    }

    /// This tile made into a special. A bomb or a star keeps the kind.
    pub fn upgraded(self, special: Special) -> Self {
        let jewel = self.0 & (Self::KIND | Self::UNDEALT.0);
        Self([jewel | Self::BOMB, jewel | Self::STAR, Self::RAINBOW.0][special as usize])
    }

    /// Whether there is no tile.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether the tile has a kind and is no special.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.0 != 0 && self.0 == self.kind()
    }

    /// Whether the deal has yet to choose the kind.
    pub fn is_undealt(self) -> bool {
        self.0 & Self::UNDEALT.0 != 0
    }

    pub(crate) fn to_layer(self) -> layer::Tile {
        let jewel =
            if self.is_undealt() { layer::Tile::UNDEALT } else { layer::Tile::plain(self.kind()) };
        let acorn = (self == Self::ACORN).then_some(Element::Acorn);
        let element = self.special().map(Special::to_layer).or(acorn);
        element.map_or(jewel, |element| jewel.turned_into(element.into()))
    }

    #[inline]
    pub(crate) fn from_layer(tile: layer::Tile) -> Self {
        let jewel = if tile.is_undealt() { Self::UNDEALT } else { Self(tile.kind()) };
        match tile.element() {
            Some(Element::JewelBomb) => jewel.upgraded(Special::Bomb),
            Some(Element::Star) => jewel.upgraded(Special::Star),
            Some(Element::Rainbow) => Self::RAINBOW,
            Some(Element::Acorn) => Self::ACORN,
            None if tile == layer::Tile::plain(Self::KIND) => Self(Self::KIND),
            _ => jewel,
        }
    }
}

/// What is fixed in a cell. Ice is a layer of its own, since it lies under any of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    /// An ordinary cell, whose tile swaps and falls.
    #[default]
    Open,
    /// No cell.
    Hole,
    /// Holds its tile in place until it is hit.
    Lock,
    /// Fills the cell until it has taken this many hits, 1 to 3.
    Crate(u8),
    /// A one-hit crate that grows.
    Moss,
}

impl Terrain {
    /// What is left after one hit.
    pub fn after_hit(self) -> Self {
        match self {
            Self::Hole => Self::Hole,
            Self::Crate(hits @ 2..) => Self::Crate(hits - 1),
            _ => Self::Open,
        }
    }

    /// Whether a tile can be in such a cell.
    pub fn holds_tile(self) -> bool {
        matches!(self, Self::Open | Self::Lock)
    }

    pub(super) fn piece(self) -> Option<layer::Piece> {
        match self {
            Self::Open | Self::Hole => None,
            Self::Lock => Some(Element::Lock.into()),
            Self::Crate(hits) => Some(Element::Crate.times(hits)),
            Self::Moss => Some(Element::Moss.into()),
        }
    }
}
