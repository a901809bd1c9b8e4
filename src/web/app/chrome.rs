//! Keeping the title, the counters and the buttons in step with the game.

use super::{App, today};
use crate::layers::engine::{Booster, Boosters};
use crate::layers::session::Mode;
use crate::layers::text::{self, show};
use crate::layers::web::view::{hud::Layout, widgets};

impl App {
    pub(super) fn has_menu(&self) -> bool {
        self.host.get("menu").is_some()
    }

    pub(super) fn lay_out_hud(&mut self) {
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
        if let Some(viewer) = &self.viewer {
            self.hud.turn_into("play", if viewer.playing { "pause" } else { "play" });
        }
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
}
