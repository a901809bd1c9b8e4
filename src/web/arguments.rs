//! Values from JavaScript, checked before the rules see them, and results on their way back.

use wasm_bindgen::prelude::*;

use crate::layers::engine::{Action, Booster, Position};
use crate::layers::format::{Error, options, summary};
use crate::layers::text::show;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

/// A value as JavaScript would print it.
pub fn shown(value: &JsValue) -> String {
    stringify(value).unwrap_or_default()
}

pub fn text(name: &str, value: &JsValue) -> Result<String, Error> {
    value.as_string().ok_or_else(|| Error::new("type", &[&name, &"a string", &shown(value)]))
}

pub fn seed(value: &JsValue) -> Result<Option<u32>, Error> {
    let read = || Ok(options::number("seed", &shown(value), options::SEEDS)? as u32);
    (!value.is_undefined() && !value.is_null()).then(read).transpose()
}

pub fn swap(position: &Position, a: &JsValue, b: &JsValue) -> Result<Action, Error> {
    Ok(Action::Swap(index(position, a)?, index(position, b)?))
}

pub fn fire(position: &Position, cell: &JsValue) -> Result<Action, Error> {
    index(position, cell).map(Action::Fire)
}

pub fn boost(position: &Position, name: &JsValue, cells: &JsValue) -> Result<Action, Error> {
    let name = shown(name);
    let booster = Booster::named(&name).ok_or_else(|| Error::new("booster", &[&name]))?;
    let mut indices = Vec::new();
    for cell in cells.unchecked_ref::<js_sys::Array>().iter() {
        indices.push(index(position, &cell)?);
    }
    let miscounted =
        || Error::new("booster-cells", &[&booster.cells_needed(), &name, &indices.len()]);
    booster.aimed_at(&indices).ok_or_else(miscounted)
}

fn index(position: &Position, value: &JsValue) -> Result<usize, Error> {
    let last = position.board().grid().area() as u64 - 1;
    let index = options::number("index", &shown(value), 0..=last)?;
    // Only numbers count: `"3"` and `[3]` print the same.
    value
        .as_f64()
        .map(|_| index as usize)
        .ok_or_else(|| Error::new("range", &[&"index", &0, &last, &summary::string(&shown(value))]))
}

pub fn legal_moves(position: &Position) -> JsValue {
    plain(&summary::list(&mut position.legal_swaps().iter().map(|(a, b)| format!("[{a},{b}]"))))
}

pub fn legal_fires(position: &Position) -> JsValue {
    plain(&summary::indices(position.legal_fires()))
}

/// The plain JavaScript value for JSON of our own making.
pub fn plain(json: &str) -> JsValue {
    js_sys::JSON::parse(json).unwrap_throw()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&show(&error)).into()
    }
}
