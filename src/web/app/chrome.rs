//! Keeping what surrounds the board in step with the attributes, the settings and the game.

use web_sys::MediaQueryList;

use super::{App, today};
use crate::engine::{Booster, Boosters};
use crate::format::summary;
use crate::session::{Mode, Setting};
use crate::text::{self, Language, show};
use crate::web::dom::{self, El};
use crate::web::sound::{self, Sound};
use crate::web::view::{hud::Layout, widgets};

/// The settings in force.
#[derive(Default)]
pub(super) struct Look {
    pub language: Language,
    theme: &'static str,
    pub reduced_motion: bool,
    /// How long things take, in percent of normal.
    pub tempo: u32,
    pub audible: bool,
}

impl App {
    pub(super) fn has_menu(&self) -> bool {
        self.host.get("menu").is_some()
    }

    pub(super) fn setting(&self, setting: Setting) -> &'static str {
        self.player.profile().setting(setting)
    }

    /// Applies the language, the theme and the other settings to everything on the screen.
    pub(super) fn restyle(&mut self) {
        if self.awaited.is_some() {
            return;
        }
        let look = self.resolve_look();
        if (look.language, look.theme) != (self.look.language, self.look.theme) {
            let (lang, theme) =
                (summary::string(look.language.code()), summary::string(look.theme));
            self.emit("tilefall-settings", summary::object(&[("lang", &lang), ("theme", &theme)]));
        }
        let language = look.language;
        self.root.attr("lang", language.code()).attr("data-theme", look.theme);
        self.root.class("still", look.reduced_motion).style_number("--tempo", look.tempo as i32);
        self.look = look;
        let stage = self.player.round().plan.stage.filter(|_| self.viewer.is_none());
        self.root.attr("data-land", &show(&stage.map_or(0, |stage| stage.chapter())));
        self.board.element.attr("aria-label", language.text("say.board"));
        self.board.name_cells(language, true);
        self.keys_help.text(language.text("say.keys"));
        self.lay_out_hud();
        self.redraw_screen();
    }

    fn resolve_look(&self) -> Look {
        let matches =
            |query: &Option<MediaQueryList>| query.as_ref().is_some_and(MediaQueryList::matches);
        let tags = [
            Some(self.setting(Setting::Language).to_owned()),
            self.host.get("lang"),
            self.page_language.clone(),
            dom::window().navigator().language(),
        ];
        let asked = self.host.get("theme");
        let dark = match (self.setting(Setting::Theme), asked.as_deref()) {
            ("dark", _) | ("auto", Some("dark")) => true,
            ("light", _) | ("auto", Some("light")) => false,
            _ => matches(&self.dark_scheme),
        };
        Look {
            language: tags
                .iter()
                .flatten()
                .find_map(|tag| Language::from_tag(tag.trim()))
                .unwrap_or_default(),
            theme: if dark { "dark" } else { "light" },
            reduced_motion: match self.setting(Setting::Motion) {
                "auto" => matches(&self.reduced_motion),
                chosen => chosen == "reduced",
            },
            tempo: match self.setting(Setting::Speed) {
                "slow" => 160,
                "fast" => 60,
                _ => 100,
            },
            audible: self.setting(Setting::Sound) == "on" && self.host.get("muted").is_none(),
        }
    }

    fn lay_out_hud(&mut self) {
        let (mode, watching, menu) =
            (self.player.round().plan.mode, self.viewer.is_some(), self.has_menu());
        let has_boosters =
            self.game().level().boosters != Boosters::default() || mode == Mode::Campaign;
        let offers: [(bool, &[&str]); 7] = [
            (menu, &["menu"]),
            (self.host.get("muted").is_none(), &["sound"]),
            (watching, &["rewind", "play", "step", "leave"]),
            (!watching, &["pause", "hint"]),
            (!watching && has_boosters, &["hammer", "switch", "shuffle"]),
            (!watching && mode == Mode::Zen, &["undo"]),
            (!watching && menu, &["map"]),
        ];
        let mut commands = Vec::new();
        offers.iter().filter(|offer| offer.0).for_each(|offer| commands.extend(offer.1));
        let aside = match mode {
            _ if watching => "hud.turn",
            Mode::Zen => "hud.turn",
            Mode::Daily => "hud.streak",
            _ => "hud.best",
        };
        let (language, title) = (self.look.language, &self.title());
        let layout = Layout { language, title, timed: self.is_timed(), aside, commands: &commands };
        self.hud.lay_out(&layout, self.timeline.shown());
        let sound = self.hud.button("sound").state("aria-pressed", self.look.audible);
        widgets::set_icon(sound, if self.look.audible { "sound" } else { "muted" });
        self.update_extras();
    }

    fn title(&self) -> String {
        let (language, plan) = (self.look.language, &self.player.round().plan);
        let written = self.game().level().title.as_str();
        let (heading, name) = match plan.stage {
            _ if self.viewer.is_some() => (language.named("hud", "replay"), written),
            Some(stage) => (language.fill("hud.level", &[&stage.number]), stage.title(language)),
            None if !written.is_empty() => return written.to_owned(),
            None => (language.named("mode", plan.mode.name()), ""),
        };
        if name.is_empty() { heading } else { language.fill("hud.titled", &[&heading, &name]) }
    }

    /// The parts of the HUD that follow the settled game rather than the one being shown.
    pub(super) fn update_extras(&self) {
        let (game, round) = (self.game(), self.player.round());
        self.hud.set_aside(&match (&self.viewer, round.plan.mode) {
            (Some(viewer), _) => format!("{}/{}", viewer.progress().0, viewer.progress().1),
            (None, Mode::Zen) => {
                show(&(u64::from(game.level().carry.turns) + game.actions().len() as u64))
            }
            (None, Mode::Daily) => show(&self.player.profile().streak(today().ordinal())),
            (None, _) => show(&self.player.best()),
        });
        self.hud.button("undo").state("aria-disabled", !self.player.can_undo());
        let playing = self.viewer.as_ref().is_some_and(|viewer| viewer.playing);
        self.hud.turn_into("play", if playing { "pause" } else { "play" });
        self.show_controls();
    }

    /// Shows the booster in hand, and what to do with it.
    pub(super) fn show_controls(&self) {
        let armed = self.controls.armed;
        for booster in [Booster::Hammer, Booster::Switch] {
            self.hud.button(booster.name()).state("aria-pressed", armed == Some(booster));
        }
        self.board.element.class("aiming", armed.is_some());
        let key = armed.map(|booster| text::key("aim", booster.name())).or(self.tip.clone());
        self.hud.set_tip(self.look.language.text(&key.unwrap_or_default()));
    }

    /// Runs after every change.
    pub(super) fn tidy(&mut self) {
        if !self.ready {
            return;
        }
        self.keep_time();
        self.board.point(self.controls.cursor, self.controls.selected);
        if let Some(key) = self.player.saves().take_notice() {
            self.tell(key);
        }
    }

    /// Puts a text on the tip line, and says it.
    pub(super) fn tell(&mut self, key: &str) {
        self.tip = Some(key.to_owned());
        self.show_controls();
        self.say_also(self.look.language.text(key));
    }

    /// Has a screen reader say `words`, even if it has just said the same.
    pub(super) fn say(&self, words: &str) {
        self.voice.text("");
        self.say_also(words);
    }

    pub(super) fn say_also(&self, words: &str) {
        let line = El::new("p", "");
        line.text(words);
        self.voice.adopt(line);
    }

    pub(super) fn sound(&self, sound: Sound) {
        if self.look.audible {
            sound::play(sound);
        }
    }

    /// Called from the gestures in which a browser lets audio start.
    pub(super) fn unlock_sound(&mut self) {
        if self.look.audible && !sound::is_unlocked() {
            // Starting audio is slow, so it gets a task of its own rather than hold up the first move.
            self.timers.audio = self.after(0, |_| sound::unlock());
        }
    }
}
