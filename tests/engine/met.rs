//! Counts what the games of one test have met, so that the test can show what it covered.

use std::cell::RefCell;
use std::collections::BTreeMap;

thread_local! {
    static MET: RefCell<BTreeMap<String, u64>> = RefCell::default();
}

pub fn note(event: &str) {
    MET.with_borrow_mut(|met| match met.get_mut(event) {
        Some(count) => *count += 1,
        None => drop(met.insert(event.to_owned(), 1)),
    });
}

/// Notes the event if it `happened`, and passes that on.
pub fn note_if(happened: bool, event: &str) -> bool {
    if happened {
        note(event);
    }
    happened
}

/// The counts so far, which start again from nothing.
pub fn take() -> BTreeMap<String, u64> {
    MET.take()
}
