//! What becomes of two records for one slot.

use super::bests::ARCHIVE;
use super::history::{HISTORY, History};
use super::saves::PROFILE;
use super::{Mode, Profile, Round};
use crate::layers::format::record::Record;

pub(super) enum Merged {
    /// This holds all that matters of both.
    Whole(Record),
    /// They are different games, and both are under way.
    Clash { own: Record, longer: Record },
}

/// `other` takes the place of `own`, except where that would lose something.
pub(super) fn merge(slot: &str, own: Record, other: Record) -> Merged {
    if slot == PROFILE || slot.starts_with(ARCHIVE) {
        let mut profile = Profile(own);
        profile.absorb(&Profile(other));
        return Merged::Whole(profile.0);
    }
    if slot == HISTORY {
        let mut history = History(own);
        history.add(&mut History(other).scores());
        return Merged::Whole(history.0);
    }
    let game = |record| Mode::of_slot(slot).and_then(|_| Round::from_record(record).ok());
    let Some((ours, theirs)) = game(&own).filter(Round::has_begun).zip(game(&other)) else {
        return Merged::Whole(other);
    };
    if ours.continues(&theirs) {
        return Merged::Whole(own);
    }
    if theirs.continues(&ours) {
        return Merged::Whole(other);
    }
    match (ours.is_under_way(), theirs.is_under_way()) {
        (true, true) => {
            let longer = if theirs.turns() > ours.turns() { other } else { own.clone() };
            Merged::Clash { own, longer }
        }
        (true, false) => Merged::Whole(own),
        // A finished daily game is there to be looked at for the rest of its day.
        (false, false) if ours.plan.day.is_some() && ours.plan.day >= theirs.plan.day => {
            Merged::Whole(own)
        }
        (false, _) => Merged::Whole(other),
    }
}
