//! Test and Tune: their buttons, their progress, and what they found.

use super::{chart, kit};
use crate::layers::bot::Bot;
use crate::layers::editor::lab::{Figures, Proposal, TARGETS, Task};
use crate::layers::editor::{Findings, Miss};
use crate::layers::engine::Level;
use crate::layers::format::Error;
use crate::layers::format::options::{self, SEEDS};
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

const GAMES: [&str; 3] = ["100", "1000", "10000"];

/// The number in the control for the bots' games or for their seed.
pub fn lab_option(control: &El, language: Language) -> Result<u32, Error> {
    let name = language.named("editor.field", &control.0.id());
    options::number(&name, &kit::value(control), SEEDS).map(|number| number as u32)
}

pub struct Results {
    language: Language,
    card: El,
    test: El,
    intro: El,
    running: El,
    step: El,
    meter: El,
    targets: El,
    proposals: Vec<El>,
    tested: El,
    verdict: El,
    stale: El,
    bots: Vec<El>,
    legend: El,
    details: El,
    games: El,
    seed: El,
    /// What all but the progress was last drawn from.
    drawn: Option<(Findings, Bot, Level)>,
}

impl Results {
    pub fn new(parent: &El, language: Language) -> Self {
        let card = kit::card(parent, "difficulty", language);
        let buttons = card.add("div", "pairs");
        let test = kit::button(&buttons, "wide", "test", language);
        kit::button(&buttons, "wide", "tune", language);
        let intro = card.add("p", "aside").text(language.text("editor.lab-intro")).clone();
        let running = card.add("div", "running");
        let step = running.add("label", "").attr("for", "progress").clone();
        let meter = running.add("progress", "").attr("id", "progress").clone();
        kit::round(&running, "cancel", language.text("editor.do.cancel"));

        let targets = card.add("div", "targets");
        targets.add("p", "aside").attr("role", "status");
        let choice = |parent: &El, class, command, value: &str| {
            widgets::bare_button(parent, class, command).attr("data-value", value).clone()
        };
        let proposals = ["0", "1", "2"].map(|nth| choice(&targets, "target", "take", nth)).to_vec();

        let tested = card.add("div", "tested");
        let verdict = tested.add("p", "verdict").attr("role", "status").clone();
        let stale = tested.add("p", "stale").text(language.text("editor.stale")).clone();
        let bots = Bot::ALL.iter().map(|bot| choice(&tested, "bot", "chart", bot.name())).collect();
        let legend = tested.add("p", "aside").text(language.text("editor.rates")).clone();
        let details = tested.add("div", "details");

        let more = kit::folded(&card, "editor.lab-options", language);
        let row = |id| kit::row(&more, id, &language.named("editor.field", id));
        let games = kit::select(&row("games"), "games", GAMES.map(|n| (n.into(), n.into())));
        let seed = kit::input(&row("bot-seed"), "bot-seed");
        kit::set_value(&games, GAMES[1]);
        kit::set_value(seed.attr("inputmode", "numeric"), "1");
        Self {
            language,
            card,
            test,
            intro,
            running,
            step,
            meter,
            targets,
            proposals,
            tested,
            verdict,
            stale,
            bots,
            legend,
            details,
            games,
            seed,
            drawn: None,
        }
    }

    /// The games in a batch, and the seed.
    pub fn options(&self) -> Result<(u32, u32), Error> {
        Ok((lab_option(&self.games, self.language)?, lab_option(&self.seed, self.language)?))
    }

    pub fn take_options(&self, from: &Self) {
        kit::set_value(&self.games, &kit::value(&from.games));
        kit::set_value(&self.seed, &kit::value(&from.seed));
    }

    pub fn reveal(&self) {
        kit::reveal(&self.card);
    }

    pub fn show(&mut self, findings: &Findings, charted: Bot, level: &Level) {
        self.show_progress(findings);
        let mut settled = findings.clone();
        settled.progress = None;
        let state = Some((settled, charted, level.clone()));
        if state == self.drawn {
            return;
        }
        self.drawn = state;
        let proposals = findings.proposals(level);
        let (tuned, tested) =
            (proposals.iter().any(Option::is_some), findings.figures.iter().any(Option::is_some));
        self.intro.flag("hidden", tuned || tested || findings.running.is_some());
        self.targets.flag("hidden", !tuned);
        self.tested.flag("hidden", !tested);
        if let Some(advice) = self.targets.find("p") {
            advice.text(&self.advice(proposals));
        }
        for ((button, proposal), (name, _)) in self.proposals.iter().zip(proposals).zip(TARGETS) {
            self.show_proposal(button, name, proposal, level);
        }
        self.show_test(findings, charted, level);
    }

