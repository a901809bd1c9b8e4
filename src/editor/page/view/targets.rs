//! What Tune proposes, as buttons to choose from.

use super::{chart, kit};
use crate::layers::editor::lab::{Dial, Miss, Proposals, TARGETS};
use crate::layers::engine::Level;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

pub struct Targets {
    language: Language,
    element: El,
    advice: El,
    buttons: Vec<El>,
}

impl Targets {
    pub fn new(parent: &El, language: Language) -> Self {
        let element = parent.add("div", "targets");
        let advice = element.add("p", "aside").attr("role", "status").clone();
        let button = |nth| kit::choice(&element, "target", "take", nth);
        // One more is for the level's own target.
        let buttons = (0..=TARGETS.len()).map(button).collect();
        Self { language, element, advice, buttons }
    }

    pub fn show(&self, proposals: Option<&Proposals>, level: &Level) {
        self.element.flag("hidden", proposals.is_none());
        let Some(proposals) = proposals else { return };
        self.element.class("four", proposals.aims.len() > TARGETS.len());
        self.advice.text(&self.advice(proposals));
        for (nth, button) in self.buttons.iter().enumerate() {
            button.text("").flag("hidden", nth >= proposals.aims.len());
            button.maybe("aria-disabled", None);
            if nth < proposals.aims.len() {
                self.show_one(proposals, nth, level);
            }
        }
    }

    /// What to do with these proposals: choose one, or change the level to bring more into reach.
    fn advice(&self, proposals: &Proposals) -> String {
        let found = (0..proposals.aims.len()).filter(|&nth| proposals.aims[nth].2.is_some());
        let misses: Vec<_> = found.map(|nth| proposals.miss(nth)).collect();
        let is_too_short = misses.contains(&Some(Miss::TooShort));
        let sentences = [
            (misses.contains(&None), "editor.choose-target"),
            (is_too_short, "editor.too-short"),
            (proposals.has_short() && !is_too_short, "editor.few-moves"),
            (misses.contains(&Some(Miss::TooHard)), "editor.too-hard"),
        ];
        let apt = sentences.into_iter().filter(|&(is_apt, _)| is_apt);
        Vec::from_iter(apt.map(|(_, key)| self.language.text(key))).join(" ")
    }

    fn show_one(&self, proposals: &Proposals, nth: usize, level: &Level) {
        let (language, button) = (self.language, &self.buttons[nth]);
        let ((name, _, proposal), taken) = (&proposals.aims[nth], proposals.taken(nth, level));
        let line = |class, text: &str| _ = button.add("span", class).text(text);
        line("grade", &language.named("editor.grade", name));
        button.attr("data-grade", name).state("aria-disabled", taken.is_none());
        button.state("aria-pressed", taken.as_ref() == Some(level));
        let Some(proposal) = proposal else { return line("figure", "…") };
        let (moves, rate) = (proposal.moves, kit::percent(proposal.win_rate));
        let Some(taken) = taken else {
            let key = if moves == 1 { "editor.out-of-reach-in-one" } else { "editor.out-of-reach" };
            return line("", &language.fill(key, &[&rate, &moves]));
        };
        if proposals.dial == Dial::Moves {
            line("figure", &language.fill("editor.moves", &[&moves]));
        }
        for &goal in taken.goals.iter().filter(|_| proposals.dial != Dial::Moves) {
            if let Some(count) = goal.amount() {
                let figure = button.add("span", "figure mark");
                let piece = widgets::goal_piece(&figure, goal);
                piece.attr("role", "img").attr("aria-label", &language.named("name", goal.name()));
                figure.add("span", "").number(count);
            }
        }
        line("", &language.fill("editor.wins", &[&rate]));
        for (stars, &mark) in (2..).zip(taken.star_marks.iter().flatten()) {
            let line = button.add("span", "mark");
            chart::stars(&line, stars, language);
            line.add("span", "").number(mark);
        }
    }
}
