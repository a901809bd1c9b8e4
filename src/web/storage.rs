//! `localStorage` as a store.

use web_sys::Storage;

use super::dom::window;
use crate::layers::session::Store;

/// Where the browser forbids storage, it holds nothing and takes nothing.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        // Merely reading the property throws in a sandboxed frame.
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| self.0.as_ref()?.key(index).ok()?).collect()
    }
}
