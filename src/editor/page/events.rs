//! Every event of the page, handed to whatever deals with it.

use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::view::{kit, lab_option};
use super::{App, enter};
use crate::layers::editor::{Brush, Field, PackField, Run, stored};
use crate::layers::format::level;
use crate::layers::ui::shortcut;
use crate::layers::web::dom::{self, El, Listeners};

/// After this many milliseconds without a key, typing is a new step to undo.
const PAUSE_MS: f64 = 1000.0;

pub fn listen() -> Listeners {
    let mut listeners = Listeners::new(dispatch);
    let window = dom::window();
    listeners.listen(&window, &["click", "input", "change", "keydown", "focusin", "contextmenu"]);
    listeners.listen(&window, &["pointerdown", "pointermove", "pointerup", "pointercancel"]);
    listeners.listen(&window, &["dragover", "drop", "hashchange", "storage"]);
    if let Some(scheme) = super::look::dark_scheme() {
        listeners.listen(&scheme, &["change"]);
    }
    listeners
}

fn dispatch(event: Event) {
    let (name, pointer) = (event.type_(), event.unchecked_ref::<PointerEvent>());
    let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok()).map(El);
    let on_board =
        || event.target().is_some_and(is_element) && El::hit(&event, ".canvas .board").is_some();
    match (name.as_str(), target) {
        ("pointerdown", _) if on_board() => {
            finish_typing();
            enter(|app| app.press(pointer));
        }
        ("pointermove", _) if pointer.buttons() != 0 => enter(|app| app.drag(pointer)),
        ("pointerup" | "pointercancel", _) => enter(|app| app.release(pointer)),
        ("contextmenu", _) if on_board() => event.prevent_default(),
        ("click", _) if event.target().is_some_and(is_element) => {
            if El::hit(&event, "[data-do]").is_some() {
                finish_typing();
            }
            enter(|app| app.click(&event));
        }
        ("keydown", Some(target)) => enter(|app| app.key(event.unchecked_ref(), &target)),
        ("focusin", Some(target)) => enter(|app| app.follow_focus(&target)),
        ("input", Some(control)) => enter(|app| app.typed(control, event.time_stamp())),
        ("change", Some(control)) => enter(|app| app.committed(&control)),
        ("change", None) => enter(App::restyle),
        ("storage", _) => enter(App::follow_other_tabs),
        ("hashchange", _) => enter(App::follow_address),
        ("dragover" | "drop", _) => dropping(event.unchecked_ref()),
        _ => {}
    }
}

/// A number that is half typed counts before a stroke does, or a button that takes no focus.
fn finish_typing() {
    if let Some(typing) = kit::focused().filter(|focused| focused.get("inputmode").is_some()) {
        let _ = typing.0.blur();
    }
}

fn is_element(target: web_sys::EventTarget) -> bool {
    target.has_type::<web_sys::Element>()
}

/// A file may be dropped anywhere. Left to itself, the browser would leave the page for it.
fn dropping(event: &DragEvent) {
    let Some(carried) = event.data_transfer() else { return };
    if carried.types().includes(&"Files".into(), 0) {
        event.prevent_default();
        if let Some(file) = carried.files().and_then(|files| files.get(0)) {
            enter(|app| app.open_file(&file));
        }
    }
}

impl App {
    fn click(&mut self, event: &Event) {
        if let Some(button) = El::hit(event, "[data-do]") {
            let attribute = |name| button.get(name).unwrap_or_default();
            self.command(&attribute("data-do"), &attribute("data-value"));
        } else if event.unchecked_ref::<PointerEvent>().detail() == 0 {
            // Screen readers and voice control click without a pointer.
            let cell = El::hit(event, ".cell").and_then(|cell| self.view.easel.index_of(&cell));
            cell.into_iter().for_each(|cell| self.activate(cell));
        }
    }

