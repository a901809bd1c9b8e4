//! A set of days, which displays as its unbroken runs: `741800-741816 741820-741820`.

use std::fmt::{self, Display};

use crate::layers::format::digits;

/// The first and the last day of each run, in order. No two runs touch.
#[derive(Default)]
pub(super) struct Days(Vec<(u64, u64)>);

impl Days {
    /// Adds the days of a displayed set, and passes over whatever is no run.
    pub fn add_text(&mut self, text: &str) {
        for (first, last) in text.split(' ').filter_map(|run| run.split_once('-')) {
            if let (Some(first), Some(last)) = (digits(first), digits(last)) {
                self.add(first, last);
            }
        }
    }

    pub fn add(&mut self, first: u64, last: u64) {
        let mut joined = (first.min(last), last);
        let from = self.0.partition_point(|run| run.1.saturating_add(1) < joined.0);
        let to = self.0.partition_point(|run| run.0 <= last.saturating_add(1));
        for run in self.0.drain(from..to) {
            joined = (joined.0.min(run.0), joined.1.max(run.1));
        }
        self.0.insert(from, joined);
    }

    /// How many days each run has.
    pub fn lengths(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|(first, last)| (last - first).saturating_add(1))
    }

    /// The first and the last day of the run that holds `day`.
    pub fn run(&self, day: u64) -> Option<(u64, u64)> {
        self.0.iter().copied().find(|&(first, last)| (first..=last).contains(&day))
    }
}

impl Display for Days {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, (first, last)) in self.0.iter().enumerate() {
            write!(out, "{}{first}-{last}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
