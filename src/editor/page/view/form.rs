//! The level's settings.

use super::details::Details;
use super::kit;
use crate::layers::editor::{Draft, Field, goals};
use crate::layers::engine::{Booster, Goal, RuleSet};
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

pub struct Form {
    language: Language,
    group: El,
    /// Each field with its row and its control.
    controls: Vec<(Field, El, El)>,
    /// The goals of the newest rules, which has all those of the others.
    goals: Vec<(Goal, El)>,
    no_goal: El,
    goal_fault: El,
    pub details: Details,
}

impl Form {
    pub fn new(parent: &El, language: Language) -> Self {
        let group = kit::card(parent, "level", language).add("fieldset", "");
        let mut controls = Vec::new();
        let mut add = |parent: &El, field: Field| {
            let row = kit::row(parent, field.name(), &field.label(language));
            controls.push((field, row.clone(), control(&row, field, language)));
            row
        };
        add(&group, Field::Title).class("stacked", true);
        let numbers = group.add("div", "pairs");
        for field in [Field::Rows, Field::Cols, Field::Moves, Field::Kinds] {
            add(&numbers, field).class("stacked", true);
        }

        group.add("h3", "").attr("id", "goals-name").text(language.text("hud.goals"));
        let choices = group.add("div", "goal-choices");
        choices.attr("role", "group").attr("aria-labelledby", "goals-name");
        let goals: Vec<_> = goals(RuleSet::Second)
            .into_iter()
            .map(|goal| (goal, goal_button(&choices, goal, language)))
            .collect();
        let (no_goal, goal_fault) = (group.add("p", "aside"), group.add("p", "fault"));
        choices.attr("aria-describedby", "goals-fault");
        goal_fault.attr("id", "goals-fault");
        for &(goal, _) in &goals {
            add(&group, Field::Count(goal));
        }

        let details = Details::new(&group, language);
        add(&group, Field::Target);

        group.add("h3", "").text(language.text("editor.stars"));
        let marks = group.add("div", "pairs");
        for nth in 0..2 {
            add(&marks, Field::Star(nth)).class("stacked", true);
        }

        let more = kit::folded(&group, "editor.more", language);
        add(&more, Field::Intro).class("stacked", true);
        let boosters = Booster::ALL.iter().copied().map(Field::Booster);
        for field in
            [Field::Rules, Field::Specials, Field::Refill, Field::Seed].into_iter().chain(boosters)
        {
            add(&more, field);
        }
        Self { language, group, controls, goals, no_goal, goal_fault, details }
    }

    /// The field whose control has this id.
    pub fn field(&self, id: &str) -> Option<Field> {
        self.controls.iter().map(|entry| entry.0).find(|field| field.name() == id)
    }

    pub fn show(&mut self, draft: &Draft, typed_in: Option<&El>) {
        let level = draft.level();
        self.group.flag("disabled", draft.readable().is_err());
        let cause = draft.problem().map(|problem| self.language.say(&problem.error.message));
        let (cause, blamed_field) = (cause.unwrap_or_default(), draft.blamed_field());
        for (field, row, control) in &self.controls {
            kit::complain(control, if blamed_field == Some(*field) { &cause } else { "" });
            if Some(control) != typed_in {
                kit::set_value(control, &field.get(level));
            }
            if control.get("role").is_some() {
                control
                    .maybe("aria-valuenow", field.number(level).map(|n| n.to_string()).as_deref());
            }
            row.flag("hidden", !field.applies_to(level));
        }
        self.details.show(level);
        let blamed = draft.problem().and_then(|problem| problem.goal).map(Goal::name);
        self.goal_fault.text(if blamed.is_some() && blamed_field.is_none() { &cause } else { "" });
        for (goal, button) in &self.goals {
            button.flag("hidden", goal.element().is_some_and(|it| !it.is_in(level.rule_set())));
            let goal = goal.name();
            button.state("aria-pressed", level.goals.iter().any(|set| set.name() == goal));
            button.class("blamed", blamed == Some(goal));
        }
        let no_goal = level.goals.is_empty();
        self.no_goal.text(if no_goal { self.language.text("editor.no-goal") } else { "" });
    }
}

fn goal_button(parent: &El, goal: Goal, language: Language) -> El {
    let button = widgets::bare_button(parent, "swatch", "goal");
    widgets::name(button.attr("data-value", goal.name()), &language.named("name", goal.name()));
    widgets::goal_piece(&button, goal).attr("aria-hidden", "true");
    button
}

fn control(row: &El, field: Field, language: Language) -> El {
    let select = |group: &str, values: &[&str]| {
        let choices = values.iter().map(|&value| (value.to_owned(), language.named(group, value)));
        kit::select(row, field.name(), choices)
    };
    let input = match field {
        Field::Rules => return select("editor.rules", &["2", "1"]),
        Field::Specials => return select("choice", &["on", "off"]),
        Field::Refill => {
            return select("editor.refill", &["uniform", "balanced", "calm", "weighted", "none"]);
        }
        Field::Title | Field::Intro | Field::Target | Field::Star(_) | Field::Seed => {
            kit::input(row, field.name())
        }
        _ => stepper(row, field, language),
    };
    let when_blank = match field {
        Field::Title => language.text("editor.untitled"),
        Field::Moves => "∞",
        Field::Count(Goal::All(_)) => language.text("editor.all"),
        Field::Star(_) | Field::Target => language.text("editor.no-mark"),
        Field::Seed => language.text("editor.any-seed"),
        _ => "",
    };
    input.maybe("placeholder", Some(when_blank).filter(|text| !text.is_empty()));
    input.maybe("inputmode", field.range().map(|_| "numeric"));
    input
}

/// An input between two buttons. The arrow keys do what they do, so they are no tab stops.
fn stepper(row: &El, field: Field, language: Language) -> El {
    let stepper = row.add("div", "stepper");
    let button = |command: &str| {
        let name = language.fill(&format!("editor.do.{command}"), &[&field.label(language)]);
        kit::round(&stepper, command, &name)
            .attr("data-value", field.name())
            .attr("tabindex", "-1");
    };
    button("less");
    let input = kit::input(&stepper, field.name());
    button("more");
    if let Some(range) = field.range() {
        input.attr("role", "spinbutton").attr("aria-valuemin", &range.start().to_string());
        input.attr("aria-valuemax", &range.end().to_string());
    }
    input
}
