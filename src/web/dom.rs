//! A thin, infallible handle on DOM elements. Text only ever goes in as text.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Event, EventTarget, FocusOptions, HtmlElement, ShadowRootInit, ShadowRootMode, Window,
};

use crate::layers::text::show;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

/// Milliseconds on a steady clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn document() -> Document {
    sure(window().document())
}

/// What the browser cannot fail to give. If it does, a panic has every game say that it has
/// stopped, where an exception would leave this one frozen without a word.
pub fn sure<T>(given: Option<T>) -> T {
    given.expect("the browser refused a call")
}

/// The calls behind these methods fail only on malformed names, and all names are literals.
#[derive(Clone, PartialEq)]
pub struct El(pub HtmlElement);

impl El {
    pub fn new(tag: &str, class: &str) -> Self {
        let element = Self(sure(document().create_element(tag).ok()).unchecked_into());
        element.maybe("class", (!class.is_empty()).then_some(class));
        element
    }

    /// The nearest element at or above an event's target that matches `selector`.
    pub fn hit(event: &Event, selector: &str) -> Option<Self> {
        let target: HtmlElement = event.target()?.unchecked_into();
        target.closest(selector).ok()?.map(|found| Self(found.unchecked_into()))
    }

    /// Appends a new child, and returns it.
    pub fn add(&self, tag: &str, class: &str) -> Self {
        self.adopt(Self::new(tag, class))
    }

    pub fn add_svg(&self, tag: &str) -> Self {
        let created = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag);
        self.adopt(Self(sure(created.ok()).unchecked_into()))
    }

    /// Attaches a shadow root, which is good for adding and finding children only.
    pub fn shadow(&self) -> Self {
        let open = ShadowRootInit::new(ShadowRootMode::Open);
        Self(sure(self.0.attach_shadow(&open).ok()).unchecked_into())
    }

    /// A new element like this one, with children like its own.
    pub fn copy(&self) -> Self {
        Self(sure(self.0.clone_node_with_deep(true).ok()).unchecked_into())
    }

    pub fn adopt(&self, child: Self) -> Self {
        let _ = self.0.append_child(&child.0);
        child
    }

    pub fn find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(|found| Self(found.unchecked_into()))
    }

    pub fn find_all(&self, selector: &str) -> Vec<Self> {
        let found = sure(self.0.query_selector_all(selector).ok());
        (0..).map_while(|nth| found.get(nth)).map(|node| Self(node.unchecked_into())).collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    pub fn attr(&self, name: &str, value: &str) -> &Self {
        self.maybe(name, Some(value))
    }

    /// Sets an attribute, or removes it.
    pub fn maybe(&self, name: &str, value: Option<&str>) -> &Self {
        let _ = match value {
            Some(value) => self.0.set_attribute(name, value),
            None => self.0.remove_attribute(name),
        };
        self
    }

    /// Sets or removes an attribute that has no value.
    pub fn flag(&self, name: &str, on: bool) -> &Self {
        self.maybe(name, on.then_some(""))
    }

    /// Sets an ARIA state.
    pub fn state(&self, name: &str, on: bool) -> &Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn class(&self, name: &str, on: bool) -> &Self {
        let _ = self.0.class_list().toggle_with_force(name, on);
        self
    }

    /// Goes through the CSSOM, which a strict content security policy allows. An empty value
    /// removes the property.
    pub fn style(&self, name: &str, value: &str) -> &Self {
        let _ = self.0.style().set_property(name, value);
        self
    }

    pub fn style_number(&self, name: &str, value: i32) -> &Self {
        self.style(name, &show(&value))
    }

    /// Replaces all children with `text`, unless that is what it says already.
    pub fn text(&self, text: &str) -> &Self {
        if text.is_empty() || self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    pub fn number(&self, value: u64) -> &Self {
        self.text(&show(&value))
    }

    /// Its centre and its width, in pixels on the screen.
    pub fn measure(&self) -> ((f64, f64), f64) {
        let rect = self.0.get_bounding_client_rect();
        ((rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0), rect.width())
    }

    /// Makes the browser take in the styles set so far, so that a transition starts from them.
    pub fn reflow(&self) {
        self.0.offset_width();
    }

    /// Runs the page's own listeners, so nothing may be borrowed when this is called.
    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.0.focus_with_options(&options);
    }
}

/// One handler on any number of events. Dropping it takes it off them all.
pub struct Listeners {
    handler: Closure<dyn Fn(Event)>,
    attached: Vec<(EventTarget, &'static str)>,
}

impl Listeners {
    pub fn new(handler: impl Fn(Event) + 'static) -> Self {
        Self { handler: Closure::new(handler), attached: Vec::new() }
    }

    pub fn listen(&mut self, target: &EventTarget, events: &[&'static str]) {
        for &event in events {
            let _ = target
                .add_event_listener_with_callback(event, self.handler.as_ref().unchecked_ref());
            self.attached.push((target.clone(), event));
        }
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, event) in &self.attached {
            let _ = target
                .remove_event_listener_with_callback(event, self.handler.as_ref().unchecked_ref());
        }
    }
}
