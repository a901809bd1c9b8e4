//! Records in named slots. What cannot be read is set aside, and what cannot be written is kept
//! in memory, so nothing is lost and the game plays on.

use super::merge::{Merged, merge};
use super::{Notice, Profile};
use crate::layers::format::bundle::is_slot_name;
use crate::layers::format::record::Record;
use crate::layers::format::{Error, ErrorKind, checksum};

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

/// A slot that the store does not have in its current form.
struct Unsaved {
    slot: String,
    record: Record,
    /// What the store had instead. If that changes, another tab has written there.
    stored: Option<String>,
}

/// Everything that one storage name holds.
#[derive(Default)]
pub struct Saves {
    store: Option<Box<dyn Store>>,
    prefix: String,
    /// Sorted by slot.
    unsaved: Vec<Unsaved>,
    /// Slots whose unreadable text could not be moved, and so must not be written over.
    frozen: Vec<String>,
    warned: bool,
    notice: Option<Notice>,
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
        self.notice.take().map(Notice::key)
    }

    /// Whether everything is in the store, and so will outlast this value.
    pub fn is_all_stored(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// The profile as it is stored now; another tab may have changed it.
    pub fn profile(&mut self) -> Profile {
        Profile(self.record(PROFILE).unwrap_or_default())
    }

    /// Reads, changes and writes the profile in one go, so that two tabs keep each other's results.
    pub fn update_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) -> Profile {
        let mut profile = self.profile();
        change(&mut profile);
        let archives = Self::thin_out(&mut profile);
        self.write(PROFILE, profile.0.clone());
        for (slot, scores) in archives {
            self.absorb(&slot, scores);
        }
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

    /// A slot's record. One that cannot be read is set aside.
    pub(super) fn record(&mut self, slot: &str) -> Option<Record> {
        self.read(slot, &Ok)
    }

    /// A slot's record. One that cannot be read is left alone.
    pub(super) fn peek(&mut self, slot: &str) -> Option<Record> {
        self.load(slot)?.ok()
    }

    fn load(&mut self, slot: &str) -> Option<Result<Record, Error>> {
        match self.find_unsaved(slot) {
            Ok(index) => Some(Ok(self.reconciled(index))),
            Err(_) if self.is_frozen(slot) => None,
            Err(_) => Some(Record::read(&self.stored(slot)?)),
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
            let (slot, record) = (self.unsaved[index].slot.clone(), self.reconciled(index));
            if self.try_to_store(&slot, &record) {
                self.unsaved.remove(index);
            } else {
                misses += 1;
            }
            if misses == MOST_MISSES {
                break;
            }
        }
        if self.is_all_stored() {
            self.warned = false;
            self.notice.take_if(|notice| *notice == Notice::CannotSave);
        }
    }

    /// Merges `record` into a slot. Returns false if a different game under way there stays.
    pub(super) fn absorb(&mut self, slot: &str, record: Record) -> bool {
        let (record, whole) = match self.record(slot) {
            None => (record, true),
            Some(own) => match merge(slot, own, record) {
                Merged::Whole(record) => (record, true),
                Merged::Clash { own, .. } => (own, false),
            },
        };
        self.write(slot, record);
        whole
    }

    pub(super) fn remove(&mut self, slot: &str) {
        self.forget_unsaved(slot);
        let (key, frozen) = (self.key(slot), self.is_frozen(slot));
        if let Some(store) = self.store.as_mut().filter(|_| !frozen) {
            store.remove(&key);
        }
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice.get_or_insert(notice);
    }

    fn stored(&self, slot: &str) -> Option<String> {
        self.store.as_ref()?.get(&self.key(slot))
    }

    fn try_to_store(&mut self, slot: &str, record: &Record) -> bool {
        let (key, frozen) = (self.key(slot), self.is_frozen(slot));
        let Some(store) = &mut self.store else { return false };
        let stored = !frozen && store.set(&key, &record.write());
        if !stored && !self.warned && self.notice.is_none() {
            (self.warned, self.notice) = (true, Some(Notice::CannotSave));
        }
        stored
    }

    /// An unsaved record, merged with whatever another tab has stored in its slot since.
    fn reconciled(&mut self, index: usize) -> Record {
        let stored = self.stored(&self.unsaved[index].slot);
        let unsaved = &mut self.unsaved[index];
        if stored != unsaved.stored {
            if let Some(Ok(theirs)) = stored.as_deref().map(Record::read) {
                let (Merged::Whole(record) | Merged::Clash { longer: record, .. }) =
                    merge(&unsaved.slot, theirs, unsaved.record.clone());
                unsaved.record = record;
            }
            unsaved.stored = stored;
        }
        unsaved.record.clone()
    }

    pub(super) fn keep_unsaved(&mut self, slot: &str, record: Record) {
        let unsaved = Unsaved { slot: slot.to_owned(), record, stored: self.stored(slot) };
        match self.find_unsaved(slot) {
            Ok(index) => self.unsaved[index] = unsaved,
            Err(index) => self.unsaved.insert(index, unsaved),
        }
    }

    fn forget_unsaved(&mut self, slot: &str) {
        if let Ok(index) = self.find_unsaved(slot) {
            self.unsaved.remove(index);
        }
    }

    fn find_unsaved(&self, slot: &str) -> Result<usize, usize> {
        self.unsaved.binary_search_by(|unsaved| unsaved.slot.as_str().cmp(slot))
    }

    /// The slots that only this value has in their current form.
    pub(super) fn unsaved(&self) -> Vec<(String, Record)> {
        self.unsaved.iter().map(|it| (it.slot.clone(), it.record.clone())).collect()
    }

    /// Every slot in use.
    pub(super) fn slots(&self) -> Vec<String> {
        let mut slots: Vec<_> = self.unsaved.iter().map(|unsaved| unsaved.slot.clone()).collect();
        for key in self.store.iter().flat_map(|store| store.keys()) {
            // Neither what is set aside, nor a storage name that merely begins with ours.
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
        self.notice = Some(match why.kind() {
            ErrorKind::Newer => Notice::Newer,
            ErrorKind::Invalid => Notice::Damaged,
        });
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
