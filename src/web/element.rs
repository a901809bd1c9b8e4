//! The seam between the element's class, in `element.js`, and the app behind it.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShadowRoot};

use super::app::{App, Handle};
use super::arguments::{self, plain};
use super::dom::El;
use super::view::STYLE;
use crate::format::{Error, level, replay, summary};

#[wasm_bindgen(module = "/src/web/element.js")]
extern "C" {
    #[wasm_bindgen(js_name = defineElement)]
    fn define_element(style: &str, create: JsValue);
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash();
}

#[wasm_bindgen]
extern "C" {
    /// What the class does for the app: the browser chores that take less code in JavaScript.
    #[derive(Clone)]
    pub type Port;
    #[wasm_bindgen(method)]
    pub fn emit(this: &Port, name: &str, detail: JsValue);
    #[wasm_bindgen(method)]
    pub fn changed(this: &Port);
    #[wasm_bindgen(method, js_name = fetchLevel)]
    pub fn fetch_level(this: &Port, url: Option<&str>, limit: usize);
    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Port, input: &HtmlElement, limit: usize);
    #[wasm_bindgen(method)]
    pub fn download(this: &Port, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Port, text: &str);
    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Port, ms: u32);
}

/// Registers `<tile-fall>`. Calling it again, or where there is no DOM, does nothing.
#[wasm_bindgen]
pub fn define() {
    std::panic::set_hook(Box::new(|_| report_crash()));
    let create = |host: HtmlElement, root: ShadowRoot, port: Port| -> Result<JsValue, JsValue> {
        Ok(Controller(App::mount(El(host), root, port)?).into())
    };
    define_element(STYLE, Closure::<dyn Fn(_, _, _) -> _>::new(create).into_js_value());
}

/// One element's app. Every method takes `&self`, since a host's listener may call back in.
#[wasm_bindgen(private, skip_typescript)]
pub struct Controller(Handle);

#[wasm_bindgen]
impl Controller {
    /// Reads the attributes. `memory` is what `close` gave when the element last left the page.
    pub fn configure(&self, new_game: bool, memory: Option<String>) -> Result<(), Error> {
        self.0.enter(|app| app.configure(new_game, memory))
    }

    /// Lets go of the page, and returns what the saves alone would not bring back.
    pub fn close(&self) -> Result<String, Error> {
        self.0.enter(App::close)
    }

    #[wasm_bindgen(js_name = isSettled)]
    pub fn is_settled(&self) -> bool {
        self.0.read(App::is_settled).unwrap_or(false)
    }

    pub fn state(&self) -> Result<JsValue, Error> {
        self.0.read(|app| plain(&summary::state(app.game())))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Result<JsValue, Error> {
        self.0.read(|app| arguments::legal_moves(app.game().position()))
    }

    pub fn replay(&self) -> Result<String, Error> {
        self.0.read(|app| replay::write(app.game()))
    }

    pub fn swap(&self, a: &JsValue, b: &JsValue) -> Result<JsValue, Error> {
        self.0.enter(|app| Ok(app.play_for_host(arguments::swap(app.game().position(), a, b)?)))?
    }

    pub fn boost(&self, name: &JsValue, cells: Vec<JsValue>) -> Result<JsValue, Error> {
        self.0.enter(|app| {
            Ok(app.play_for_host(arguments::boost(app.game().position(), name, &cells)?))
        })?
    }

    pub fn restart(&self) -> Result<(), Error> {
        self.0.enter(App::restart)
    }

    #[wasm_bindgen(js_name = loadLevel)]
    pub fn load_level(&self, text: &JsValue) -> Result<(), Error> {
        let level = level::read(&arguments::text("level", text)?)?;
        self.0.enter(|app| app.load_level(level))
    }

    /// `hash` has had its percent signs decoded.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, hash: &str) -> Result<(), Error> {
        self.0.enter(|app| app.open_link(hash))
    }

    /// The answer to `fetchLevel`: the file, or why there is none.
    pub fn fetched(&self, file: &[u8], failure: Option<String>) -> Result<(), Error> {
        self.0.enter(|app| app.fetched(failure.map_or(Ok(file), Err)))
    }

    /// The answer to `readFile`.
    #[wasm_bindgen(js_name = fileRead)]
    pub fn file_read(&self, file: &[u8]) -> Result<(), Error> {
        self.0.enter(|app| app.import(file))
    }

    /// The answer to `copy`, if it worked.
    pub fn copied(&self) -> Result<(), Error> {
        self.0.enter(App::copied)
    }
}
