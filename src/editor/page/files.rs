//! Levels and packs on their way in and out.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlInputElement, Url};

use super::view::Tone;
use super::{App, enter};
use crate::layers::content::campaign;
use crate::layers::editor::{Draft, Project, share};
use crate::layers::engine::Level;
use crate::layers::format::{Error, level, pack};
use crate::layers::web::dom::{self, El};

/// The address of the game, which is the folder above the editor's.
fn site() -> String {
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

fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        El::new("a", "").attr("href", &address).attr("download", name).0.click();
        let _ = Url::revoke_object_url(&address);
    }
}

impl App {
    /// Puts another level in the draft's place, or in a pack after it, as a step that can be undone.
    pub(super) fn open(&mut self, draft: Draft) {
        self.view.dialogs.close();
        if self.history.project().is_pack() && *self.draft() != Draft::blank() {
            self.add_level(draft);
        } else if &draft != self.draft() {
            self.record(draft, None);
            self.say(Tone::News, "editor.opened");
        }
    }

    /// Puts a pack in the place of the whole project. One that `may_have_faults` is not checked.
    fn open_pack(&mut self, text: String, may_have_faults: bool) {
        let language = self.look.language;
        match Project::of_pack(&text) {
            Err(error) => self.refuse_to_open(&error.say(language), None),
            Ok(project) => match pack::read(&text).err().filter(|_| !may_have_faults) {
                Some(error) => self.refuse_to_open(&error.say(language), Some(text)),
                None => {
                    self.view.dialogs.close();
                    self.record_project(project);
                    self.say(Tone::News, "editor.opened");
                }
            },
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
        let (size, is_pack) = (file.size() as usize, file.name().to_lowercase().ends_with(".pack"));
        let fits = if is_pack { Project::check_size(size) } else { level::check_size(size) };
        // A pack may have been saved under any name.
        if let Some(error) = fits.err().filter(|_| Project::check_size(size).is_err()) {
            return self.open_level(Err(error.unplaced()));
        }
        settle(&file.array_buffer(), |app, buffer| match buffer {
            Some(buffer) => app.open_bytes(&Uint8Array::new(&buffer).to_vec()),
            None => app.refuse_to_open(app.look.language.text("editor.file-unread"), None),
        });
    }

    fn open_bytes(&mut self, bytes: &[u8]) {
        let language = self.look.language;
        if let Some(text) = pack::decode(bytes).ok().filter(|text| pack::is_pack(text)) {
            return self.open_pack(text, false);
        }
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
        match self.refused.take() {
            Some(text) if pack::is_pack(&text) => self.open_pack(text, true),
            Some(text) => self.open(self.draft().retyped(&text)),
            None => {}
        }
    }

    /// The text as typed, with its comments, whether or not it can be played yet.
    pub(super) fn download_level(&self) {
        download(&share::file_name(self.draft().level()), self.draft().text());
    }

    /// The same, with a warning if no page would play it.
    pub(super) fn download_pack(&mut self) {
        let (language, text) = (self.look.language, self.history.project().pack_text());
        download(&self.history.project().pack_file_name(), &text);
        if let Err(error) = pack::read(&text) {
            self.view.dialogs.close();
            self.tell(Tone::Error, &language.fill("editor.pack-faulty", &[&error.say(language)]));
        }
    }

    pub(super) fn share(&self) {
        let (site, project) = (site(), self.history.project());
        let snippet =
            project.is_pack().then(|| share::pack_snippet(&site, &project.pack_file_name()));
        self.view.dialogs.show_share(self.checked_level(), &site, snippet);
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
