//! The levels in `levels/puzzles/`. Their ids are built in, and their texts are in their chapters'
//! [`File`]s.

use std::sync::OnceLock;

use super::Pack;
use super::order::PUZZLES_TO_A_CHAPTER;
use crate::layers::text::File;

include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

/// The puzzles as a pack.
pub fn pack() -> &'static Pack {
    static PACK: OnceLock<Pack> = OnceLock::new();
    PACK.get_or_init(|| {
        let mut untitled = IDS.split(' ').map(|id| (id, ""));
        Pack::built_in("puzzles", &mut untitled, PUZZLES_TO_A_CHAPTER, &CHAPTERS)
    })
}
