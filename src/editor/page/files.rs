//! Levels on their way in and out.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlInputElement, Url};

use super::view::Tone;
use super::{App, enter};
use crate::layers::content::campaign;
use crate::layers::editor::{Draft, share};
use crate::layers::engine::Level;
use crate::layers::format::{Error, level};
use crate::layers::web::dom::{self, El};

/// The address of the game, which is the folder above the editor's.
pub fn site() -> String {
    let here = dom::window().location().href().unwrap_or_default();
    Url::new_with_base("../", &here).map(|url| url.href()).unwrap_or_default()
}

/// Calls `then` with what a promise gives, or with `None` if it fails.
fn settle(promise: &js_sys::Promise, then: impl Fn(&mut App, Option<JsValue>) + Clone + 'static) {
    let otherwise = then.clone();
    let kept = Closure::once(move |value| enter(|app| then(app, Some(value))));
    let broken = Closure::once(move |_| enter(|app| otherwise(app, None)));
    let _ = promise.then2(&kept, &broken);
    kept.forget();
    broken.forget();
}

impl App {
    /// Puts another level in the draft's place, as a step that can be undone.
    pub(super) fn open(&mut self, draft: Draft) {
        self.view.dialogs.close();
        if &draft != self.draft() {
            self.record(draft, None);
            self.tell(Tone::News, self.look.language.text("editor.opened"));
        }
    }

    fn refuse_to_open(&mut self, cause: &str, text: Option<String>) {
        let words = self.look.language.fill("editor.not-opened", &[&cause]);
        self.view.dialogs.show_open(Some(&words), text.is_some());
        self.refused = text;
    }

    fn open_level(&mut self, level: Result<Level, Error>) {
        match level {
            Ok(level) => self.open(Draft::of(&level)),
            Err(error) => self.refuse_to_open(&error.say(self.look.language), None),
        }
    }

    pub(super) fn open_stage(&mut self) {
        if let Some(stage) = campaign::stage(self.view.dialogs.stage()) {
            self.open_level(stage.level());
        }
    }

    pub(super) fn open_link(&mut self, typed: &str) {
        // Left as it is, a stray percent sign is named by the reader.
        let decoded = js_sys::decode_uri_component(typed).map_or(typed.to_owned(), String::from);
        self.open_level(share::read_link(&decoded));
    }

    /// Opens a link in the page's own address, and takes it out, so that a reload keeps the draft.
    pub(super) fn follow_address(&mut self) {
        let (window, location) = (dom::window(), dom::window().location());
        let hash = location.hash().unwrap_or_default();
        if hash.starts_with("#level") || hash.starts_with("#replay") {
            self.open_link(&hash);
            let address = location.href().unwrap_or_default();
            let bare = address.split('#').next();
            let _ =
                window.history().map(|all| all.replace_state_with_url(&JsValue::NULL, "", bare));
        }
    }

    pub(super) fn open_chosen_file(&mut self, control: &El) {
        let input = control.0.unchecked_ref::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            self.open_file(&file);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    }

    pub(super) fn open_file(&mut self, file: &File) {
        if let Err(error) = level::check_size(file.size() as usize) {
            return self.open_level(Err(error.unplaced()));
        }
        settle(&file.array_buffer(), |app, buffer| match buffer {
            Some(buffer) => app.open_bytes(&Uint8Array::new(&buffer).to_vec()),
            None => app.refuse_to_open(app.look.language.text("editor.file-unread"), None),
        });
    }

    fn open_bytes(&mut self, bytes: &[u8]) {
        let language = self.look.language;
        let text = match level::decode(bytes) {
            Ok(text) => text,
            Err(error) => return self.open_level(Err(error)),
        };
        let draft = self.draft().retyped(&text);
        match draft.playable() {
            _ if draft.text().trim().is_empty() => {
                self.refuse_to_open(language.text("editor.file-empty"), None)
            }
            Ok(_) => self.open(draft),
            Err(error) => {
                let mendable = level::check_size(text.len()).is_ok() && !text.contains('\0');
                self.refuse_to_open(&error.say(language), mendable.then_some(text))
            }
        }
    }

    pub(super) fn open_refused(&mut self) {
        if let Some(text) = self.refused.take() {
            self.open(self.draft().retyped(&text));
        }
    }

    /// The text as typed, with its comments, whether or not it can be played yet.
    pub(super) fn download(&self) {
        let blob = Blob::new_with_str_sequence(&Array::of1(&self.draft().text().into()));
        let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
            return;
        };
        let name = share::file_name(self.draft().level());
        El::new("a", "").attr("href", &address).attr("download", &name).0.click();
        let _ = Url::revoke_object_url(&address);
    }

    /// Where copying is refused, the text stays selected to be copied by hand.
    pub(super) fn copy(&self, id: &str) {
        let text = self.view.dialogs.select(id);
        let clipboard = dom::window().navigator().clipboard();
        if clipboard.is_undefined() {
            return self.view.dialogs.say_copied(false);
        }
        settle(&clipboard.write_text(&text), |app, done| {
            app.view.dialogs.say_copied(done.is_some())
        });
    }
}
