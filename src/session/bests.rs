//! Best scores. There is one for every seed and level ever finished, which is more than one record
//! can hold, so a crowded profile hands its scores to archive slots.

use super::{Profile, Saves};
use crate::layers::format::checksum;
use crate::layers::format::record::{MAX_ENTRIES, Record};

/// How an archive slot's name begins. Its entries are those of a profile.
pub(super) const ARCHIVE: &str = "best-";
const ARCHIVES: usize = 64;

impl Saves {
    /// The best score of the games with this [`Plan::slot`](super::Plan::slot).
    pub fn best(&mut self, slot: &str) -> u64 {
        let profile = self.profile();
        self.best_with(&profile, slot)
    }

    /// As [`best`](Self::best), for a caller that has just read the profile.
    pub(super) fn best_with(&mut self, profile: &Profile, slot: &str) -> u64 {
        let archived = Profile(self.record(&archive_slot(archive_of(slot))).unwrap_or_default());
        profile.best(slot).max(archived.best(slot))
    }

    /// Moves the best scores out of a profile that is half full, and returns them by archive slot.
    pub(super) fn thin_out(profile: &mut Profile) -> Vec<(String, Record)> {
        if profile.0.entries().count() <= MAX_ENTRIES / 2 {
            return Vec::new();
        }
        let mut archives: Vec<_> =
            (0..ARCHIVES).map(|index| (archive_slot(index), Record::default())).collect();
        for (name, value) in std::mem::take(&mut profile.0).entries() {
            match name.strip_prefix("best.") {
                Some(slot) => archives[archive_of(slot)].1.push(name, value),
                None => profile.0.push(name, value),
            }
        }
        archives
    }
}

fn archive_of(slot: &str) -> usize {
    checksum(slot.as_bytes()) as usize % ARCHIVES
}

fn archive_slot(index: usize) -> String {
    format!("{ARCHIVE}{index}")
}
