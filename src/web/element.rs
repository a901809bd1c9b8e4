//! The seam between the element's class, in `element.js`, and the app behind it.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShadowRoot};

use super::app::{App, Handle};
use super::arguments::{self, plain};
use super::dom::El;
use super::view::STYLE;
use crate::layers::format::{Error, level, replay, summary};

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

/// One element's app. It is only ever borrowed shared, since a host's listener may call back in.
#[wasm_bindgen(private, skip_typescript)]
pub struct Controller(Handle);

#[wasm_bindgen]
impl Controller {
    /// Every request from the class, by the name that `element.js` lists. One export in place of
    /// fourteen spares the download their glue.
    pub fn ask(&self, request: &str, a: &JsValue, b: &JsValue) -> Result<JsValue, Error> {
        match request {
            "isSettled" => Ok(self.0.read(&|app| app.is_settled().into()).unwrap_or_default()),
            "state" => self.0.read(&|app| plain(&summary::state(app.game()))),
            "legalMoves" => self.0.read(&|app| arguments::legal_moves(app.game().position())),
            "replay" => self.0.read(&|app| replay::write(app.game()).into()),
            _ => self.0.enter(&mut |app| change(app, request, a, b)),
        }
    }
}

fn change(app: &mut App, request: &str, a: &JsValue, b: &JsValue) -> Result<JsValue, Error> {
    let file = || a.unchecked_ref::<Uint8Array>().to_vec();
    match request {
        "swap" => return Ok(app.play_for_host(arguments::swap(app.game().position(), a, b)?)),
        "boost" => return Ok(app.play_for_host(arguments::boost(app.game().position(), a, b)?)),
        "close" => return Ok(app.close().into()),
        "start" => app.start(a.as_string()),
        "restyle" => app.reread_look(),
        "restart" => app.restart(),
        "loadLevel" => app.load_level(level::read(&arguments::text("level", a)?)?),
        "openLink" => app.open_link(&arguments::shown(a)),
        "fetched" => app.fetched(b.as_string().map_or(Ok(&file()), Err)),
        "fileRead" => app.import(&file()),
        "copied" => app.copied(),
        _ => {}
    }
    Ok(JsValue::UNDEFINED)
}
