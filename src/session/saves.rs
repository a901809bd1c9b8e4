//! Records in named slots. What cannot be read is set aside, and what cannot be written is kept
//! in memory, so nothing is lost and the game plays on.

use super::Profile;
use crate::layers::format::record::Record;
use crate::layers::format::{Error, checksum};

pub(super) const PROFILE: &str = "profile";
/// Marks the slots that hold what could not be read.
const ASIDE: &str = ".aside-";
/// When this many more slots do not fit, the store is taken to be full again.
const MOST_MISSES: u32 = 16;

/// A place that keeps text under keys, such as `localStorage`.
pub trait Store {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text` under `key`, and tells whether that worked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Forgets `key`.
    fn remove(&mut self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Everything that one storage name holds.
#[derive(Default)]
pub struct Saves {
    store: Option<Box<dyn Store>>,
    prefix: String,
    /// Slots that the store does not have in their current form, sorted by name.
    pub(super) unsaved: Vec<(String, Record)>,
    /// Slots whose unreadable text could not be moved, and so must not be written over.
    frozen: Vec<String>,
    warned: bool,
    notice: Option<&'static str>,
}

impl Saves {
    /// Saves that last as long as this value.
    pub fn in_memory() -> Self {
        Self::default()
    }

    /// Saves under the keys `tilefall:NAME:SLOT` of `store`.
    pub fn new(store: Box<dyn Store>, name: &str) -> Self {
        Self { store: Some(store), prefix: format!("tilefall:{name}:"), ..Self::default() }
    }

    /// The key of a text that the player should be shown about their saves, once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        self.notice.take()
    }

    /// The profile as it is stored now; another tab may have changed it.
    pub fn profile(&mut self) -> Profile {
        self.read(PROFILE, &|record| Ok(Profile(record))).unwrap_or_default()
    }

    /// Reads, changes and writes the profile in one go, so that two tabs keep each other's results.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) -> Profile {
        let mut profile = self.profile();
        change(&mut profile);
        self.write(PROFILE, profile.0.clone());
        profile
    }

    /// What `understand` makes of a slot. If it fails, the slot is set aside.
    pub(crate) fn read<T>(
        &mut self,
        slot: &str,
        understand: &dyn Fn(Record) -> Result<T, Error>,
    ) -> Option<T> {
        let understood = self.load(slot)?.and_then(understand);
        understood.inspect_err(|error| self.set_aside(slot, error)).ok()
    }

    fn load(&self, slot: &str) -> Option<Result<Record, Error>> {
        match self.find_unsaved(slot) {
            Ok(index) => Some(Ok(self.unsaved[index].1.clone())),
            Err(_) if self.is_frozen(slot) => None,
            Err(_) => Some(Record::read(&self.store.as_ref()?.get(&self.key(slot))?)),
        }
    }

    pub(crate) fn write(&mut self, slot: &str, record: Record) {
        if !self.try_to_store(slot, &record) {
            return self.keep_unsaved(slot, record);
        }
        self.forget_unsaved(slot);
        // There is room again, so what was missed gets another try.
        let mut misses = 0;
        for index in (0..self.unsaved.len()).rev() {
            let (slot, record) = self.unsaved.remove(index);
            if !self.try_to_store(&slot, &record) {
                self.keep_unsaved(&slot, record);
                misses += 1;
            }
            if misses == MOST_MISSES {
                break;
            }
        }
    }

    fn try_to_store(&mut self, slot: &str, record: &Record) -> bool {
        let (key, frozen) = (self.key(slot), self.is_frozen(slot));
        let Some(store) = &mut self.store else { return false };
        let stored = !frozen && store.set(&key, &record.write());
        if !stored && !self.warned && self.notice.is_none() {
            (self.warned, self.notice) = (true, Some("notice.cannot-save"));
        }
        stored
    }

    pub(super) fn keep_unsaved(&mut self, slot: &str, record: Record) {
        match self.find_unsaved(slot) {
            Ok(index) => self.unsaved[index].1 = record,
            Err(index) => self.unsaved.insert(index, (slot.to_owned(), record)),
        }
    }

    fn forget_unsaved(&mut self, slot: &str) {
        if let Ok(index) = self.find_unsaved(slot) {
            self.unsaved.remove(index);
        }
    }

    fn find_unsaved(&self, slot: &str) -> Result<usize, usize> {
        self.unsaved.binary_search_by(|entry| entry.0.as_str().cmp(slot))
    }

    /// Every slot in use.
    pub(super) fn slots(&self) -> Vec<String> {
        let mut slots: Vec<_> = self.unsaved.iter().map(|entry| entry.0.clone()).collect();
        for key in self.store.iter().flat_map(|store| store.keys()) {
            if let Some(slot) = key.strip_prefix(&self.prefix)
                && is_slot_name(slot)
                && self.find_unsaved(slot).is_err()
            {
                slots.push(slot.to_owned());
            }
        }
        slots
    }

    fn set_aside(&mut self, slot: &str, why: &Error) {
        let newer = matches!(why.message.key.as_str(), "error.save-newer" | "error.replay-version");
        self.notice = Some(if newer { "notice.save-newer" } else { "notice.save-damaged" });
        self.forget_unsaved(slot);
        let key = self.key(slot);
        let Some(store) = &mut self.store else { return };
        let Some(text) = store.get(&key) else { return };
        if store.set(&format!("{key}{ASIDE}{}", checksum(text.as_bytes())), &text) {
            store.remove(&key);
        } else {
            self.frozen.push(slot.to_owned());
        }
    }

    fn is_frozen(&self, slot: &str) -> bool {
        self.frozen.iter().any(|frozen| frozen == slot)
    }

    fn key(&self, slot: &str) -> String {
        format!("{}{slot}", self.prefix)
    }
}

/// Rules out what is set aside, and the slots of a storage name that merely begins with ours.
pub(super) fn is_slot_name(slot: &str) -> bool {
    (1..=32).contains(&slot.len())
        && slot.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
