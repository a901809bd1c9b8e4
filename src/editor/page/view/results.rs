//! Test and Tune: their buttons, their progress, and what they found.

use super::progress::Progress;
use super::targets::Targets;
use super::{chart, kit, why};
use crate::layers::bot::Bot;
use crate::layers::editor::lab::{Dial, Effort, Figures, Findings, Task, Test};
use crate::layers::engine::Level;
use crate::layers::format::Error;
use crate::layers::format::options::{self, SEEDS};
use crate::layers::text::Language;
use crate::layers::web::dom::El;

const GAMES: [&str; 3] = ["100", "1000", "10000"];

/// The number in the control for the bots' games or for their seed.
pub fn lab_option(control: &El, language: Language) -> Result<u32, Error> {
    let name = language.named("editor.field", &control.0.id());
    options::number(&name, &kit::value(control), SEEDS).map(|number| number as u32)
}

pub struct Results {
    language: Language,
    card: El,
    intro: El,
    progress: Progress,
    targets: Targets,
    tested: El,
    verdict: El,
    stale: El,
    bots: Vec<El>,
    legend: El,
    why: El,
    details: El,
    dial: El,
    games: El,
    seed: El,
    /// What all but the progress was last drawn from.
    drawn: Option<(u32, Bot, Level)>,
}

impl Results {
    pub fn new(parent: &El, language: Language) -> Self {
        let card = kit::card(parent, "difficulty", language);
        let buttons = card.add("div", "pairs");
        let test = kit::button(&buttons, "wide", "test", language);
        kit::button(&buttons, "wide", "tune", language);
        let row = |parent: &El, id| kit::row(parent, id, &language.named("editor.field", id));
        let dials = ["moves", "goals"].map(|it| (it.to_owned(), language.named("editor.dial", it)));
        let dial = kit::select(&row(&card, "dial"), "dial", dials);
        let intro = card.add("p", "aside").text(language.text("editor.lab-intro")).clone();
        let progress = Progress::new(&card, &[Task::Test, Task::Tune], &test, language);
        let targets = Targets::new(&card, language);

        let tested = card.add("div", "tested");
        let verdict = tested.add("p", "verdict").attr("role", "status").clone();
        let stale = tested.add("p", "stale").text(language.text("editor.stale")).clone();
        let bots =
            Bot::ALL.iter().map(|bot| kit::choice(&tested, "bot", "chart", bot.name())).collect();
        let legend = tested.add("p", "aside").text(language.text("editor.rates")).clone();
        let (details, why) = (tested.add("div", "details"), tested.add("div", "details why"));

        let more = kit::folded(&card, "editor.lab-options", language);
        let games = kit::select(&row(&more, "games"), "games", GAMES.map(|n| (n.into(), n.into())));
        let seed = kit::input(&row(&more, "bot-seed"), "bot-seed");
        kit::set_value(&games, GAMES[1]);
        kit::set_value(seed.attr("inputmode", "numeric"), "1");
        Self {
            language,
            card,
            intro,
            progress,
            targets,
            tested,
            verdict,
            stale,
            bots,
            legend,
            why,
            details,
            dial,
            games,
            seed,
            drawn: None,
        }
    }

    pub fn effort(&self) -> Result<Effort, Error> {
        let option = |control| lab_option(control, self.language);
        Ok(Effort { games: option(&self.games)?, seed: option(&self.seed)? })
    }

    pub fn dial(&self) -> Dial {
        if kit::value(&self.dial) == "goals" { Dial::Goals } else { Dial::Moves }
    }

    pub fn take_options(&self, from: &Self) {
        for (own, other) in
            [(&self.games, &from.games), (&self.seed, &from.seed), (&self.dial, &from.dial)]
        {
            kit::set_value(own, &kit::value(other));
        }
    }

    pub fn reveal(&self) {
        kit::reveal(&self.card);
    }

    pub fn show(&mut self, findings: &Findings, charted: Bot, level: &Level) {
        self.progress.show(findings);
        let before = self.drawn.replace((findings.revision, charted, level.clone()));
        if before == self.drawn {
            return;
        }
        let proposals = findings.proposals.as_ref().filter(|all| {
            all.hold_for(level) && all.aims.iter().any(|(.., proposal)| proposal.is_some())
        });
        let test = findings.test.as_ref().filter(|test| test.verdict().is_some());
        let is_running = matches!(findings.running(), Some(Task::Test | Task::Tune));
        self.intro.flag("hidden", proposals.is_some() || test.is_some() || is_running);
        self.targets.show(proposals, level);
        self.tested.flag("hidden", test.is_none());
        let Some(test) = test else { return self.bots.iter().for_each(|bot| _ = bot.text("")) };
        let is_stale = !test.describes(level);
        self.tested.class("outdated", is_stale);
        self.stale.flag("hidden", !is_stale);
        // A stroke changes none of the figures.
        if before.is_none_or(|(revision, bot, _)| (revision, bot) != (findings.revision, charted)) {
            self.show_test(test, charted);
        }
    }

    fn show_test(&self, test: &Test, charted: Bot) {
        let language = self.language;
        if self.verdict.get("data-grade").as_deref() != test.verdict() {
            self.verdict.text("").maybe("data-grade", test.verdict());
            if let Some(grade) = test.verdict() {
                self.verdict.add("b", "grade").text(&language.named("editor.grade", grade));
                self.verdict.add("span", "").text(&language.named("editor.verdict", grade));
            }
        }
        let figures = |bot| test.of(bot).map(|games| Figures::from(&games.tally));
        for (button, &bot) in self.bots.iter().zip(Bot::ALL) {
            button
                .text("")
                .state("aria-pressed", bot == charted)
                .flag("hidden", test.of(bot).is_none());
            figures(bot).inspect(|figures| self.show_bot(button, bot, figures, &test.level));
        }
        self.legend.flag("hidden", test.level.goals.is_empty());
        self.details.text("");
        figures(charted)
            .inspect(|it| chart::details(&self.details, charted, it, &test.level, language));
        let had_focus = kit::has_focus(&self.why);
        why::draw(self.why.text(""), test, language);
        self.why.find("button").filter(|_| had_focus).inspect(|button| button.focus());
    }

    fn show_bot(&self, button: &El, bot: Bot, figures: &Figures, level: &Level) {
        let language = self.language;
        let line = |class, text: &str| _ = button.add("span", class).text(text);
        line("who", &language.named("editor.bot", bot.name()));
        if level.goals.is_empty() {
            line("rate", &format!("{:.0}", figures.mean_score));
            line("about", &language.named("editor.plays", bot.name()));
            return line("interval", language.text("editor.mean"));
        }
        let [low, high] = figures.win_rate_interval.map(kit::percent);
        line("rate", &kit::percent(figures.win_rate));
        chart::gauge(button, figures.win_rate).style("--low", &low).style("--high", &high);
        line("about", &language.named("editor.plays", bot.name()));
        line("interval", &format!("{low} – {high}"));
    }
}
