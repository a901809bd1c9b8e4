//! What moves: one entry of the board's array.

use crate::layers::engine::{Element, Layer, MAX_KINDS, Piece};

/// A jewel of some kind, a special, a loose obstacle such as an acorn, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(4))]
pub struct Tile {
    /// 0 for no tile, a kind, [`NO_KIND`] or [`UNDEALT`].
    pub(super) face: u8,
    element: Option<Element>,
    count: u8,
}

pub(super) const NO_KIND: u8 = MAX_KINDS as u8 + 1;
pub(super) const UNDEALT: u8 = NO_KIND + 1;

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self { face: 0, element: None, count: 0 };
    /// A level's `?`: a jewel whose kind is yet to be drawn.
    pub const UNDEALT: Self = Self { face: UNDEALT, ..Self::EMPTY };

    /// A plain jewel of a kind from 1 to 6. A higher number gives a tile that no level accepts.
    #[inline]
    pub fn plain(kind: u8) -> Self {
        Self { face: kind.min(NO_KIND), ..Self::EMPTY }
    }

    /// Whether it was made as a jewel of a kind past the first `kinds`.
    pub(crate) fn is_stray(self, kinds: u8) -> bool {
        self.kind() > kinds || self == Self::plain(NO_KIND)
    }

    /// The kind, or 0 for a tile that matches nothing.
    #[inline]
    pub fn kind(self) -> u8 {
        if self.face < NO_KIND { self.face } else { 0 }
    }

    /// What this is besides a jewel, if anything.
    #[inline]
    pub fn element(self) -> Option<Element> {
        self.element
    }

    /// The hits or moves that its element has left.
    pub fn count(self) -> u8 {
        self.count
    }

    /// Which special this is, if any.
    #[inline]
    pub fn special(self) -> Option<Element> {
        self.element.filter(|element| element.is_special())
    }

    /// Whether there is no tile.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.face == 0
    }

    /// Whether it has a kind, or is yet to be dealt one.
    pub fn is_jewel(self) -> bool {
        !matches!(self.face, 0 | NO_KIND)
    }

    /// Whether it has a kind and nothing else.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.kind() != 0 && self.element.is_none()
    }

    /// Whether the kind is yet to be drawn.
    pub fn is_undealt(self) -> bool {
        self.face == UNDEALT
    }

    /// This tile made into `piece`. A mark leaves a jewel its kind, unless the piece names one.
    pub(crate) fn turned_into(self, Piece { element, count, kind }: Piece) -> Self {
        let face = match element.layer() {
            Layer::Mark if kind != 0 => kind,
            Layer::Mark if self.is_jewel() => self.face,
            Layer::Mark => UNDEALT,
            _ => NO_KIND,
        };
        Self { face, element: Some(element), count }
    }

    /// What is left when the element goes: the jewel under a mark, or else nothing.
    pub(crate) fn bare(self) -> Self {
        if self.is_jewel() { Self { face: self.face, ..Self::EMPTY } } else { Self::EMPTY }
    }

    /// The same jewel in another kind; kind 0 makes it undealt.
    #[inline]
    pub(crate) fn with_kind(self, kind: u8) -> Self {
        Self { face: if kind == 0 { UNDEALT } else { kind }, ..self }
    }

    pub(super) fn with_count(self, count: u8) -> Self {
        Self { count, ..self }
    }
}
