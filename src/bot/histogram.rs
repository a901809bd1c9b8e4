//! Counts of values in a fixed amount of memory.

use std::ops::Range;

const BUCKETS: usize = 2000;
/// The share of values at the top, in thousandths, that [`Histogram::bars`] may lump together.
const TAIL: u64 = 5;

/// Counts values in buckets of one width, which grows tenfold whenever a value does not fit.
/// The result depends only on which values were added, and not on their order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "editor", derive(serde::Serialize, serde::Deserialize))]
pub struct Histogram {
    width: u64,
    counts: Vec<u64>,
}

/// One bar of a drawn histogram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    /// The values that it counts.
    pub values: Range<u64>,
    /// How many there were.
    pub count: u64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { width: 1, counts: vec![0; BUCKETS] }
    }
}

impl Histogram {
    /// Counts one value.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.add_many(value, 1);
    }

    /// Counts all the values of `other`.
    pub fn merge(&mut self, other: &Self) {
        // The value that made `other` as wide as it is has the same effect here.
        other.buckets().rev().for_each(|(value, count)| self.add_many(value, count));
    }

    /// The lowest value and the count of each bucket that holds any, in ascending order.
    /// Values are exact while all are below 2000.
    pub fn buckets(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        let held = self.counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        held.map(|(index, &count)| (index as u64 * self.width, count))
    }

    /// The value that `thousandths` of all values do not exceed, rounded down to its bucket.
    pub fn quantile(&self, thousandths: u64) -> Option<u64> {
        let wanted = (self.counts.iter().sum::<u64>() * thousandths).div_ceil(1000);
        let mut reached = 0;
        let reaches = |&(_, count): &(u64, u64)| {
            reached += count;
            reached >= wanted
        };
        self.buckets().find(reaches).map(|(value, _)| value)
    }

    /// At most `most` bars (and at least two are allowed) of a round width, which hold every
    /// value. The last may be wider, so that a few outliers do not squeeze the rest.
    pub fn bars(&self, most: usize) -> Vec<Bar> {
        let Some((low, high)) = self.quantile(0).zip(self.quantile(1000 - TAIL)) else {
            return Vec::new();
        };
        let mut width = self.width;
        for halves in [4, 5, 4].into_iter().cycle() {
            if high / width - low / width < most.max(2) as u64 {
                break;
            }
            // Widths run 1, 2, 5, 10, 20, 50…
            width = width * halves / 2;
        }
        let (first, last) = (low / width, high / width);
        let empty = |index: u64| Bar { values: index * width..(index + 1) * width, count: 0 };
        let mut bars: Vec<_> = (first..=last).map(empty).collect();
        for (value, count) in self.buckets() {
            let bar = &mut bars[((value / width).min(last) - first) as usize];
            bar.values.end = bar.values.end.max((value / width + 1) * width);
            bar.count += count;
        }
        bars
    }

    #[inline]
    fn add_many(&mut self, value: u64, count: u64) {
        while value / self.width >= BUCKETS as u64 {
            self.widen();
        }
        self.counts[(value / self.width) as usize] += count;
    }

    fn widen(&mut self) {
        self.width *= 10;
        for index in 0..BUCKETS {
            let count = std::mem::take(&mut self.counts[index]);
            self.counts[index / 10] += count;
        }
    }
}
