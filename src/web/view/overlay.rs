//! The dialog that lies over the game, and where the focus goes in it and after it.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::dialog;
use crate::layers::text::Language;
use crate::layers::ui::Way;
use crate::layers::ui::dialog::Dialog;
use crate::layers::web::dom::El;

const BUTTONS: &str = "button:enabled,a,input";
const CONTROLS: &str = "button:enabled,a,input,select,textarea:not([hidden]),[tabindex]";

/// The methods that take a dialog away return it for the caller to remove, since removing what has
/// the focus runs the page's listeners.
pub struct Overlay {
    pub language: Language,
    parent: El,
    /// What a dialog covers.
    table: El,
    element: Option<El>,
    /// What had the focus before any dialog did.
    opener: Option<El>,
}

impl Overlay {
    pub fn new(parent: El, table: El) -> Self {
        Self { language: Language::default(), parent, table, element: None, opener: None }
    }

    pub fn open(&mut self, dialog: &Dialog, focused: Option<El>) -> Option<El> {
        let old = self.replace(dialog);
        if old.is_none() {
            self.opener = focused;
        }
        self.scroll_to_stop();
        old
    }

    pub fn redraw(&mut self, dialog: &Dialog) -> Option<El> {
        let scrolled = self.scroller().map_or(0, |it| it.0.scroll_top());
        let had_stops = self.find(".stop").is_some();
        let old = self.replace(dialog);
        self.element.as_ref()?.class("redrawn", true);
        self.scroller()?.0.set_scroll_top(scrolled);
        if !had_stops {
            self.scroll_to_stop();
        }
        old
    }

    /// A world's road without the next level is shown from its foot, where it starts.
    fn scroll_to_stop(&self) {
        let stop = self.find(".stop.primary").or_else(|| self.find(".trail .stop"));
        if let Some((stop, scroller)) = stop.zip(self.scroller()) {
            scroller.0.set_scroll_top((stop.measure().0.1 - scroller.measure().0.1) as i32);
        }
    }

    fn scroller(&self) -> Option<El> {
        self.find(".trail").or_else(|| self.find(".body"))
    }

    pub fn dismiss(&mut self) -> Option<El> {
        self.table.flag("inert", false).maybe("aria-hidden", None);
        self.element.take().inspect(|old| _ = old.flag("hidden", true))
    }

    pub fn main_control(&self) -> Option<El> {
        self.find(".primary")
            .or_else(|| self.find("select,button"))
            .or_else(|| Some(self.parent.clone()))
    }

    /// What stands for `control` in a dialog that has been drawn again.
    pub fn counterpart(&self, control: &El) -> Option<El> {
        let same = |name| self.find(&format!("[{name}=\"{}\"]", control.get(name)?));
        same("data-set").or_else(|| same("data-do")).or_else(|| self.main_control())
    }

    pub fn other_button(&self, way: Way, focused: Option<El>) -> Option<El> {
        self.other(BUTTONS, way, focused)
    }

    pub fn other_control(&self, way: Way, focused: Option<El>) -> Option<El> {
        self.other(CONTROLS, way, focused)
    }

    pub fn opener(&self) -> Option<El> {
        self.opener.clone().filter(|opener| opener.0.is_connected())
    }

    pub fn note(&self, words: &str) {
        if let Some((note, body)) = self.find(".note").zip(self.find(".body")) {
            note.text(words);
            body.0.set_scroll_top(i32::MAX / 2);
        }
    }

    pub fn fill_bar(&self, percent: u8) {
        self.find(".progress").inspect(|bar| _ = bar.style_number("--fill", percent.into()));
    }

    pub fn show_to_copy(&self, text: &str) {
        if let Some(field) = self.find("[readonly]") {
            field.flag("hidden", false).text(text);
        }
    }

    pub fn pasted(&self) -> String {
        let field = self.find("textarea:not([readonly])");
        field
            .map(|field| field.0.unchecked_ref::<HtmlTextAreaElement>().value())
            .unwrap_or_default()
    }

    fn other(&self, selector: &str, way: Way, focused: Option<El>) -> Option<El> {
        let mut all = self.element.as_ref()?.find_all(selector);
        // A layout may leave a control out.
        all.retain(|control| control.measure().1 > 0.0);
        let from = all.iter().position(|control| Some(control) == focused.as_ref());
        all.get(way.among(all.len(), from)?).cloned()
    }

    fn replace(&mut self, dialog: &Dialog) -> Option<El> {
        let old = self.dismiss();
        self.element = Some(dialog::draw(&self.parent, dialog, self.language));
        // compat inert: where it does nothing, the backdrop stops the pointer, `aria-hidden`
        // a screen reader, and the controller the focus.
        self.table.flag("inert", true).state("aria-hidden", true);
        old
    }

    fn find(&self, selector: &str) -> Option<El> {
        self.element.as_ref()?.find(selector)
    }
}
