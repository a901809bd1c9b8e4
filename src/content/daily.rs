//! The day, and the seed that everyone plays on it.

use std::fmt::{self, Display};

use crate::layers::format::checksum;

/// A day on the player's own calendar. It displays as `2026-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// The daily game's seed: the CRC-32 of the date as it displays.
    ///
    /// ```
    /// use tilefall::internals::{content::Date, format::checksum};
    ///
    /// assert_eq!(Date { year: 2026, month: 3, day: 9 }.seed(), checksum(b"2026-03-09"));
    /// ```
    pub fn seed(self) -> u32 {
        checksum(format!("{self}").as_bytes())
    }

    /// A count that rises by one from each day to the next.
    pub fn ordinal(self) -> u64 {
        // Years that begin in March put the leap day last.
        let months = (u64::from(self.year) * 12 + u64::from(self.month)).saturating_sub(3);
        let (year, month) = (months / 12, months % 12);
        year * 365 + year / 4 - year / 100
            + year / 400
            + (153 * month + 2) / 5
            + u64::from(self.day)
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
