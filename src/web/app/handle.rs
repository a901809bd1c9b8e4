//! The one way into an app. Whatever runs the host page's code (an event, a change of focus, the
//! removal of what has the focus) waits in an outbox until the app is no longer borrowed.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::JsValue;

use super::App;
use crate::layers::format::Error;
use crate::layers::web::arguments::plain;
use crate::layers::web::dom::{El, Ring};

pub(super) enum Outgoing {
    /// An event's name, and its detail as JSON.
    Event(&'static str, String),
    Focus(El, Ring),
    Remove(El),
}

pub struct Handle(pub(super) Rc<RefCell<App>>);

impl Handle {
    pub fn read(&self, look: &dyn Fn(&App) -> JsValue) -> Result<JsValue, Error> {
        self.0.try_borrow().map(|app| look(&app)).map_err(|_| busy())
    }

    pub fn enter(
        &self,
        change: &mut dyn FnMut(&mut App) -> Result<JsValue, Error>,
    ) -> Result<JsValue, Error> {
        let mut result = None;
        self.run(&mut |app| result = Some(change(app)));
        result.ok_or_else(busy)?
    }

    /// Enters from a timer or a listener, unless the app has gone.
    pub(super) fn wake(app: &Weak<RefCell<App>>, change: &mut dyn FnMut(&mut App)) {
        if let Some(app) = app.upgrade() {
            Self(app).run(change);
        }
    }

    fn run(&self, change: &mut dyn FnMut(&mut App)) {
        let Ok(mut app) = self.0.try_borrow_mut() else { return };
        change(&mut app);
        app.tidy();
        let port = app.port.clone();
        drop(app);
        // One at a time, so that a listener that calls back in still sees them in order.
        let next = || {
            let outbox = &mut self.0.borrow_mut().outbox;
            (!outbox.is_empty()).then(|| outbox.remove(0))
        };
        while let Some(outgoing) = next() {
            match outgoing {
                Outgoing::Event(name, detail) => port.emit(name, plain(&detail)),
                Outgoing::Focus(element, ring) => element.focus(ring),
                Outgoing::Remove(element) => element.0.remove(),
            }
        }
        port.changed();
    }
}

impl App {
    pub(super) fn emit(&mut self, name: &'static str, detail: String) {
        self.outbox.push(Outgoing::Event(name, detail));
    }

    pub(super) fn focus(&mut self, element: El) {
        self.outbox.push(Outgoing::Focus(element, self.ring));
    }

    pub(super) fn remove(&mut self, element: El) {
        self.outbox.push(Outgoing::Remove(element));
    }
}

fn busy() -> Error {
    Error::new("busy", &[])
}
