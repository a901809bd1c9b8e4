//! The levels in `levels/`, in the order of the numbers in their file names.
//!
//! Every level's id and title is built in. Its text is in its chapter's [`File`].

use std::sync::OnceLock;

pub use super::order::CHAPTER_LENGTH;
use super::{Pack, Stage};
use crate::layers::text::File;

include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

/// The campaign as a pack.
pub fn pack() -> &'static Pack {
    static PACK: OnceLock<Pack> = OnceLock::new();
    PACK.get_or_init(|| {
        Pack::built_in("campaign", &mut INDEX.iter().copied(), CHAPTER_LENGTH, &CHAPTERS)
    })
}

/// Every stage, in playing order.
pub fn stages() -> impl Iterator<Item = Stage> {
    pack().stages()
}

/// The stage with this number.
pub fn stage(number: usize) -> Option<Stage> {
    pack().stage(number)
}
