//! The pack: its levels in a list, its curve and its own settings.

use std::rc::Rc;

use super::chart::{self, Column};
use super::kit;
use super::progress::Progress;
use crate::layers::editor::lab::{Curve, Findings, Task, grade};
use crate::layers::editor::{PackField, Project, Sheet};
use crate::layers::format::pack::value_in;
use crate::layers::text::Language;
use crate::layers::web::dom::El;

/// A level, and its win rate if that is known.
type Rated = (Rc<Sheet>, Option<f64>);

pub struct Shelf {
    language: Language,
    card: El,
    list: El,
    /// Each row, with what it shows.
    rows: Vec<(El, Option<Rated>)>,
    curve: El,
    progress: Progress,
    /// Each field with its row and its control.
    controls: Vec<(PackField, El, El)>,
    drawn: Option<(Project, u32)>,
}

impl Shelf {
    pub fn new(parent: &El, language: Language) -> Self {
        let card = kit::card(parent, "pack", language);
        let list = card.add("ol", "levels");
        let tools = card.add("div", "pack-tools");
        kit::button(&tools, "wide", "add", language);
        for command in ["duplicate", "earlier", "later", "remove"] {
            kit::round(&tools, command, &language.named("editor.do", command));
        }
        let body = card.add("div", "pack-body");
        let (curve, buttons) = (body.add("div", "details"), body.add("div", "pairs"));
        let rate = kit::button(&buttons, "wide", "rate", language);
        kit::button(&buttons, "wide", "tune-all", language);
        let progress = Progress::new(&body, &[Task::Rate, Task::TuneAll], &rate, language);
        kit::button(&body, "wide", "download-pack", language);
        let more = kit::folded(&body, "editor.pack-options", language);
        let control = |field: PackField| {
            let row = kit::row(&more, field.name(), &language.named("editor.field", field.name()));
            let input = kit::input(row.class("stacked", true), field.name());
            (field, row, input)
        };
        let controls = PackField::ALL.map(control).to_vec();
        kit::button(&more, "wide", "unpack", language);
        Self { language, card, list, rows: Vec::new(), curve, progress, controls, drawn: None }
    }

    /// Has the next [`show`](Self::show) put back what the controls held.
    pub fn forget(&mut self) {
        self.drawn = None;
    }

    pub fn show(&mut self, project: &Project, findings: &Findings) {
        self.progress.show(findings);
        let before = self.drawn.replace((project.clone(), findings.revision));
        if before == self.drawn {
            return;
        }
        self.card.class("single", !project.is_pack());
        self.show_list(project, &findings.curve);
        self.show_curve(project, &findings.curve);
        let (current, last) = (project.current(), project.sheets().len() - 1);
        for (command, is_idle) in
            [("earlier", current == 0), ("later", current == last), ("remove", last == 0)]
        {
            let button = self.card.find(&format!("[data-do={command}]"));
            button.inspect(|button| _ = button.state("aria-disabled", is_idle));
        }
        // News from the bots must not wipe out what is being typed.
        if before.is_none_or(|(before, _)| before != *project) {
            let has_chapter = !project.sheets()[current].chapter.is_empty();
            for (field, row, control) in &self.controls {
                row.flag("hidden", field.needs_chapter() && !has_chapter);
                kit::set_value(control, &field.get(project));
                kit::complain(control, "");
            }
            kit::scroll_within(&self.list, &self.rows[current].0);
        }
    }

    fn show_list(&mut self, project: &Project, curve: &Curve) {
        let sheets = project.sheets();
        self.rows.drain(sheets.len().min(self.rows.len())..).for_each(|(row, _)| row.0.remove());
        for place in self.rows.len()..sheets.len() {
            let row = self.list.add("li", "");
            row.add("span", "chapter-name");
            kit::choice(&row, "level", "level", place);
            self.rows.push((row, None));
        }
        for (place, (row, shown)) in self.rows.iter_mut().enumerate() {
            let (sheet, rate) = (&sheets[place], curve.rate(&sheets[place]));
            let Some((button, chapter)) = row.find("button").zip(row.find(".chapter-name")) else {
                continue;
            };
            button.maybe("aria-current", (place == project.current()).then_some("true"));
            if shown.replace((sheet.clone(), rate)) != *shown {
                chapter.text(&value_in(&sheet.chapter, "chapter"));
                describe(button.text(""), place, sheet, rate, self.language);
            }
        }
    }

    fn show_curve(&self, project: &Project, curve: &Curve) {
        let (language, sheets) = (self.language, project.sheets());
        self.curve.text("");
        if sheets.iter().all(|sheet| curve.rate(sheet).is_none()) {
            return;
        }
        let column = |(place, sheet): (usize, &Rc<Sheet>)| Column {
            share: curve.rate(sheet).unwrap_or(0.0),
            title: format!(
                "{}: {}",
                place + 1,
                curve.rate(sheet).map_or("?".to_owned(), kit::percent)
            ),
            is_marked: place == project.current(),
        };
        let (note, labels) =
            (language.text("editor.curve"), ["1".into(), String::new(), sheets.len().to_string()]);
        let columns =
            chart::columns(&self.curve, note, sheets.iter().enumerate().map(column), labels);
        for (column, sheet) in columns.iter().zip(sheets) {
            if let Some(target) = sheet.draft().level().target {
                column.class("aimed", true).style("--aim", &format!("{target}%"));
            }
        }
        self.curve.add("p", "aside").attr("aria-hidden", "true").text(note);
    }
}

fn describe(button: &El, place: usize, sheet: &Sheet, rate: Option<f64>, language: Language) {
    let title = &sheet.draft().level().title;
    button.add("span", "number").number(place as u64 + 1);
    button.add("span", "title").text(if title.is_empty() {
        language.text("editor.untitled")
    } else {
        title
    });
    let (grade, words) = match rate {
        _ if !sheet.is_sound() => ("brutal", language.text("editor.unsound").to_owned()),
        Some(rate) => (grade(rate), format!("{:.0}%", rate * 100.0)),
        None => return,
    };
    button.add("span", "grade").attr("data-grade", grade).text(&words);
}
