//! The screens that open over the game.

use super::widgets::{self, button};
use crate::layers::content::campaign;
use crate::layers::engine::{Booster, Position, Status};
use crate::layers::session::{Mode, Player, Profile, Setting};
use crate::layers::text::{self, Language, show};
use crate::layers::web::dom::El;

const CONFETTI: i32 = 24;

/// A dialog being filled in.
pub struct Dialog {
    /// The backdrop, which holds the rest.
    pub overlay: El,
    pub body: El,
    sheet: El,
    language: Language,
}

impl Dialog {
    pub fn new(parent: &El, class: &str, title: &str, language: Language) -> Self {
        let overlay = parent.add("div", "overlay");
        let sheet = overlay.add("div", &format!("dialog {class}"));
        sheet.attr("role", "dialog").attr("aria-label", title).attr("part", "dialog");
        sheet.add("h2", "").text(title);
        Self { overlay, body: sheet.add("div", "body"), sheet, language }
    }

    pub fn closable(&self) {
        let close = widgets::bare_button(&self.sheet, "round", "close");
        widgets::icon(&close, "close");
        widgets::name(&close, self.language.text("do.close"));
    }

    /// A row of buttons, of which the first may be the one that takes the focus.
    pub fn buttons(&self, commands: &[&str], first_is_primary: bool) -> El {
        let row = self.body.add("div", "buttons");
        for (index, command) in commands.iter().enumerate() {
            button(&row, "wide", command, self.language)
                .class("primary", first_is_primary && index == 0);
        }
        row
    }

    pub fn paragraph(&self, class: &str, text: &str) -> El {
        let paragraph = self.body.add("p", class);
        paragraph.text(text);
        paragraph
    }

    pub fn menu(&self, player: &Player, today: u64, editor_url: Option<&str>) {
        let (language, profile) = (self.language, player.profile());
        let modes = self.body.add("div", "modes");
        for mode in Mode::ALL {
            let command =
                if mode == Mode::Campaign { "map" } else { &format!("mode {}", mode.name()) };
            let card = widgets::bare_button(&modes, "mode", command);
            let current = mode == player.round().plan.mode;
            card.attr("data-mode", mode.name())
                .class("primary", current)
                .state("aria-current", current);
            widgets::icon(&card, mode.name());
            card.add("b", "").text(&language.named("mode", mode.name()));
            let (key, levels) = (text::key("about", mode.name()), campaign::stages().count());
            card.add("span", "").text(&match mode {
                Mode::Daily => language.fill(&key, &[&profile.streak(today)]),
                _ => language.fill(&key, &[&levels, &profile.total_stars(), &(3 * levels)]),
            });
        }
        let more = self.buttons(&["settings", "help"], false);
        if let Some(url) = editor_url {
            widgets::label(more.add("a", "wide").attr("href", url), "editor", language);
        }
    }

    pub fn settings(&self, profile: &Profile) {
        let language = self.language;
        let list = self.body.add("div", "fields");
        for setting in Setting::ALL {
            let field = list.add("label", "field");
            field.add("span", "").text(&language.named("setting", setting.name()));
            let select = field.add("select", "");
            select.attr("data-set", setting.name());
            for choice in setting.choices() {
                let name = match (setting, Language::from_tag(choice)) {
                    (Setting::Language, Some(named)) => named.text("language").to_owned(),
                    (Setting::Clock, _) if choice != "auto" => {
                        language.fill("choice.seconds", &[&choice])
                    }
                    _ => language.named("choice", choice),
                };
                let chosen = choice == profile.setting(setting);
                select.add("option", "").attr("value", choice).flag("selected", chosen).text(&name);
            }
        }
        let import = self.buttons(&["export"], false).add("label", "wide");
        widgets::label(&import, "import", language);
        import.add("input", "unseen").attr("type", "file");
        self.paragraph("note", "");
    }

    pub fn help(&self) {
        let entries = [
            ("swap", "2"),
            ("bomb", "1b"),
            ("star", "3s"),
            ("rainbow", "r"),
            ("pair", "5b"),
            ("ice", "4i"),
            ("crates", "c2"),
            ("locks", "6l"),
            ("acorns", "a"),
            ("moss", "m"),
        ];
        // It scrolls and holds no control, so the keyboard needs a stop on it.
        let list = self.body.attr("tabindex", "0").class("primary", true).add("ul", "lessons");
        for (tip, token) in entries {
            let item = list.add("li", "");
            widgets::piece(&item, token);
            item.add("span", "").text(&self.language.named("tip", tip));
        }
        self.paragraph("note", self.language.text("help.keys"));
    }

    /// How a game came out.
    pub fn result(&self, position: &Position) {
        let language = self.language;
        if position.status() == Status::Won {
            let stars = language.fill("end.stars", &[&position.stars()]);
            widgets::stars(&self.body, position.stars())
                .attr("role", "img")
                .attr("aria-label", &stars);
        } else if let Some(ending) = position.ending() {
            self.paragraph("why", &language.named("ending", ending.name()));
        }
        let unmet = self.body.add("div", "unmet");
        for &goal in position.goals().iter().filter(|&&goal| position.left(goal) > 0) {
            widgets::GoalChip::new(&unmet, goal).show(position, language);
        }
        self.paragraph("label", language.text("hud.score"));
        self.paragraph("total", "").number(position.score());
    }

    /// What the game meant for the player's progress.
    pub fn rewards(&self, player: &Player) {
        let (language, reward) = (self.language, player.reward());
        let status = player.game().position().status();
        match player.daily_result() {
            Some(daily) => {
                self.paragraph("", &language.fill("end.daily", &[&daily.streak, &daily.score]))
            }
            None if reward.new_best && status != Status::Lost => {
                self.paragraph("record", language.text("end.new-best"))
            }
            None => self.paragraph("", &language.fill("end.best", &[&player.best()])),
        };
        let mut earned =
            Booster::ALL.into_iter().filter(|&booster| reward.boosters[booster] > 0).peekable();
        if earned.peek().is_some() {
            let line = self.paragraph("earned", language.text("end.earned"));
            for booster in earned {
                let prize = line.add("span", "");
                widgets::icon(&prize, booster.name());
                prize.add("span", "").text(&language.named("booster", booster.name()));
            }
        }
        if status == Status::Won || (reward.new_best && status == Status::Finished) {
            let confetti = self.overlay.add("div", "confetti");
            for nth in 0..CONFETTI {
                let scrap = confetti.add("i", "");
                scrap.attr("data-tint", &show(&(nth % 6 + 1)));
                scrap.style_number("--col", nth).style_number("--turn", nth * 37 % 23);
            }
        }
    }
}
