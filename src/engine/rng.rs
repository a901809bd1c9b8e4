//! Chance. Everything here is part of the replay format: a change would alter stored games.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A generator that gives the same numbers on every platform and in every release.
///
/// Ranges and shuffles are written here because `rand` may change its own between versions.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro128PlusPlus);

impl Rng {
    /// One of a seed's independent streams. A game deals from stream 0 and plays its `n`th action
    /// from stream `n`, so a seed and a count are all the state that chance has.
    #[inline]
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(stream)))
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`, or 0 if that is 0. The bias is under `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    /// An index into `weights`, as likely as its weight says.
    pub(crate) fn weighted(&mut self, weights: &[usize]) -> usize {
        let ticket = self.below(weights.iter().sum());
        let mut reached = 0;
        let holds_ticket = |weight: &usize| {
            reached += weight;
            ticket < reached
        };
        weights.iter().position(holds_ticket).unwrap_or(0)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed from the system, or `None` where it offers no randomness.
pub fn random_seed() -> Option<u32> {
    getrandom::u32().ok()
}
