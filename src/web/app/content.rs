//! The languages and chapters of a module that does not have them built in. They come from the
//! `content.js` that the build puts beside the glue; see `www/content/`.

use wasm_bindgen::prelude::*;

use super::{App, send_to};
use crate::layers::text::File;
use crate::layers::ui::Input;

#[cfg(not(feature = "bundled"))]
#[wasm_bindgen(raw_module = "./content.js")]
extern "C" {
    #[wasm_bindgen(js_name = contentAtHand)]
    fn at_hand(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = fetchContent)]
    fn fetch(name: &str, done: JsValue);
}

#[cfg(not(feature = "bundled"))]
#[wasm_bindgen(start, private)]
fn connect_content() {
    crate::layers::text::file::set_source(at_hand);
}

/// A module with everything built in lacks no file, and has no `content.js` to ask.
#[cfg(feature = "bundled")]
fn fetch(_name: &str, _done: JsValue) {}

impl App {
    pub(super) fn fetch_content(&self, file: &'static File) {
        let me = self.me.clone();
        let done = move || send_to(&me, Input::ContentFetched(file));
        fetch(file.name(), Closure::<dyn Fn()>::new(done).into_js_value());
    }
}
