//! What the table of elements is made into: the [`Element`] type, and sets of elements.

use std::ops::{BitAnd, Sub};

use super::{Element, Layer, Mechanic};
use crate::layers::engine::RuleSet;

macro_rules! elements {
    ($($element:ident = $mechanic:path,)*) => {
        /// Something on the board other than a plain jewel: a special, an obstacle or a fitting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Element {
            $($element,)*
        }

        impl Element {
            const ALL: &[Self] = &[$(Self::$element,)*];
            const MECHANICS: &[Mechanic] = &[$($mechanic,)*];
        }
    };
}
pub(super) use elements;

impl Element {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Every element of every rule set.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// What it does, and how it is written.
    #[inline]
    pub(crate) const fn mechanic(self) -> &'static Mechanic {
        &Self::MECHANICS[self as usize]
    }

    /// The name that the public interface uses, such as `crate`.
    pub fn name(self) -> &'static str {
        self.mechanic().name
    }

    /// The word for its goal, such as `crates`.
    pub fn word(self) -> &'static str {
        self.mechanic().word
    }

    /// Its letter in a cell's token. An element that has none is written as a line.
    pub fn letter(self) -> Option<char> {
        self.mechanic().letter
    }

    /// Where in a cell it lies.
    #[inline]
    pub fn layer(self) -> Layer {
        self.mechanic().layer
    }

    /// Whether a level under these rules may have it.
    pub fn is_in(self, rule_set: RuleSet) -> bool {
        self.mechanic().only_in.is_none_or(|only| only == rule_set)
    }

    /// Whether it goes off with a blast.
    #[inline]
    pub fn is_special(self) -> bool {
        Elements::SPECIALS.contains(self)
    }
}

/// A set of elements. It iterates in the order of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Elements(u64);

/// The set of the elements whose mechanic meets a condition, worked out by the compiler.
macro_rules! those_where {
    (|$mechanic:ident| $condition:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Element::COUNT {
            let $mechanic = &Element::MECHANICS[index];
            bits |= ($condition as u64) << index;
            index += 1;
        }
        Elements(bits)
    }};
}

impl Elements {
    pub const NONE: Self = Self(0);
    pub const SPECIALS: Self = those_where!(|it| it.go_off.is_some());
    /// Those that are kept in the array of tiles.
    pub const TILES: Self = those_where!(|it| matches!(it.layer, Layer::Tile | Layer::Mark));
    pub const KINDLESS: Self = those_where!(|it| matches!(it.layer, Layer::Tile));
    pub const BLOCKERS: Self = those_where!(|it| matches!(it.layer, Layer::Blocker));
    /// Those that keep tiles from moving into or out of their cell.
    pub const HOLDERS: Self = those_where!(|it| matches!(it.layer, Layer::Blocker | Layer::Cover));
    pub const SCREENS: Self = those_where!(|it| matches!(it.layer, Layer::Screen));
    pub const ACTORS: Self = those_where!(|it| it.after_move.is_some());
    pub const LEAVERS: Self = those_where!(|it| it.leaving.is_some());
    pub const WITH_TOKEN: Self = those_where!(|it| it.letter.is_some());
    pub const FIXED_TOKENS: Self = Self(Self::WITH_TOKEN.0 & !Self::TILES.0);

    #[inline]
    pub fn contains(self, element: Element) -> bool {
        self.0 >> element as u64 & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, element: Element, member: bool) {
        self.0 = self.0 & !(1 << element as u64) | u64::from(member) << element as u64;
    }
}

impl Iterator for Elements {
    type Item = Element;

    #[inline]
    fn next(&mut self) -> Option<Element> {
        let first = *Element::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl BitAnd for Elements {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Elements {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
