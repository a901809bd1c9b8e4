//! The real game, in the board's place.

use wasm_bindgen::prelude::*;

use super::look::Look;
use crate::layers::engine::Level;
use crate::layers::format::level;
use crate::layers::web::dom::El;

#[wasm_bindgen]
extern "C" {
    type TileFall;
    #[wasm_bindgen(method, catch, js_name = loadLevel)]
    fn load_level(this: &TileFall, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = openLink)]
    fn open_link(this: &TileFall, hash: &str);
}

/// A `<tile-fall>` that saves nothing. Dropping this takes it off the page.
pub struct Preview {
    element: El,
    loaded: String,
}

impl Preview {
    pub fn new(parent: &El, look: &Look, level: &Level) -> Self {
        let mut preview = Self { element: El::new("tile-fall", ""), loaded: String::new() };
        preview.place(parent, look);
        preview.follow(level);
        preview
    }

    pub fn place(&self, parent: &El, look: &Look) {
        let element = &self.element;
        element.attr("lang", look.language.code()).attr("theme", look.theme);
        parent.adopt(element.flag("muted", look.muted).clone());
    }

    /// Shows a replay, until the level changes.
    pub fn watch(&self, code: &str) {
        self.element.0.unchecked_ref::<TileFall>().open_link(&format!("#replay={code}"));
    }

    /// Starts a game of `level`, unless that is what is being played.
    pub fn follow(&mut self, level: &Level) {
        let text = level::write(level);
        if text != self.loaded
            && self.element.0.unchecked_ref::<TileFall>().load_level(&text).is_ok()
        {
            self.loaded = text;
        }
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.element.0.remove();
    }
}
