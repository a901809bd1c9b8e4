//! The levels in `levels/adventure/`, and their worlds in `worlds/`.
//!
//! Only the levels' ids are built in. All else is in each world's [`File`].

use std::sync::OnceLock;

pub use super::order::WORLD_LENGTH;
use super::{Pack, Stage};
use crate::layers::format::digits;
use crate::layers::text::File;

include!(concat!(env!("OUT_DIR"), "/adventure.rs"));

/// A level is marked as hard if its target is at most this.
pub const HARD_TARGET: u8 = 40;

/// The adventure as a pack, whose chapters are its worlds.
pub fn pack() -> &'static Pack {
    static PACK: OnceLock<Pack> = OnceLock::new();
    PACK.get_or_init(|| {
        let mut untitled = IDS.split(' ').map(|id| (id, ""));
        Pack::built_in("adventure", &mut untitled, WORLD_LENGTH, &WORLDS)
    })
}

/// Whether a stage is one of the adventure's hard ones.
pub fn is_hard(stage: Stage) -> bool {
    let target = || digits(stage.line("target: ")?.strip_suffix('%')?);
    World::of(stage).is_some() && target().is_some_and(|it| it <= HARD_TARGET.into())
}

/// One of the adventure's worlds. Its pictures and its theme are `None` until its file has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct World(usize);

impl World {
    /// Every world, in playing order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=WORLDS.len()).map(Self)
    }

    /// The world with this number, from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        (1..=WORLDS.len()).contains(&number).then_some(Self(number))
    }

    /// The world of a stage of the adventure.
    pub fn of(stage: Stage) -> Option<Self> {
        std::ptr::eq(stage.pack, pack()).then(|| Self(stage.chapter()))
    }

    /// Its place in the playing order, from 1.
    pub fn number(self) -> usize {
        self.0
    }

    /// The world after it.
    pub fn next(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }

    /// Its levels.
    pub fn stages(self) -> impl Iterator<Item = Stage> {
        let first = (self.0 - 1) * WORLD_LENGTH + 1;
        (first..first + WORLD_LENGTH).filter_map(|number| pack().stage(number))
    }

    /// What holds its levels, its pictures and its theme.
    pub fn file(self) -> &'static File {
        &WORLDS[self.0 - 1]
    }

    /// Whether that file is here.
    pub fn has_arrived(self) -> bool {
        self.file().text().is_some()
    }

    /// The SVG that stands behind its boards.
    pub fn scene(self) -> Option<&'static str> {
        self.part_from_end(2)
    }

    /// The SVG of its road.
    pub fn map(self) -> Option<&'static str> {
        self.part_from_end(1)
    }

    /// Its music.
    pub fn theme(self) -> Option<&'static str> {
        self.part_from_end(0)
    }

    fn part_from_end(self, nth: usize) -> Option<&'static str> {
        self.file().text()?.rsplit('\x0c').nth(nth)
    }
}
