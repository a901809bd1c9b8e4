//! Records in named slots.

use super::{Profile, Round, Store};
use crate::layers::format::{Error, bundle};
use crate::layers::session as layer;

/// Everything that one storage name holds.
#[derive(Default)]
pub struct Saves(pub(crate) layer::Saves);

impl Saves {
    /// Saves that last as long as this value.
    pub fn in_memory() -> Self {
        Self(layer::Saves::in_memory())
    }

    /// Saves under the keys `tilefall:NAME:SLOT` of `store`.
    pub fn new(store: Box<dyn Store>, name: &str) -> Self {
        Self(layer::Saves::new(store, name))
    }

    /// The key of a text that the player should be shown about their saves, once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        self.0.take_notice()
    }

    /// The profile as it is stored now; another tab may have changed it.
    pub fn profile(&mut self) -> Profile {
        Profile(self.0.profile())
    }

    /// Reads, changes and writes the profile in one go, so that two tabs keep each other's results.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) -> Profile {
        Profile(self.0.update_profile(&mut |profile| Profile::lend(profile, change)))
    }

    /// Everything, as the text of a file.
    pub fn export(&mut self) -> String {
        self.0.export()
    }

    /// Takes in an exported file. A bad file, or one with a game of rules 2, changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<(), Error> {
        admit(file)?;
        self.0.import(file)
    }

    /// What only this value knows, for [`remember`](Self::remember) to take up later.
    pub fn memory(&self) -> String {
        self.0.memory()
    }

    /// Takes up where the saves that gave this [`memory`](Self::memory) left off.
    pub fn remember(&mut self, memory: &str) {
        self.0.remember(memory);
    }
}

/// Refuses an exported file that holds a game of rules 2.
pub(super) fn admit(file: &[u8]) -> Result<(), Error> {
    let slots = bundle::read(file)?;
    let mut rounds = slots.iter().filter_map(|(_, record)| layer::Round::from_record(record).ok());
    rounds.try_for_each(|round| Round::from_layer(&round).map(drop))
}
