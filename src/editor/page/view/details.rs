//! The form's rows for the numbers on a level's lines.

use super::{kit, palette};
use crate::layers::editor::Detail;
use crate::layers::engine::{Feature, Level};
use crate::layers::text::Language;
use crate::layers::web::dom::El;

pub struct Details {
    language: Language,
    element: El,
    /// The headings that the rows were made under. They stay while only values change.
    headings: Vec<String>,
    controls: Vec<(Detail, El)>,
}

impl Details {
    pub fn new(parent: &El, language: Language) -> Self {
        let element = parent.add("div", "line-details");
        Self { language, element, headings: Vec::new(), controls: Vec::new() }
    }

    /// The detail whose control has this id.
    pub fn detail(&self, id: &str) -> Option<Detail> {
        self.controls.iter().map(|entry| entry.0).find(|detail| detail.id() == id)
    }

    pub fn show(&mut self, level: &Level) {
        let (board, language) = (&level.board, self.language);
        let heading = |feature: &Feature| {
            let cells = Vec::from_iter(feature.points.iter().map(|&it| board.grid().cell_name(it)));
            format!("{} {}", palette::element_name(feature.element, language), cells.join("–"))
        };
        let headings: Vec<_> = board.features().iter().map(heading).collect();
        if headings != self.headings {
            self.headings = headings;
            self.build(level);
        }
        for (detail, control) in &self.controls {
            let value = detail.get(level);
            kit::complain(control, "");
            kit::set_value(control, &value);
            // The text can name a piece that no brush paints, such as a timer of nine moves.
            if kit::value(control) != value {
                control.add("option", "").text(&value);
                kit::set_value(control, &value);
            }
        }
    }

    fn build(&mut self, level: &Level) {
        let language = self.language;
        self.element.text("");
        self.controls.clear();
        for details in Detail::all(level).chunk_by(|a, b| a.feature == b.feature) {
            let group = self.element.add("fieldset", "");
            group.add("legend", "").text(self.headings[details[0].feature].trim());
            for &detail in details {
                let (id, choices) = (detail.id(), detail.choices());
                let row = kit::row(&group, &id, &language.named("editor.detail", detail.name()));
                let named =
                    choices.iter().map(|&it| (it.name(), palette::describe(it, language).0));
                let control = match choices.is_empty() {
                    true => kit::input(&row, &id).attr("inputmode", "numeric").clone(),
                    false => kit::select(&row, &id, named),
                };
                self.controls.push((detail, control));
            }
        }
    }
}
