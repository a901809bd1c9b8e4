//! The level's text, with its line numbers and its error.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::kit;
use crate::layers::editor::Draft;
use crate::layers::format::Place;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

pub struct Source {
    language: Language,
    sheet: El,
    numbers: El,
    area: El,
    problem: El,
    cause: El,
    revert: El,
}

impl Source {
    pub fn new(parent: &El, language: Language) -> Self {
        let card = kit::card(parent, "text", language);
        let sheet = card.add("div", "listing").add("div", "lines");
        let numbers = sheet.add("pre", "").attr("aria-hidden", "true").clone();
        let area = sheet.add("textarea", "");
        area.attr("id", "source").attr("aria-labelledby", "text-name").attr("wrap", "off");
        area.attr("spellcheck", "false").attr("autocapitalize", "off").attr("autocorrect", "off");
        area.attr("aria-describedby", "cause");
        // Below the text, it can come and go without moving the line that is being typed.
        let problem = card.add("div", "complaint");
        let cause = problem.add("p", "fault").attr("id", "cause").clone();
        let link = |command| {
            let button = widgets::bare_button(&problem, "wide", command);
            button.text(&language.named("editor.do", command)).clone()
        };
        link("locate");
        let revert = link("revert");
        Self { language, sheet, numbers, area, problem, cause, revert }
    }

    pub fn show(&self, draft: &Draft) {
        let (text, problem) = (draft.text(), draft.problem());
        kit::set_value(&self.area, text);
        let lines = text.split('\n').count();
        self.numbers.text(&(1..=lines).map(|line| format!("{line}\n")).collect::<String>());
        let line = place(draft).map(|place| place.line.to_string());
        self.sheet
            .maybe("data-line", line.as_deref())
            .style("--line-number", &line.unwrap_or_default());
        self.area.state("aria-invalid", problem.is_some());
        self.problem.flag("hidden", problem.is_none());
        self.cause
            .text(&problem.map(|problem| problem.error.say(self.language)).unwrap_or_default());
        self.revert.flag("hidden", draft.readable().is_ok());
    }

    /// Puts the caret where the error is.
    pub fn go_to_problem(&self, draft: &Draft) {
        let Some(Place { line, column }) = place(draft) else { return };
        let mut lines = draft.text().split_inclusive('\n');
        let above: String = lines.by_ref().take(line - 1).collect();
        let before = lines.next().unwrap_or_default().chars().take(column - 1);
        let caret = above.chars().chain(before).map(char::len_utf16).sum::<usize>() as u32;
        let _ =
            self.area.0.unchecked_ref::<HtmlTextAreaElement>().set_selection_range(caret, caret);
        let _ = self.area.0.focus();
    }
}

fn place(draft: &Draft) -> Option<Place> {
    draft.problem()?.error.place
}
