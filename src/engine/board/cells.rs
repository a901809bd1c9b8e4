//! Sets of cells as bit masks.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

/// A set of cell indices below 192, which is enough for the largest board. It iterates in
/// ascending order.
///
/// ```
/// use tilefall::v2::engine::Cells;
///
/// let set: Cells = [130, 2, 64].into_iter().collect();
/// assert_eq!((set - Cells::one(64)).iter().collect::<Vec<_>>(), [2, 130]);
/// ```
pub type Cells = Mask<3>;

/// A set of indices below 64 × `WORDS`. Outside the engine it is always a [`Cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask<const WORDS: usize>(pub(crate) [u64; WORDS]);

impl<const WORDS: usize> Mask<WORDS> {
    /// The empty set.
    pub const NONE: Self = Self([0; WORDS]);

    /// Whether the set has no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The same set in another width, which must be able to hold it.
    #[inline]
    pub(crate) fn resized<const OTHER: usize>(self) -> Mask<OTHER> {
        let mut resized = Mask::NONE;
        let shared = WORDS.min(OTHER);
        resized.0[..shared].copy_from_slice(&self.0[..shared]);
        resized
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::NONE
    }
}

impl Cells {
    /// The set that holds only `cell`.
    #[inline]
    pub fn one(cell: usize) -> Self {
        let bit = |word| u64::from(cell / 64 == word) << (cell % 64);
        Self([bit(0), bit(1), bit(2)])
    }

    /// Every cell below `end`.
    #[inline]
    pub(crate) fn below(end: usize) -> Self {
        let word = |first| !u64::MAX.unbounded_shl(end.saturating_sub(first) as u32);
        Self([word(0), word(64), word(128)])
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

    /// Adds `cell` if it is missing, and takes it out if it is there.
    #[inline]
    pub(crate) fn flip(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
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

    /// The highest member.
    #[inline]
    pub fn last(&self) -> Option<usize> {
        (0..3).rev().find_map(|word| Some(word * 64 + self.0[word].checked_ilog2()? as usize))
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
        impl<const WORDS: usize> $trait for Mask<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
                self
            }
        }
    };
}

word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(BitXor, bitxor, |a, b| a ^ b);
word_by_word!(Sub, sub, |a, b| a & !b);

impl<const WORDS: usize> BitOrAssign for Mask<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Adds `by`, which is 0 to 63, to every member.
impl<const WORDS: usize> Shl<usize> for Mask<WORDS> {
    type Output = Self;

    #[inline]
    fn shl(mut self, by: usize) -> Self {
        let mut carry = 0;
        for word in &mut self.0 {
            let (turned, kept) = (word.rotate_left(by as u32), u64::MAX << by);
            (*word, carry) = (turned & kept | carry, turned & !kept);
        }
        self
    }
}

/// Takes `by`, which is 0 to 63, from every member.
impl<const WORDS: usize> Shr<usize> for Mask<WORDS> {
    type Output = Self;

    #[inline]
    fn shr(mut self, by: usize) -> Self {
        let mut carry = 0;
        for word in self.0.iter_mut().rev() {
            let (turned, kept) = (word.rotate_right(by as u32), u64::MAX >> by);
            (*word, carry) = (turned & kept | carry, turned & !kept);
        }
        self
    }
}
