//! The languages and chapters of a module that does not have them built in. They come from the
//! `content.js` that the build puts beside the glue; see `www/content/`.

use wasm_bindgen::prelude::*;

use crate::layers::text::file;

#[wasm_bindgen(raw_module = "./content.js")]
extern "C" {
    #[wasm_bindgen(js_name = contentAtHand)]
    fn at_hand(name: &str) -> Option<String>;
}

#[wasm_bindgen(start, private)]
fn connect_content() {
    file::set_source(at_hand);
}
