//! One element's running game: it hands the page's events to the controller as inputs, and carries
//! out the effects that come back. It decides nothing.

mod content;
mod effects;
mod events;
mod surroundings;

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use web_sys::ShadowRoot;

use super::arguments::plain;
use super::dom::{El, Listeners};
use super::element::Port;
use super::music::Band;
use super::storage::LocalStore;
use super::thinker::Thinker;
use super::view::View;
use crate::layers::format::Error;
use crate::layers::ui::{Answer, Controller, HostEvent, Input, Page, Timer};
use surroundings::Surroundings;

pub struct App {
    me: Weak<RefCell<App>>,
    controller: Controller,
    surroundings: Surroundings,
    view: View,
    port: Port,
    band: Band,
    /// Dropping it calls the coach off.
    thinker: Option<Thinker>,
    /// Dropping a timeout cancels it.
    timers: Vec<(Timer, Timeout)>,
    outbox: VecDeque<Outgoing>,
    _listeners: Listeners,
}

/// What runs the host page's code, which may call back in. It waits until the app is not borrowed.
enum Outgoing {
    Event(HostEvent),
    Focus(El),
    /// As `Focus`, and it is scrolled into view.
    Reveal(El),
    Remove(El),
}

/// What the one who brought an input is to do with its outcome.
#[derive(Default)]
pub struct Reply {
    pub answer: Option<Answer>,
    key_taken: bool,
}

/// Hands an input to an app, unless that has left the page.
fn send_to(app: &Weak<RefCell<App>>, input: Input) {
    _ = app.upgrade().map(|app| Handle(app).send(input));
}

/// The one way into an app.
pub struct Handle(Rc<RefCell<App>>);

impl Handle {
    /// Builds the empty views in `shadow`. Nothing is shown until the host asks for a start.
    pub fn mount(host: El, shadow: ShadowRoot, port: Port) -> Result<Self, Error> {
        let view = View::new(&shadow);
        let surroundings = Surroundings::new(host, shadow);
        let open_store = Box::new(|| Box::new(LocalStore::open()) as _);
        let controller = Controller::new(open_store, surroundings.now())?;
        Ok(Self(Rc::new_cyclic(|me| {
            let _listeners = events::listen(me.clone(), &view.root, &surroundings);
            let (me, timers, outbox) = (me.clone(), Vec::new(), VecDeque::new());
            RefCell::new(App {
                me,
                controller,
                surroundings,
                view,
                port,
                band: Band::default(),
                thinker: None,
                timers,
                outbox,
                _listeners,
            })
        })))
    }

    pub fn controller(&self) -> Result<Ref<'_, Controller>, Error> {
        let app = self.0.try_borrow().map_err(|_| busy())?;
        Ok(Ref::map(app, |app| &app.controller))
    }

    /// The attributes and the browser's preferences, as they are now.
    pub fn page(&self) -> Result<Page, Error> {
        Ok(self.0.try_borrow().map_err(|_| busy())?.surroundings.page())
    }

    pub fn send(&self, input: Input) -> Result<Reply, Error> {
        let mut app = self.0.try_borrow_mut().map_err(|_| busy())?;
        let (reply, port) = (app.update(input), app.port.clone());
        drop(app);
        // One at a time, so that a listener that calls back in still sees them in order.
        let next = || self.0.borrow_mut().outbox.pop_front();
        while let Some(outgoing) = next() {
            match outgoing {
                Outgoing::Event(event) => port.emit(event.name(), plain(&event.detail())),
                Outgoing::Focus(element) => element.focus(),
                Outgoing::Reveal(element) => _ = element.0.focus(),
                Outgoing::Remove(element) => element.0.remove(),
            }
        }
        port.changed();
        Ok(reply)
    }
}

fn busy() -> Error {
    Error::new("busy", &[])
}
