//! The language, theme, motion and sound in force, from the settings, the page and the system.

use web_sys::MediaQueryList;

use super::App;
use crate::layers::format::summary;
use crate::layers::session::Setting;
use crate::layers::text::{Language, show};
use crate::layers::ui::appearance;
use crate::layers::web::dom;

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
        let (theme, asked) = (self.setting(Setting::Theme), self.host.get("theme"));
        Look {
            language: appearance::language(&tags),
            theme: appearance::theme(theme, asked.as_deref(), matches(&self.dark_scheme)),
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
}