    fn key(&mut self, event: &KeyboardEvent, target: &El) {
        let (key, command) = (event.key().to_lowercase(), event.ctrl_key() || event.meta_key());
        let letter = shortcut(&event.key(), &event.code(), event.shift_key());
        let taken = match key.as_str() {
            _ if event.alt_key() || event.is_composing() => false,
            "enter" if target.0.id() == "address" => {
                self.command("link", "");
                true
            }
            _ if command && matches!(letter, Some('z' | 'y')) && !self.view.has_dialog() => {
                let is_redo = letter == Some('y') || event.shift_key();
                self.command(if is_redo { "redo" } else { "undo" }, "");
                true
            }
            "arrowup" | "arrowdown"
                if self.field_of(target).is_some_and(|f| f.range().is_some()) =>
            {
                self.committed(target);
                self.command(if key == "arrowup" { "more" } else { "less" }, &target.0.id());
                true
            }
            _ => self.view.easel.index_of(target).is_some() && self.board_key(event),
        };
        if taken {
            event.prevent_default();
        }
    }

    fn field_of(&self, control: &El) -> Option<Field> {
        self.view.form.field(&control.0.id())
    }

    /// Texts count as they are typed. Numbers wait, since half of one is another number.
    fn typed(&mut self, control: El, time: f64) {
        if time - std::mem::replace(&mut self.last_typed, time) > PAUSE_MS {
            self.history.end_run();
        }
        let text = kit::value(&control);
        self.typed_in = Some(control.clone());
        match control.0.id().as_str() {
            "source" => {
                self.knows_text = true;
                match level::check_size(text.len()) {
                    Ok(()) => self.record(self.draft().retyped(&text), Some(Run::Typing("source"))),
                    Err(error) => self.refuse(&error),
                }
            }
            "title" => self.set_field(Field::Title, &control, Some(Run::Typing("title"))),
            "intro" => self.set_field(Field::Intro, &control, Some(Run::Typing("intro"))),
            _ => {}
        }
    }

    fn set_field(&mut self, field: Field, control: &El, run: Option<Run>) {
        let (value, language) = (kit::value(control), self.look.language);
        match self.draft().edited(|level| field.set(level, &value, language)) {
            Ok(draft) => self.record(draft, run),
            Err(error) => self.refuse_value(control, &error),
        }
    }

    fn committed(&mut self, control: &El) {
        let (id, value, language) = (control.0.id(), kit::value(control), self.look.language);
        if let Some(field) = self.field_of(control) {
            self.outdated = true;
            return self.set_field(field, control, None);
        }
        if let Some(detail) = self.view.form.details.detail(&id) {
            return match self.draft().edited(|level| detail.set(level, &value, language)) {
                Ok(draft) => self.record(draft, None),
                Err(error) => self.refuse_value(control, &error),
            };
        }
        if let Some(field) = PackField::ALL.into_iter().find(|field| field.name() == id) {
            self.view.shelf.forget();
            return match field.set(self.history.project(), &value) {
                Ok(project) => self.record_project(project),
                Err(error) => self.refuse_value(control, &error),
            };
        }
        match control.get("name").unwrap_or(id).as_str() {
            "brush" => {
                self.sketch = None;
                self.brush = Brush::named(&value, self.history.draft().level().rule_set())
                    .unwrap_or(self.brush)
            }
            "file" => self.open_chosen_file(control),
            "bot-seed" | "games" => match lab_option(control, language) {
                Ok(_) => kit::complain(control, ""),
                Err(error) => self.refuse_value(control, &error),
            },
            setting => self.choose(setting, &value),
        }
    }

    /// All tabs share one draft. What another tab did to it can be undone here.
    fn follow_other_tabs(&mut self) {
        let own = self.history.project().pack_text();
        if let Some(stored) =
            stored::load(&mut self.saves).filter(|it| it.project().pack_text() != own)
        {
            self.history.record_project(stored.project().clone(), Some(Run::Typing("elsewhere")));
            (self.outdated, self.sketch) = (true, None);
        }
        self.restyle();
    }
}
