//! The two dialogs: one for where a level comes from, and one for where it goes.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement};

use super::kit;
use crate::layers::content::campaign::{self, CHAPTER_LENGTH};
use crate::layers::editor::share;
use crate::layers::engine::Level;
use crate::layers::format::Error;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

type Write = fn(&str, &Level) -> String;

/// The texts that can be copied, by the id of their field.
const COPIES: [(&str, Write); 3] =
    [("link", share::link), ("frame", share::frame_snippet), ("element", share::element_snippet)];

pub struct Dialogs {
    language: Language,
    open: El,
    refusal: El,
    anyway: El,
    stage: El,
    address: El,
    share: El,
    unplayable: El,
    copies: El,
    copied: El,
    pack: El,
}

impl Dialogs {
    pub fn new(parent: &El, language: Language) -> Self {
        let (open, body) = dialog(parent, "open", language);
        let plain = |parent: &El, command| {
            let button = widgets::bare_button(parent, "wide", command);
            button.text(&language.named("editor.do", command)).clone()
        };
        let refusal = body.add("p", "fault").attr("role", "alert").clone();
        let anyway = plain(&body, "anyway");
        let starts = body.add("div", "pairs");
        kit::button(&starts, "wide", "blank", language);
        let chooser = starts.add("label", "wide");
        kit::label(&chooser, "file", language);
        chooser.add("input", "unseen").attr("type", "file").attr("id", "file");
        let row = line(&body, "stage", language);
        let stage = stages(&row, language);
        plain(&row, "campaign");
        let row = line(&body, "address", language);
        let address = kit::input(&row, "address");
        address.attr("placeholder", "https://…#level=…").attr("inputmode", "url");
        plain(&row, "link");
        body.add("p", "aside").text(language.text("editor.open-note"));

        let (share, body) = dialog(parent, "share", language);
        let unplayable = body.add("p", "fault");
        let copies = body.add("div", "copies");
        for (id, _) in COPIES {
            let row = line(&copies, id, language);
            kit::input(&row, id).flag("readonly", true);
            let class = if id == "link" { "wide primary" } else { "wide" };
            let button = kit::button(&row, class, "copy", language);
            button.attr("data-value", id).attr("aria-describedby", &format!("{id}-name"));
        }
        let copied = copies.add("p", "aside copied").attr("role", "status").clone();
        kit::button(&body, "wide", "download", language);
        let pack = body.add("div", "copies");
        let row = line(&pack, "pack-snippet", language);
        kit::input(&row, "pack-snippet").flag("readonly", true);
        let copy = kit::button(&row, "wide", "copy", language);
        copy.attr("data-value", "pack-snippet").attr("aria-describedby", "pack-snippet-name");
        kit::button(&pack, "wide", "download-pack", language);
        Self {
            language,
            open,
            refusal,
            anyway,
            stage,
            address,
            share,
            unplayable,
            copies,
            copied,
            pack,
        }
    }

    /// `refusal` says why the last try failed. With `mendable`, it can be opened all the same.
    pub fn show_open(&self, refusal: Option<&str>, mendable: bool) {
        native(&self.share).close();
        self.anyway.flag("hidden", !mendable);
        let _ = native(&self.open).show_modal();
        self.refusal.text(refusal.unwrap_or_default());
    }

    /// `snippet` is the HTML that plays the pack, if there is one.
    pub fn show_share(&self, playable: Result<&Level, Error>, site: &str, snippet: Option<String>) {
        let language = self.language;
        self.pack.flag("hidden", snippet.is_none());
        if let Some((field, snippet)) = self.pack.find("input").zip(snippet) {
            kit::set_value(&field, &snippet.replace('\n', " "));
        }
        self.copies.flag("hidden", playable.is_err());
        self.copied.text("");
        self.unplayable.text("");
        match playable {
            Ok(level) => {
                for (id, write) in COPIES {
                    // A one-line field would drop a line break, and leave nothing in its place.
                    let text = write(site, level).replace('\n', " ");
                    kit::by_id(id).inspect(|field| kit::set_value(field, &text));
                }
            }
            Err(error) => {
                self.unplayable.text(&language.fill("editor.not-shared", &[&error.say(language)]));
            }
        }
        let _ = native(&self.share).show_modal();
    }

    pub fn is_open(&self) -> bool {
        native(&self.open).open() || native(&self.share).open()
    }

    pub fn close(&self) {
        native(&self.open).close();
        native(&self.share).close();
        kit::set_value(&self.address, "");
    }

    /// The number of the campaign level that is chosen.
    pub fn stage(&self) -> usize {
        kit::value(&self.stage).parse().unwrap_or_default()
    }

    /// The link that was pasted.
    pub fn address(&self) -> String {
        kit::value(&self.address)
    }

    /// Selects the text of one of the [`COPIES`], and returns it.
    pub fn select(&self, id: &str) -> String {
        let Some(field) = kit::by_id(id) else { return String::new() };
        self.copied.text("");
        field.0.unchecked_ref::<HtmlInputElement>().select();
        kit::value(&field)
    }

    pub fn say_copied(&self, done: bool) {
        self.copied.text(self.language.text(if done {
            "notice.copied"
        } else {
            "editor.copy-by-hand"
        }));
    }
}

pub fn native(dialog: &El) -> &HtmlDialogElement {
    dialog.0.unchecked_ref()
}

/// Returns the dialog and its body.
pub fn dialog(parent: &El, name: &str, language: Language) -> (El, El) {
    let (dialog, id) = (parent.add("dialog", "sheet"), format!("{name}-title"));
    dialog.attr("aria-labelledby", &id).attr("closedby", "any");
    dialog.add("h2", "").attr("id", &id).text(&language.named("editor.dialog", name));
    kit::round(&dialog, "close", language.text("do.close"));
    let body = dialog.add("div", "content");
    (dialog, body)
}

/// A label, and under it the place for the control with this `id` and for its button.
fn line(parent: &El, id: &str, language: Language) -> El {
    let row = parent.add("div", "entry stacked");
    let label = row.add("label", "");
    label
        .attr("for", id)
        .attr("id", &format!("{id}-name"))
        .text(&language.named("editor.field", id));
    row.add("div", "joined")
}

fn stages(parent: &El, language: Language) -> El {
    let select = kit::select(parent, "stage", []);
    let all: Vec<_> = campaign::stages().collect();
    for (number, chapter) in (1..).zip(all.chunks(CHAPTER_LENGTH)) {
        let group = select.add("optgroup", "");
        group.attr("label", &language.named("chapter", &format!("{number}")));
        for stage in chapter {
            let name = language.fill("hud.titled", &[&stage.number, &stage.title(language)]);
            group.add("option", "").attr("value", &stage.number.to_string()).text(&name);
        }
    }
    select
}