    /// What to do with these proposals: choose one, or change the level to bring more into reach.
    fn advice(&self, proposals: [Option<Proposal>; 3]) -> String {
        let misses = proposals.iter().zip(TARGETS).filter_map(|(it, aim)| Some((*it)?.miss(aim.0)));
        let misses: Vec<_> = misses.collect();
        let sentences = [
            (None, "editor.choose-target"),
            (Some(Miss::TooShort), "editor.too-short"),
            (Some(Miss::TooHard), "editor.too-hard"),
        ];
        let apt = sentences.into_iter().filter(|(miss, _)| misses.contains(miss));
        apt.map(|(_, key)| self.language.text(key)).collect::<Vec<_>>().join(" ")
    }

    fn show_progress(&self, findings: &Findings) {
        if findings.running.is_none() && kit::has_focus(&self.running) {
            self.test.focus();
        }
        self.running.flag("hidden", findings.running.is_none());
        let Some((step, played, games)) = &findings.progress else {
            self.step.text(self.language.text("editor.starting"));
            self.meter.attr("value", "0");
            return;
        };
        let group =
            if findings.running == Some(Task::Test) { "editor.bot" } else { "editor.grade" };
        let step = self.language.named(group, step);
        self.step.text(&self.language.fill("editor.progress", &[&step, played, games]));
        self.meter.attr("max", &games.to_string()).attr("value", &played.to_string());
    }

    fn show_proposal(&self, button: &El, name: &str, proposal: Option<Proposal>, level: &Level) {
        let language = self.language;
        let line = |class, text: &str| _ = button.add("span", class).text(text);
        button.text("").attr("data-grade", name);
        line("grade", &language.named("editor.grade", name));
        let marks = proposal.filter(|it| it.miss(name).is_none()).and_then(|it| it.star_marks);
        let taken = proposal.is_some_and(|proposal| level.moves == Some(proposal.moves));
        button.state("aria-disabled", marks.is_none());
        button.state("aria-pressed", taken && marks.is_some() && marks == level.star_marks);
        let Some(Proposal { moves, win_rate, .. }) = proposal else { return line("figure", "…") };
        let rate = kit::percent(win_rate);
        let Some([second, third]) = marks else {
            let key = if moves == 1 { "editor.out-of-reach-in-one" } else { "editor.out-of-reach" };
            return line("", &language.fill(key, &[&rate, &moves]));
        };
        line("figure", &language.fill("editor.moves", &[&moves]));
        line("", &language.fill("editor.wins", &[&rate]));
        for (stars, mark) in [(2, second), (3, third)] {
            let line = button.add("span", "mark");
            chart::stars(&line, stars, language);
            line.add("span", "").number(mark);
        }
    }

    fn show_test(&self, findings: &Findings, charted: Bot, level: &Level) {
        let (language, stale) = (self.language, !findings.describes(level));
        self.tested.class("outdated", stale);
        self.stale.flag("hidden", !stale);
        if self.verdict.get("data-grade").as_deref() != findings.verdict() {
            self.verdict.text("").maybe("data-grade", findings.verdict());
            if let Some(grade) = findings.verdict() {
                self.verdict.add("b", "grade").text(&language.named("editor.grade", grade));
                self.verdict.add("span", "").text(&language.named("editor.verdict", grade));
            }
        }
        for ((button, figures), bot) in
            self.bots.iter().zip(&findings.figures).zip(Bot::ALL.iter().copied())
        {
            button.text("").state("aria-pressed", bot == charted).flag("hidden", figures.is_none());
            if let Some(figures) = figures {
                self.show_bot(button, bot, figures, &findings.tested);
            }
        }
        self.legend.flag("hidden", findings.tested.goals.is_empty());
        self.details.text("");
        if let Some(figures) = &findings.figures[charted as usize] {
            chart::details(&self.details, charted, figures, &findings.tested, language);
        }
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
