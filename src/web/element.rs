//! The seam between the element's class, in `element.js`, and the app behind it.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, HtmlElement, ShadowRoot};

use super::app::Handle;
use super::arguments::{self, plain};
use super::dom::El;
use super::view::STYLE;
use crate::layers::content::Pack;
use crate::layers::format::{Error, level, replay, summary, words};
use crate::layers::text::plural;
use crate::layers::ui::{Answer, Input, Request};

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
    #[wasm_bindgen(method, js_name = fetchFile)]
    pub fn fetch_file(this: &Port, answer: &str, url: Option<&str>, limit: usize);
    #[wasm_bindgen(method, js_name = ownSound)]
    pub fn own_sound(this: &Port, cue: &str) -> Option<AudioBuffer>;
    #[wasm_bindgen(method, js_name = setMusicVolume)]
    pub fn set_music_volume(this: &Port, percent: u8) -> bool;
    #[wasm_bindgen(method, js_name = wakeMusic)]
    pub fn wake_music(this: &Port);
    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Port, input: &HtmlElement, limit: usize);
    #[wasm_bindgen(method)]
    pub fn download(this: &Port, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Port, text: &str);
    #[wasm_bindgen(method)]
    pub fn share(this: &Port, text: &str);
    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Port, ms: u32);
}

/// Registers `<tile-fall>`. Calling it again, or where there is no DOM, does nothing.
#[wasm_bindgen]
pub fn define() {
    std::panic::set_hook(Box::new(|_| report_crash()));
    plural::set_rules(super::scripts::plural_form);
    let create = |host: HtmlElement, root: ShadowRoot, port: Port| -> Result<JsValue, JsValue> {
        Ok(Controller(Handle::mount(El(host), root, port)?).into())
    };
    define_element(STYLE, Closure::<dyn Fn(_, _, _) -> _>::new(create).into_js_value());
}

/// One element's app. It is only ever borrowed shared, since a host's listener may call back in.
#[wasm_bindgen(private, skip_typescript)]
pub struct Controller(Handle);

#[wasm_bindgen]
impl Controller {
    /// Every request from the class, by the name that `element.js` lists. One export for them
    /// all spares the download their glue.
    pub fn ask(&self, request: &str, a: &JsValue, b: &JsValue) -> Result<JsValue, Error> {
        let app = &self.0;
        let file = || a.unchecked_ref::<Uint8Array>().to_vec();
        let fetched = || b.as_string().map_or_else(|| Ok(file()), Err);
        let handed = |name| (!a.is_null() && !a.is_undefined()).then(|| arguments::text(name, a));
        let play = |action| Input::Host(Request::Play(action));
        let input = match request {
            "isSettled" => return Ok(app.controller().is_ok_and(|it| it.is_settled()).into()),
            "state" => return Ok(plain(&summary::state(app.controller()?.hosted_game()))),
            "legalMoves" => {
                return Ok(arguments::legal_moves(app.controller()?.hosted_game().position()));
            }
            "legalFires" => {
                return Ok(arguments::legal_fires(app.controller()?.hosted_game().position()));
            }
            "replay" => return Ok(replay::write(app.controller()?.hosted_game()).into()),
            "isPaused" => return Ok(app.controller()?.is_paused().into()),
            "progress" => return Ok(plain(&app.controller()?.progress())),
            "swap" => play(arguments::swap(app.controller()?.hosted_game().position(), a, b)?),
            "fire" => play(arguments::fire(app.controller()?.hosted_game().position(), a)?),
            "boost" => play(arguments::boost(app.controller()?.hosted_game().position(), a, b)?),
            "close" => Input::Host(Request::Close),
            "start" => Input::Host(Request::Start(app.page()?, a.as_string())),
            "restyle" => Input::Host(Request::Restyle(app.page()?)),
            "restart" => Input::Host(Request::Restart),
            "loadLevel" => {
                let level = level::read(&arguments::text("level", a)?)?;
                Input::Host(Request::LoadLevel(Box::new(level)))
            }
            "openLink" => Input::Host(Request::OpenLink(arguments::shown(a))),
            "closeDialog" => Input::Host(Request::CloseDialog),
            "handPack" => {
                let pack = handed("pack").map(|text| Pack::read(&text?)).transpose()?;
                Input::Host(Request::HandPack(pack))
            }
            "handWords" => {
                let words = handed("words").map(|text| words::read(&text?)).transpose()?;
                Input::Host(Request::HandWords(words))
            }
            "allow" => Input::Host(Request::Allow(arguments::seed(a)?)),
            "pause" => Input::Host(Request::Pause),
            "resume" => Input::Host(Request::Resume),
            "exportSave" => Input::Host(Request::Export),
            "importSave" => Input::Host(Request::Import(arguments::text("save", a)?.into_bytes())),
            "fetched" => Input::Fetched(fetched()),
            "wordsFetched" => Input::WordsFetched(fetched()),
            "fileRead" => Input::Import(file()),
            "copied" => Input::Copied,
            _ => return Ok(JsValue::UNDEFINED),
        };
        Ok(match app.send(input)?.answer {
            Some(Answer::Turn(outcome)) => {
                plain(&summary::turn(outcome.as_ref().map_err(|&why| why)))
            }
            Some(Answer::Memory(text) | Answer::Saves(text)) => text.into(),
            Some(Answer::Refused(error)) => return Err(error),
            None => JsValue::UNDEFINED,
        })
    }
}
