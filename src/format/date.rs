//! The day, and the seed that everyone plays on it.

use std::fmt::{self, Display};

use super::{checksum, typing};

/// A day on the player's own calendar. It displays as `2026-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// Reads a real day with its year first, such as `2026-03-09` or `2026/3/9`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(['-', '/', '.']).map(|part| typing::digits(part.trim()));
        let mut next = |least, most| parts.next()?.filter(|n| (least..=most).contains(n));
        let [year, month, day] = [next(1000, 9999)?, next(1, 12)?, next(1, 31)?].map(|n| n as u32);
        let date = Self { year, month, day };
        (parts.next().is_none() && Self::from_ordinal(date.ordinal()) == date).then_some(date)
    }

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

    /// The date with this [`ordinal`](Self::ordinal).
    pub fn from_ordinal(ordinal: u64) -> Self {
        let first = |months: u32| Self { year: months / 12, month: months % 12 + 1, day: 1 };
        let ordinal = ordinal.clamp(1, u32::MAX.into());
        // 400 years have 4,800 months and 146,097 days, so this starts a little too late.
        let mut months = (ordinal * 4800 / 146_097) as u32 + 3;
        while first(months).ordinal() > ordinal {
            months -= 1;
        }
        Self { day: (ordinal - first(months).ordinal()) as u32 + 1, ..first(months) }
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
