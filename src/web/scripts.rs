//! The scripts that other scripts import. wasm-bindgen ships only a file that Rust names, so each
//! is named here by one of its functions.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/element/sheet.js")]
extern "C" {
    /// Gives a document or a shadow root a style sheet.
    #[wasm_bindgen(js_name = applyStyle)]
    pub fn apply_style(scope: &JsValue, css: &str) -> bool;
}

#[wasm_bindgen(module = "/src/web/element/attributes.js")]
extern "C" {
    fn reflectAttributes();
}

#[wasm_bindgen(module = "/src/web/element/colors.js")]
extern "C" {
    fn followColors();
}

#[wasm_bindgen(module = "/src/web/element/fit.js")]
extern "C" {
    fn fit();
}

#[wasm_bindgen(module = "/src/web/element/pictures.js")]
extern "C" {
    fn followPictures();
}

#[wasm_bindgen(module = "/src/web/element/files.js")]
extern "C" {
    fn fetchUpTo();
}

#[wasm_bindgen(module = "/src/web/element/sharing.js")]
extern "C" {
    fn waysToShare();
}

#[wasm_bindgen(module = "/src/web/element/sounds.js")]
extern "C" {
    fn ownSounds();
}

#[wasm_bindgen(module = "/src/web/element/plurals.js")]
extern "C" {
    #[wasm_bindgen(js_name = pluralForm)]
    pub fn plural_form(tag: &str, number: f64) -> String;
}

#[wasm_bindgen(module = "/src/web/music/tune.js")]
extern "C" {
    fn readTune();
}

#[wasm_bindgen(module = "/src/web/music/instruments.js")]
extern "C" {
    fn playNote();
}
