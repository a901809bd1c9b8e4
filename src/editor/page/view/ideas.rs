//! The generator's dialog: what to ask for, and the levels that it offers.

use super::progress::Progress;
use super::{dialogs, kit, miniature, palette};
use crate::layers::editor::lab::{Findings, Offer, Task, Wish};
use crate::layers::engine::{Element, Level, RuleSet};
use crate::layers::format::{Error, level, options};
use crate::layers::generator::Order;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

const SIDES: [usize; 5] = [6, 7, 8, 9, 10];
const USUAL_TARGET: u8 = 60;

pub struct Ideas {
    language: Language,
    dialog: El,
    elements: Vec<(Element, El)>,
    /// The elements that are asked for, in the order in which they were chosen.
    wanted: Vec<Element>,
    size: El,
    aim: El,
    fault: El,
    progress: Progress,
    list: El,
    shown: Vec<Offer>,
}

impl Ideas {
    pub fn new(parent: &El, language: Language) -> Self {
        let (dialog, body) = dialogs::dialog(parent, "ideas", language);
        dialog.class("ideas", true);
        body.add("p", "aside").attr("id", "wishes-name").text(language.text("editor.wishes"));
        let choices = body.add("div", "goal-choices wishes");
        choices.attr("role", "group").attr("aria-labelledby", "wishes-name");
        let button = |element: Element| {
            let button = kit::choice(&choices, "swatch", "wish", element.name());
            widgets::name(
                button.state("aria-pressed", false),
                &palette::element_name(element, language),
            );
            palette::element_picture(&button, element);
            (element, button)
        };
        let elements = Order::choices(RuleSet::Second).map(button).collect();

        let numbers = body.add("div", "pairs");
        let row = |id| {
            kit::row(&numbers, id, &language.named("editor.field", id))
                .class("stacked", true)
                .clone()
        };
        let any = (String::new(), language.text("editor.any-size").to_owned());
        let sizes = SIDES.map(|side| (side.to_string(), format!("{side} × {side}")));
        let size = kit::select(&row("size"), "size", [any].into_iter().chain(sizes));
        let aim = kit::input(&row("aim"), "aim").attr("inputmode", "numeric").clone();
        let buttons = body.add("div", "pairs");
        let generate = kit::button(&buttons, "wide primary", "generate", language);
        kit::button(&buttons, "wide", "vary", language);
        let fault = body.add("p", "fault").attr("role", "alert").clone();
        let progress = Progress::new(&body, &[Task::Generate], &generate, language);
        let list = body.add("div", "offers").attr("aria-live", "polite").clone();
        Self {
            language,
            dialog,
            elements,
            wanted: Vec::new(),
            size,
            aim,
            fault,
            progress,
            list,
            shown: Vec::new(),
        }
    }

    /// Offers what the rules of `level` have, and starts from its target.
    pub fn open(&self, level: &Level) {
        for (element, button) in &self.elements {
            button.flag("hidden", !element.is_in(level.rule_set()));
        }
        if kit::value(&self.aim).is_empty() {
            kit::set_value(&self.aim, &level.target.unwrap_or(USUAL_TARGET).to_string());
        }
        let _ = dialogs::native(&self.dialog).show_modal();
    }

    pub fn close(&self) {
        dialogs::native(&self.dialog).close();
    }

    pub fn is_open(&self) -> bool {
        dialogs::native(&self.dialog).open()
    }

    pub fn toggle(&mut self, name: &str) {
        let Some((element, button)) = self.elements.iter().find(|it| it.0.name() == name) else {
            return;
        };
        let is_wanted = !self.wanted.contains(element);
        self.wanted.retain(|other| other != element);
        self.wanted.extend(is_wanted.then_some(element));
        button.state("aria-pressed", is_wanted);
    }

    /// The new level that the form describes, and its win rate.
    pub fn asked(&self, rule_set: RuleSet) -> Result<(Wish, f64), Error> {
        let typed = kit::value(&self.aim).replace(['%', '％'], "");
        let percent = options::number(self.language.text("editor.field.aim"), &typed, 1..=100)?;
        let wanted = self.wanted.iter().filter(|element| element.is_in(rule_set));
        let wish = Wish::New {
            is_rules_1: rule_set == RuleSet::First,
            size: kit::value(&self.size).parse().ok().map(|side| (side, side)),
            elements: wanted.map(|element| element.name().to_owned()).collect(),
        };
        Ok((wish, percent as f64 / 100.0))
    }

    pub fn complain(&self, words: &str) {
        self.fault.text(words);
    }

    pub fn show(&mut self, findings: &Findings) {
        self.progress.show(findings);
        if !findings.offers.starts_with(&self.shown) {
            self.list.text("");
            self.shown.clear();
        }
        for (nth, offer) in findings.offers.iter().enumerate().skip(self.shown.len()) {
            self.add(nth, offer);
            self.shown.push(offer.clone());
        }
    }

    fn add(&self, nth: usize, offer: &Offer) {
        let (language, Ok(level)) = (self.language, level::read(&offer.level)) else { return };
        let button = kit::choice(&self.list, "offer", "offer", nth);
        miniature::draw(&button, &level.board);
        let goals = button.add("span", "earnings");
        for &goal in &level.goals {
            let mark = goals.add("span", "mark");
            let piece = widgets::goal_piece(&mark.add("span", "swatch"), goal);
            piece.attr("role", "img").attr("aria-label", &language.named("name", goal.name()));
            goal.amount().inspect(|&count| _ = mark.add("span", "").number(count));
        }
        let moves = language.fill("editor.moves", &[&level.moves.unwrap_or(0)]);
        let wins = language.fill("editor.wins", &[&format!("{:.0}%", offer.win_rate * 100.0)]);
        button.add("span", "").text(&format!("{moves} · {wins}"));
        if !offer.hits {
            button.add("span", "fault").text(language.text("editor.offer-missed"));
        }
    }
}
