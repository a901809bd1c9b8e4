//! Everything around the board: the title bar, the counters, the tip line and the toolbar.

use super::widgets::{self, GoalChip, command_button};
use crate::layers::engine::{Booster, Goal, Position};
use crate::layers::text::{Language, show};
use crate::layers::ui::{Command, Hud, Look};
use crate::layers::web::dom::El;

const BAR: [Command; 3] = [Command::Menu, Command::Sound, Command::Pause];
/// The tools that follow the hint and the boosters.
const TOOLS: [Command; 10] = {
    use Command::{Back, Forward, Leave, Map, Play, Review, Rewind, Step, Try, Undo};
    [Undo, Map, Rewind, Play, Step, Back, Forward, Try, Review, Leave]
};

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

pub struct HudView {
    table: El,
    board: El,
    title: El,
    moves: Counter,
    clock: Counter,
    goals: Counter,
    aside: Counter,
    score: Counter,
    meter: El,
    chips: Vec<GoalChip>,
    tip: El,
    buttons: Vec<(Command, El)>,
    /// What is on the screen. Most inputs change none of it.
    drawn: Option<(Hud, Position, Look)>,
}

impl HudView {
    /// Builds the HUD in `table`, with `stage` in its place in the reading order.
    pub fn new(table: &El, stage: El, board: El) -> Self {
        let bar = table.add("div", "bar");
        let title = bar.add("div", "title");
        let hud = table.add("div", "hud");
        hud.attr("part", "hud");
        let [moves, clock, goals, aside, score] =
            ["moves", "clock", "goals", "aside", "score"].map(|class| Counter::new(&hud, class));
        let meter = score.panel.add("span", "meter");
        meter.add("span", "fill");
        widgets::stars(&meter, 0);
        table.adopt(stage);
        let tip = table.add("p", "tip");
        let toolbar = table.add("div", "toolbar");
        toolbar.attr("part", "toolbar");
        let tools = [&[Command::Hint][..], &Booster::TOOLS.map(Command::Boost), &TOOLS].concat();
        let mut buttons = Vec::new();
        for (row, class, commands) in [(&bar, "round", &BAR[..]), (&toolbar, "tool", &tools)] {
            for &command in commands {
                let button = command_button(row, class, command);
                widgets::icon(&button, command.name());
                button.add("span", "caption");
                buttons.push((command, button));
            }
        }
        Self {
            table: table.clone(),
            board,
            title,
            moves,
            clock,
            goals,
            aside,
            score,
            meter,
            chips: Vec::new(),
            tip,
            buttons,
            drawn: None,
        }
    }

    /// Shows `hud`, with the counters of `position`. Tells whether anything was new.
    pub fn show(&mut self, hud: &Hud, position: &Position, look: Look) -> bool {
        let drawn = self.drawn.as_ref();
        let same_hud = drawn.is_some_and(|(old, counted, worn)| {
            (old, counted.boosters(), *worn) == (hud, position.boosters(), look)
        });
        if same_hud && drawn.is_some_and(|drawn| drawn.1 == *position) {
            return false;
        }
        if !same_hud {
            self.show_panels(hud, look.language);
            self.show_buttons(hud, position, look);
        }
        self.show_counters(position, look.language);
        self.drawn = Some((hud.clone(), position.clone(), look));
        true
    }

    pub fn goal_chip(&self, goal: Goal) -> Option<&El> {
        self.chips.iter().find(|chip| chip.goal == goal).map(|chip| &chip.element)
    }

    fn show_panels(&self, hud: &Hud, language: Language) {
        self.title.text(&hud.title).attr("title", &hud.title);
        self.moves.show(hud.seconds.is_none().then(|| language.text("hud.moves")));
        self.clock.show(hud.seconds.map(|_| language.text("hud.time")));
        self.goals.show(hud.aside.is_none().then(|| language.text("hud.goals")));
        self.aside.show(hud.aside.as_ref().map(|aside| aside.label));
        self.score.show(Some(language.text("hud.score")));
        if let Some(seconds) = hud.seconds {
            self.clock.value.number(seconds.into()).class("low", seconds <= 10);
        }
        if let Some(aside) = &hud.aside {
            self.aside.value.text(&aside.value).class("long", aside.value.len() > 6);
        }
        self.tip.text(&hud.tip);
        self.table.class("veiled", hud.veiled);
        self.board.class("aiming", hud.armed.is_some());
    }

    fn show_buttons(&self, hud: &Hud, position: &Position, look: Look) {
        for &(command, ref button) in &self.buttons {
            let shown =
                if command == Command::Play && hud.playing { Command::Pause } else { command };
            let label = shown.label(look.language);
            widgets::name(button.flag("hidden", !hud.buttons.contains(&command)), &label);
            button.find(".caption").inspect(|caption| _ = caption.text(&label));
            match command {
                Command::Play => widgets::set_icon(button, shown.name()),
                Command::Sound => {
                    button.state("aria-pressed", look.audible);
                    widgets::set_icon(button, if look.audible { "sound" } else { "muted" });
                }
                Command::Undo => _ = button.state("aria-disabled", !hud.can_undo),
                Command::Boost(booster) => {
                    let count = position.boosters()[booster];
                    let name = look.language.fill("booster.count", &[&count, &label]);
                    button.attr("data-count", &show(&count)).attr("aria-label", &name);
                    button.state("aria-disabled", count == 0);
                    if booster.cells_needed() > 0 {
                        button.state("aria-pressed", hud.armed == Some(booster));
                    }
                }
                _ => {}
            }
        }
    }

    fn show_counters(&mut self, position: &Position, language: Language) {
        self.score.value.number(position.score()).class("long", position.score() > 999_999);
        match position.moves_left() {
            Some(moves) => self.moves.value.number(moves.into()).class("low", moves <= 5),
            None => self.moves.value.text("∞").class("low", false),
        };
        let goals = position.goals();
        if !self.chips.iter().map(|chip| &chip.goal).eq(goals) {
            let row = self.goals.value.text("");
            row.class("many", goals.len() > 2).class("crowded", goals.len() > 4);
            let chip = |&goal| {
                let chip = GoalChip::new(row, goal);
                let digits = show(&position.left(goal)).len().max(2);
                chip.element.style_number("--digits", digits as i32);
                chip
            };
            self.chips = goals.iter().map(chip).collect();
        }
        self.chips.iter().for_each(|chip| chip.show(position, language));
        self.meter.flag("hidden", position.star_marks().is_none() || goals.is_empty());
        if let Some([second, third]) = position.star_marks() {
            let percent = |score: u64| (score.min(third) * 100 / third) as i32;
            self.meter
                .style_number("--fill", percent(position.score()))
                .style_number("--second", percent(second));
            let reached = [second, third].iter().filter(|&&mark| position.score() >= mark).count();
            self.meter.attr("data-marks", &show(&reached));
        }
    }
}
