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
        "prove" => "M4 13l5 5L20 6",
        "more" => "M6 12h12M12 6v12",
        "less" => "M6 12h12",
        "blank" => "M4 4h16v16H4zM12 9v6M9 12h6",
        "file" => "M6 3h8l5 5v13H6zM14 3v5h5",
        "copy" => "M9 9h11v11H9zM5 15H4V4h11v1",
        "eraser" => "M14 4l7 7-9 9H7l-4-4zM9 10l6 6M12 20h9",
        "pen" => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
        "rectangle" => "M4 6h16v12H4z",
        "fill" => "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 16c-2 3-2 5 0 5s2-2 0-5z",
        "ideas" => "M10 6l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM18 2v6M15 5h6",
        "vary" => "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
        "earlier" => "M12 20V5M6 11l6-6 6 6",
        "later" => "M12 4v15M6 13l6 6 6-6",
        "remove" => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        "wall" => "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
        "portal" => "M3 17a9 4 0 1018 0 9 4 0 10-18 0M12 3v13M8 12l4 4 4-4",
        "belt" => "M2 5h20M2 19h20M6 9l3 3-3 3M14 9l3 3-3 3",
        "dispenser" => "M3 4h18l-6 8H9zM10 18a2 2 0 104 0 2 2 0 10-4 0",
        _ => return None,
    })
}

pub fn icon(parent: &El, name: &str) {
    let name = match name {
        "add" => "more",
        "duplicate" => "copy",
        "rate" => "test",
        "generate" => "ideas",
        "tune" | "tune-all" | "fewest" => "settings",
        "watch" | "solution" => "play",
        "edit" => "editor",
        "cancel" | "dismiss" | "unpack" => "close",
        "download" | "download-pack" => "import",
        _ => name,
    };
    widgets::icon(parent, name);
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

/// One of the buttons that share a command. It is empty.
pub fn choice(parent: &El, class: &str, command: &str, value: impl ToString) -> El {
    widgets::bare_button(parent, class, command).attr("data-value", &value.to_string()).clone()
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

/// Scrolls a list, and not the page, so that one of its items shows.
pub fn scroll_within(list: &El, item: &El) {
    let (top, height) = (item.0.offset_top(), item.0.offset_height());
    list.0.set_scroll_top(list.0.scroll_top().max(top + height - list.0.client_height()).min(top));
}

/// A share from 0 to 1, as people read it.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
