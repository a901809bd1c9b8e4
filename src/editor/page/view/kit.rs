//! The parts that every panel is built from.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::layers::text::Language;
use crate::layers::web::dom::{self, El};
use crate::layers::web::view::widgets;

/// Strokes on a 24×24 grid, for the commands that the game has no icon for.
fn icon_path(name: &str) -> Option<&'static str> {
    Some(match name {
        "back" => "M15 5l-7 7 7 7",
        "redo" => "M16 4l4 4-4 4M20 8H10a6 6 0 000 12h6",
        "across" => "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
        "down" => "M3 12h18M7 8l5-5 5 5zM7 16l5 5 5-5z",
        "open" => "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
        "test" => "M5 20v-7M12 20V4M19 20V9",
        "more" => "M6 12h12M12 6v12",
        "less" => "M6 12h12",
        "blank" => "M4 4h16v16H4zM12 9v6M9 12h6",
        "file" => "M6 3h8l5 5v13H6zM14 3v5h5",
        "copy" => "M9 9h11v11H9zM5 15H4V4h11v1",
        "eraser" => "M14 4l7 7-9 9H7l-4-4zM9 10l6 6M12 20h9",
        _ => return None,
    })
}

pub fn icon(parent: &El, name: &str) {
    let borrowed = match name {
        "tune" => "settings",
        "edit" => "editor",
        "cancel" | "dismiss" => "close",
        "download" => "import",
        _ => name,
    };
    widgets::icon(parent, borrowed);
    if let Some((path, strokes)) = parent.find("path").zip(icon_path(name)) {
        path.attr("d", strokes);
    }
}

/// Gives a control the icon and the text of `command`, in place of what it held.
pub fn label(control: &El, command: &str, language: Language) {
    icon(control.text(""), command);
    control.add("span", "").text(&language.named("editor.do", command));
}

pub fn button(parent: &El, class: &str, command: &str, language: Language) -> El {
    let button = widgets::bare_button(parent, class, command);
    label(&button, command, language);
    button
}

/// A button that shows only an icon.
pub fn round(parent: &El, command: &str, name: &str) -> El {
    let button = widgets::bare_button(parent, "round", command);
    icon(&button, command);
    widgets::name(&button, name);
    button
}

/// A panel under the heading `editor.card.NAME`.
pub fn card(parent: &El, name: &str, language: Language) -> El {
    let (card, id) = (parent.add("section", &format!("card {name}-card")), format!("{name}-name"));
    card.attr("aria-labelledby", &id);
    card.add("h2", "").attr("id", &id).text(&language.named("editor.card", name));
    card
}

/// A part that stays closed until it is wanted.
pub fn folded(parent: &El, key: &str, language: Language) -> El {
    let details = parent.add("details", "");
    details.add("summary", "").text(language.text(key));
    details.add("div", "unfolded")
}

/// A row with a label for the control that will have this `id`.
pub fn row(parent: &El, id: &str, name: &str) -> El {
    let row = parent.add("div", "entry");
    row.add("label", "").attr("for", id).text(name);
    row
}

/// Puts what is wrong with a control below it, or with no words takes that away.
pub fn complain(control: &El, words: &str) {
    let Ok(Some(row)) = control.0.closest(".entry") else { return };
    let (row, id) = (El(row.unchecked_into()), format!("{}-fault", control.0.id()));
    row.find(".fault").unwrap_or_else(|| row.add("p", "fault")).attr("id", &id).text(words);
    let is_wrong = !words.is_empty();
    control.maybe("aria-invalid", is_wrong.then_some("true"));
    control.maybe("aria-describedby", is_wrong.then_some(&id));
}

pub fn input(parent: &El, id: &str) -> El {
    let input = parent.add("input", "");
    input.attr("id", id).attr("autocomplete", "off").attr("spellcheck", "false");
    input
}

/// A list of choices, each a value and its text.
pub fn select(parent: &El, id: &str, choices: impl IntoIterator<Item = (String, String)>) -> El {
    let select = parent.add("select", "");
    for (value, text) in choices {
        select.add("option", "").attr("value", &value).text(&text);
    }
    select.attr("id", id).clone()
}

/// What an input, a text area or a list holds. All three call it `value`.
pub fn value(control: &El) -> String {
    control.0.unchecked_ref::<HtmlInputElement>().value()
}

/// Leaves the caret alone if there is nothing to change.
pub fn set_value(control: &El, text: &str) {
    if value(control) != text {
        control.0.unchecked_ref::<HtmlInputElement>().set_value(text);
    }
}

pub fn by_id(id: &str) -> Option<El> {
    dom::document().get_element_by_id(id).map(|found| El(found.unchecked_into()))
}

pub fn focused() -> Option<El> {
    dom::document().active_element().map(|found| El(found.unchecked_into()))
}

pub fn has_focus(element: &El) -> bool {
    focused().is_some_and(|focused| element.0.contains(Some(&focused.0)))
}

/// Scrolls to an element, unless its top is well in view.
pub fn reveal(element: &El) {
    let height = dom::window().inner_height().ok().and_then(|height| height.as_f64());
    let top = element.0.get_bounding_client_rect().top();
    if !(0.0..height.unwrap_or_default() / 2.0).contains(&top) {
        element.0.scroll_into_view();
    }
}

/// A share from 0 to 1, as people read it.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
