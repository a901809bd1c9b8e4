//! One try at a game, as a host counts it.

use crate::layers::engine::random_seed;
use crate::layers::format::record::Record;

/// What tells one try from another, and how far it has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Random, and the same after a reload.
    pub id: u64,
    /// Whether it takes the place of an earlier try at the same game.
    pub is_retry: bool,
    /// Whether the host has heard that it has started.
    pub is_announced: bool,
    /// Whether the host has let it begin, by `start()`.
    pub is_allowed: bool,
}

const MARKS: [&str; 3] = ["retry", "announced", "allowed"];

impl Attempt {
    pub(super) fn new() -> Self {
        let half = || u64::from(random_seed().unwrap_or_default());
        Self { id: half() << 32 | half(), ..Self::default() }
    }

    pub(super) fn write(self, record: &mut Record) {
        record.set("attempt", self.id);
        for (name, is_set) in
            MARKS.into_iter().zip([self.is_retry, self.is_announced, self.is_allowed])
        {
            if is_set {
                record.set(name, 1);
            }
        }
    }

    /// Version 0.1.0 stored no attempt, so its games go by their seeds.
    pub(super) fn read(record: &Record, seed: u32) -> Self {
        let [is_retry, is_announced, is_allowed] = MARKS.map(|name| record.get(name).is_some());
        match record.number("attempt") {
            Some(id) => Self { id, is_retry, is_announced, is_allowed },
            None => Self { id: seed.into(), is_announced: true, ..Self::default() },
        }
    }
}
