//! The language and the theme, which are the player's own settings in the game.

use web_sys::{MediaQueryList, UrlSearchParams};

use super::App;
use super::view::{View, kit};
use crate::layers::session::{Saves, Setting};
use crate::layers::text::Language;
use crate::layers::ui::appearance;
use crate::layers::web::dom::{self, El};
use crate::layers::web::scripts::apply_style;
use crate::layers::web::storage::LocalStore;
use crate::layers::web::view::STYLE;

/// The settings that the editor offers too.
pub const OFFERED: [Setting; 2] = [Setting::Language, Setting::Theme];

#[derive(Clone, PartialEq)]
pub struct Look {
    pub language: Language,
    pub theme: &'static str,
    pub muted: bool,
    /// The value of each of the [`OFFERED`] settings.
    pub chosen: [&'static str; 2],
}

/// Whether the editor has been translated into a language of the game's.
pub fn speaks(language: Language) -> bool {
    language.lookup("editor.title").is_some()
}

/// Puts the game's style sheet in a layer, so that any rule of the editor's own beats it.
pub fn adopt_game_style() {
    apply_style(&dom::document(), &format!("@layer{{{STYLE}}}"));
}

pub fn dark_scheme() -> Option<MediaQueryList> {
    dom::window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// The saves of the game's own page.
fn player_saves() -> Saves {
    Saves::new(Box::new(LocalStore::open()), "default")
}

impl Look {
    pub fn current() -> Self {
        let profile = player_saves().profile();
        let muted = profile.setting(Setting::Sound) == "off";
        Self::resolve(OFFERED.map(|setting| profile.setting(setting)), muted)
    }

    fn resolve(chosen: [&'static str; 2], muted: bool) -> Self {
        let search = dom::window().location().search().unwrap_or_default();
        let asked = |name| UrlSearchParams::new_with_str(&search).ok()?.get(name);
        let tags =
            [Some(chosen[0].to_owned()), asked("lang"), dom::window().navigator().language()];
        let dark = dark_scheme().is_some_and(|scheme| scheme.matches());
        let theme = appearance::theme(chosen[1], asked("theme").as_deref(), dark);
        let language =
            Some(appearance::language(&tags)).filter(|&it| speaks(it)).unwrap_or_default();
        Self { language, theme, muted, chosen }
    }

    pub fn apply(&self, root: &El) {
        let document = dom::document();
        document.set_title(self.language.text("editor.page-title"));
        root.attr("data-theme", self.theme);
        if let Some(page) = document.document_element() {
            let _ = page.set_attribute("lang", self.language.code());
            let _ = page.set_attribute("data-theme", self.theme);
        }
    }
}

impl App {
    pub(super) fn restyle(&mut self) {
        self.wear(Look::current());
    }

    /// The choice holds for this visit even where it cannot be stored.
    pub(super) fn choose(&mut self, name: &str, value: &str) {
        let Some(place) = OFFERED.iter().position(|setting| setting.name() == name) else { return };
        let profile =
            player_saves().update_profile(&mut |profile| profile.choose(OFFERED[place], value));
        let mut chosen = self.look.chosen;
        chosen[place] = profile.setting(OFFERED[place]);
        self.wear(Look::resolve(chosen, self.look.muted));
    }

    /// Builds the view anew in another language or theme. A game in progress moves over to it.
    fn wear(&mut self, look: Look) {
        if look == self.look {
            return;
        }
        let focused = kit::focused().map(|control| control.0.id());
        let view = View::new(&self.root, &look);
        view.results.take_options(&self.view.results);
        if let Some(preview) = &self.preview {
            preview.place(&view.arena, &look);
            view.show_playing(true);
        }
        std::mem::replace(&mut self.view, view).remove();
        look.apply(&self.root);
        (self.look, self.outdated) = (look, true);
        focused.and_then(|id| kit::by_id(&id)).inspect(|control| control.focus());
    }
}
