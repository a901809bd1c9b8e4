//! A stand-in for a browser's storage.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tilefall::internals::session::Store;

/// One browser's storage. Its clones are tabs that share it.
#[derive(Clone, Default)]
pub struct Shelf {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub full: Rc<Cell<bool>>,
}

impl Store for Shelf {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        if !self.full.get() {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        !self.full.get()
    }

    fn remove(&mut self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}
