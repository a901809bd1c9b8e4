//! Everything around the board: the title bar, the counters, the tip line and the toolbar.

use std::cell::Cell;

use super::widgets::{self, GoalChip, bare_button, icon};
use crate::layers::engine::{Booster, Boosters, Position};
use crate::layers::text::{Language, show};
use crate::layers::web::dom::El;

const BAR_BUTTONS: [&str; 3] = ["menu", "sound", "pause"];
const TOOLS: [&str; 10] =
    ["hint", "hammer", "switch", "shuffle", "undo", "map", "rewind", "play", "step", "leave"];

/// A labelled number.
struct Counter {
    panel: El,
    label: El,
    value: El,
}

impl Counter {
    fn new(parent: &El, class: &str) -> Self {
        let panel = parent.add("div", &format!("panel {class}-panel"));
        let (label, value) =
            (panel.add("span", "label"), panel.add("span", &format!("value {class}")));
        value.attr("part", class);
        Self { panel, label, value }
    }

    fn show(&self, label: Option<&str>) {
        self.panel.flag("hidden", label.is_none());
        self.label.text(label.unwrap_or_default());
    }
}

/// What the HUD is to offer for one game.
pub struct Layout<'a> {
    pub language: Language,
    pub title: &'a str,
    pub timed: bool,
    /// The key of the middle counter's label, for a game without goals.
    pub aside: &'a str,
    /// The commands whose buttons are shown.
    pub commands: &'a [&'a str],
}

pub struct Hud {
    title: El,
    moves: Counter,
    clock: Counter,
    goals: Counter,
    aside: Counter,
    score: Counter,
    seconds: u32,
    meter: El,
    chips: Vec<GoalChip>,
    tip: El,
    buttons: Vec<(&'static str, El)>,
    /// What the boosters' buttons show.
    boosters: Cell<Option<Boosters>>,
    language: Language,
}

impl Hud {
    /// Builds the HUD in `parent`, with `stage` in its place in the reading order.
    pub fn new(parent: &El, stage: El) -> Self {
        let mut buttons = Vec::new();
        let bar = parent.add("div", "bar");
        let title = bar.add("div", "title");
        let hud = parent.add("div", "hud");
        hud.attr("part", "hud");
        let [moves, clock, goals, aside, score] =
            ["moves", "clock", "goals", "aside", "score"].map(|class| Counter::new(&hud, class));
        let meter = score.panel.add("span", "meter");
        meter.add("span", "fill");
        widgets::stars(&meter, 0);
        parent.adopt(stage);
        let tip = parent.add("p", "tip");
        let toolbar = parent.add("div", "toolbar");
        toolbar.attr("part", "toolbar");
        for (row, class, commands) in
            [(&bar, "round", &BAR_BUTTONS[..]), (&toolbar, "tool", &TOOLS)]
        {
            for &command in commands {
                let button = bare_button(row, class, command);
                icon(&button, command);
                button.add("span", "caption");
                buttons.push((command, button));
            }
        }
        let (seconds, chips, boosters, language) = Default::default();
        Self {
            title,
            moves,
            clock,
            goals,
            aside,
            score,
            seconds,
            meter,
            chips,
            tip,
            buttons,
            boosters,
            language,
        }
    }

    pub fn lay_out(&mut self, layout: &Layout, position: &Position) {
        let language = layout.language;
        self.language = language;
        self.title.text(layout.title).attr("title", layout.title);
        let has_goals = !position.goals().is_empty();
        self.moves.show((!layout.timed).then(|| language.text("hud.moves")));
        self.clock.show(layout.timed.then(|| language.text("hud.time")));
        self.goals.show(has_goals.then(|| language.text("hud.goals")));
        self.aside.show((!has_goals).then(|| language.text(layout.aside)));
        self.score.show(Some(language.text("hud.score")));
        self.meter.flag("hidden", position.star_marks().is_none() || !has_goals);

        self.goals
            .value
            .text("")
            .class("many", position.goals().len() > 2)
            .class("crowded", position.goals().len() > 4);
        self.chips.clear();
        for &goal in position.goals() {
            let chip = GoalChip::new(&self.goals.value, goal);
            let digits = show(&position.left(goal)).len().max(2);
            chip.element.style_number("--digits", digits as i32);
            self.chips.push(chip);
        }
        for (command, button) in &self.buttons {
            button.flag("hidden", !layout.commands.contains(command));
            let group = if Booster::named(command).is_some() { "booster" } else { "do" };
            self.caption(button, &language.named(group, command));
        }
        self.boosters.set(None);
        self.update(position);
    }

    /// Shows the counters of the position that is on the screen.
    pub fn update(&self, position: &Position) {
        self.score.value.number(position.score()).class("long", position.score() > 999_999);
        match position.moves_left() {
            Some(moves) => self.moves.value.number(moves.into()).class("low", moves <= 5),
            None => self.moves.value.text("∞").class("low", false),
        };
        self.chips.iter().for_each(|chip| chip.show(position, self.language));
        if let Some([second, third]) = position.star_marks() {
            let percent = |score: u64| (score.min(third) * 100 / third) as i32;
            self.meter
                .style_number("--fill", percent(position.score()))
                .style_number("--second", percent(second));
            let reached = [second, third].iter().filter(|&&mark| position.score() >= mark).count();
            self.meter.attr("data-marks", &show(&reached));
        }
        let boosters = position.boosters();
        if self.boosters.replace(Some(boosters)) != Some(boosters) {
            self.show_boosters(boosters);
        }
    }

    fn show_boosters(&self, boosters: Boosters) {
        for booster in Booster::ALL {
            let (count, name) = (boosters[booster], self.language.named("booster", booster.name()));
            let button = self.button(booster.name());
            button.attr("data-count", &show(&count)).state("aria-disabled", count == 0);
            button.attr("aria-label", &self.language.fill("booster.count", &[&count, &name]));
        }
    }

    /// Tells whether that changed what the clock shows.
    pub fn set_clock(&mut self, seconds: u32) -> bool {
        self.clock.value.number(seconds.into()).class("low", seconds <= 10);
        std::mem::replace(&mut self.seconds, seconds) != seconds
    }

    pub fn set_aside(&self, text: &str) {
        self.aside.value.text(text).class("long", text.len() > 6);
    }

    pub fn set_tip(&self, text: &str) {
        self.tip.text(text);
    }

    /// Gives a button the icon and the name of another command, as play becomes pause.
    pub fn turn_into(&self, command: &str, other: &str) {
        widgets::set_icon(self.button(command), other);
        self.caption(self.button(command), &self.language.named("do", other));
    }

    pub fn button(&self, command: &str) -> &El {
        &self.buttons.iter().find(|entry| entry.0 == command).unwrap_or(&self.buttons[0]).1
    }

    pub fn goal_chips(&self) -> &[GoalChip] {
        &self.chips
    }

    fn caption(&self, button: &El, name: &str) {
        widgets::name(button, name);
        if let Some(caption) = button.find(".caption") {
            caption.text(name);
        }
    }
}
