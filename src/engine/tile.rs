//! What a cell holds: a tile, which falls, and terrain, which stays.

/// A tile that does more than match.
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
        match self {
            Self::Bomb => "bomb",
            Self::Star => "star",
            Self::Rainbow => "rainbow",
        }
    }
}

/// One byte of the board's array. A plain tile's byte is its kind, and 0 is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub(super) u8);

impl Tile {
    const KIND: u8 = 0b111;
    pub(super) const BOMB_BIT: u8 = 1 << 3;
    pub(super) const STAR_BIT: u8 = 1 << 4;
    pub(super) const RAINBOW_BIT: u8 = 1 << 5;
    pub(super) const ACORN_BIT: u8 = 1 << 6;
    pub(super) const UNDEALT_BIT: u8 = 1 << 7;

    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// The rainbow special.
    pub const RAINBOW: Self = Self(Self::RAINBOW_BIT);
    /// An acorn, which leaves at the bottom of its column.
    pub const ACORN: Self = Self(Self::ACORN_BIT);
    /// A level's `?`: a tile whose kind the deal will choose.
    pub const UNDEALT: Self = Self(Self::UNDEALT_BIT);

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
        match self.0 & (Self::BOMB_BIT | Self::STAR_BIT | Self::RAINBOW_BIT) {
            0 => None,
            Self::BOMB_BIT => Some(Special::Bomb),
            Self::STAR_BIT => Some(Special::Star),
            _ => Some(Special::Rainbow),
        }
    }

    /// This tile made into a special. A bomb or a star keeps the kind.
    pub fn upgraded(self, special: Special) -> Self {
        let kind = self.0 & (Self::KIND | Self::UNDEALT_BIT);
        match special {
            Special::Bomb => Self(kind | Self::BOMB_BIT),
            Special::Star => Self(kind | Self::STAR_BIT),
            Special::Rainbow => Self::RAINBOW,
        }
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
        self.0 & Self::UNDEALT_BIT != 0
    }

    /// The same bomb, star or plain tile in another kind; kind 0 makes it undealt.
    #[inline]
    pub(super) fn with_kind(self, kind: u8) -> Self {
        let form = self.0 & (Self::BOMB_BIT | Self::STAR_BIT);
        Self(form | if kind == 0 { Self::UNDEALT_BIT } else { kind })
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
}
