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

    /// The set that holds only `cell`.
    #[inline]
    pub fn one(cell: usize) -> Self {
        Self::of_words(|index| u64::from(cell / 64 == index) << (cell % 64))
    }

    /// Every cell below `end`.
    #[inline]
    pub(crate) fn below(end: usize) -> Self {
        Self::of_words(|index| !u64::MAX.unbounded_shl(end.saturating_sub(64 * index) as u32))
    }

    #[inline]
    fn of_words(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::NONE;
        for index in 0..WORDS {
            set.0[index] = word(index);
        }
        set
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

    /// Flips two cells, in one step if they share a word.
    #[inline]
    pub(crate) fn flip_both(&mut self, a: usize, b: usize) {
        if a / 64 == b / 64 {
            self.0[a / 64] ^= (1 << (a % 64)) ^ (1 << (b % 64));
        } else {
            self.flip(a);
            self.flip(b);
        }
    }

    /// Whether the two sets share a member.
    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        // Not every processor counts bits in one step, and most sets fit their first word.
        let (first, rest) = (self.0[0].count_ones(), &self.0[1..]);
        if rest.iter().all(|&word| word == 0) {
            return first as usize;
        }
        rest.iter().fold(first, |count, word| count + word.count_ones()) as usize
    }

    /// The lowest member.
    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// The highest member.
    #[inline]
    pub fn last(&self) -> Option<usize> {
        (0..WORDS).rev().find_map(|word| Some(word * 64 + self.0[word].checked_ilog2()? as usize))
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(&self) -> Members {
        Members { words: self.resized().0, first: 0 }
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::NONE
    }
}

/// The iterator over a [`Cells`].
#[derive(Clone, Debug)]
pub struct Members {
    /// The members to come. A word that is used up is shifted out.
    words: [u64; 3],
    /// The cell that the lowest bit stands for.
    first: usize,
}

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while let [0, second, third] = self.words {
            if second | third == 0 {
                return None;
            }
            *self = Self { words: [second, third, 0], first: self.first + 64 };
        }
        let cell = self.first + self.words[0].trailing_zeros() as usize;
        self.words[0] &= self.words[0] - 1;
        Some(cell)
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
            (*word, carry) = (*word << by | carry, *word >> 1 >> (63 - by));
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
            (*word, carry) = (*word >> by | carry, *word << 1 << (63 - by));
        }
        self
    }
}
