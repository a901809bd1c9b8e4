//! From DOM events to inputs.

use std::cell::RefCell;
use std::rc::Weak;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlSelectElement, KeyboardEvent, PointerEvent, UiEvent};

use super::{App, Handle, Surroundings};
use crate::layers::format::bundle;
use crate::layers::session::Setting;
use crate::layers::ui::{Choice, Command, Input, KeyPress, Phase, Pointer, Request, Target};
use crate::layers::web::dom::{self, El, Listeners};

pub fn listen(app: Weak<RefCell<App>>, root: &El, surroundings: &Surroundings) -> Listeners {
    let mut listeners = Listeners::new(move |event| {
        let Some(app) = app.upgrade() else { return };
        let input = app.try_borrow().ok().and_then(|app| app.input(&event));
        if input.is_some_and(|input| Handle(app).send(input).is_ok_and(|reply| reply.key_taken)) {
            event.prevent_default();
        }
    });
    listeners.listen(&root.0, &["pointerdown", "pointermove", "pointerup", "pointercancel"]);
    listeners.listen(&root.0, &["lostpointercapture", "click", "keydown", "change", "focusin"]);
    listeners.listen(&dom::document(), &["visibilitychange"]);
    listeners.listen(&dom::window(), &["focus", "pageshow", "storage"]);
    for query in [&surroundings.dark, &surroundings.reduced_motion].into_iter().flatten() {
        listeners.listen(query, &["change"]);
    }
    listeners
}

impl App {
    fn input(&self, event: &Event) -> Option<Input> {
        Some(match event.type_().as_str() {
            // What a host has put in a dialog is the host's to handle.
            "click" | "keydown" | "change" | "pointerdown" if self.is_the_hosts(event) => {
                return None;
            }
            "click" if El::hit(event, ".paste").is_some() => {
                Input::Import(self.view.overlay.pasted().into_bytes())
            }
            "click" => Input::Click {
                target: self.target(event),
                by_pointer: event.unchecked_ref::<UiEvent>().detail() > 0,
            },
            "keydown" => Input::Key(key_press(event.unchecked_ref())),
            "focusin" => El::hit(event, ".table").map(|_| Input::Focused(self.cell(event)))?,
            // A media query bubbles no event; a control does.
            "change" if event.bubbles() => self.changed(&El::hit(event, "select,input")?)?,
            "change" => Input::Host(Request::Restyle(self.surroundings.page())),
            "pointermove" if !self.controller.holds_tile() => return None,
            "visibilitychange" => Input::Visibility,
            "focus" | "pageshow" | "storage" => Input::Outdated,
            name => Input::Pointer(self.pointer(name, event.unchecked_ref())),
        })
    }

    fn is_the_hosts(&self, event: &Event) -> bool {
        let target = event.target().filter(|_| event.bubbles());
        target.is_some_and(|target| !self.view.root.0.contains(Some(target.unchecked_ref())))
    }

    fn cell(&self, event: &Event) -> Option<usize> {
        self.view.board.index_of(&El::hit(event, ".cell")?)
    }

    fn target(&self, event: &Event) -> Target {
        let command = || Command::read(&El::hit(event, "[data-do]")?.get("data-do")?);
        let cell = || self.cell(event).map(Target::Cell);
        command().map(Target::Button).or_else(cell).unwrap_or(Target::Other)
    }

    fn changed(&self, control: &El) -> Option<Input> {
        let Some(name) = control.get("data-set") else {
            // The file comes in as an input of its own, once it has been read.
            self.port.read_file(&control.0, bundle::MAX_BYTES);
            return None;
        };
        let setting = Setting::ALL.into_iter().find(|setting| setting.name() == name)?;
        let word = control.0.unchecked_ref::<HtmlSelectElement>().value();
        Some(Input::Chose(Choice::read(setting, &word)))
    }

    fn pointer(&self, name: &str, event: &PointerEvent) -> Pointer {
        let phase = match name {
            "pointerdown" => Phase::Down {
                board: El::hit(event, ".board").map(|_| self.view.board.projection()),
                main_button: event.button() == 0,
                sent_to: self.cell(event).filter(|_| event.width() == 0 && event.height() == 0),
            },
            "pointerup" => Phase::Up,
            // A mouse that moves with no button down was released where we could not see it.
            "pointermove" if event.buttons() != 0 => Phase::Move,
            _ => Phase::Lost,
        };
        let point = (f64::from(event.client_x()), f64::from(event.client_y()));
        Pointer { id: event.pointer_id(), point, phase }
    }
}

fn key_press(event: &KeyboardEvent) -> KeyPress {
    KeyPress {
        key: event.key(),
        code: event.code(),
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt_or_meta: event.alt_key() || event.meta_key(),
        repeat: event.repeat(),
        on_button: El::hit(event, "button").is_some(),
        on_field: event.target().is_some_and(|target| {
            target.unchecked_ref::<Element>().matches("select,textarea,.body").unwrap_or_default()
        }),
    }
}
