//! Sets of cells as bit masks.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

/// A set of cell indices below 192, which is enough for the largest board. It iterates in
/// ascending order.
///
/// ```
/// use tilefall::engine::Cells;
///
/// let set: Cells = [130, 2, 64].into_iter().collect();
/// assert_eq!((set - Cells::one(64)).iter().collect::<Vec<_>>(), [2, 130]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub(super) [u64; 3]);

impl Cells {
    /// The empty set.
    pub const NONE: Self = Self([0; 3]);

    /// The set that holds only `cell`.
    #[inline]
    pub fn one(cell: usize) -> Self {
        let bit = |word| u64::from(cell / 64 == word) << (cell % 64);
        Self([bit(0), bit(1), bit(2)])
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    /// Adds `cell` to the set, or takes it out.
    #[inline]
    pub fn set(&mut self, cell: usize, member: bool) {
        *self = if member { *self | Self::one(cell) } else { *self - Self::one(cell) };
    }

    /// Whether the set has no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Whether the two sets share a member.
    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lowest member.
    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(&self) -> Members {
        Members(*self)
    }
}

/// The iterator over a [`Cells`].
#[derive(Clone, Debug)]
pub struct Members(Cells);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        for (index, word) in self.0.0.iter_mut().enumerate() {
            if *word != 0 {
                let cell = index * 64 + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(cell);
            }
        }
        None
    }
}

impl IntoIterator for Cells {
    type Item = usize;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        self.iter()
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::one(cell))
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                let (a, b) = (self.0, other.0);
                Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2])])
            }
        }
    };
}

word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(BitXor, bitxor, |a, b| a ^ b);
word_by_word!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Adds `by`, which is 1 to 63, to every member.
impl Shl<usize> for Cells {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        let [low, middle, high] = self.0;
        Self([low << by, middle << by | low >> (64 - by), high << by | middle >> (64 - by)])
    }
}

/// Takes `by`, which is 1 to 63, from every member.
impl Shr<usize> for Cells {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        let [low, middle, high] = self.0;
        Self([low >> by | middle << (64 - by), middle >> by | high << (64 - by), high >> by])
    }
}
