//! The only code that touches the browser: the `<tile-fall>` element and the `Game` class.

mod app;
mod arguments;
mod audio;
pub(crate) mod dom;
mod element;
mod game;
pub(crate) mod music;
pub(crate) mod scripts;
mod sound;
pub(crate) mod storage;
mod thinker;
pub(crate) mod view;

use wasm_bindgen::prelude::wasm_bindgen;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
