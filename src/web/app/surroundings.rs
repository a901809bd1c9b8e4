//! Reading what is around the game: its attributes, the browser's preferences and the time.

use wasm_bindgen::JsCast;
use web_sys::{MediaQueryList, ShadowRoot};

use crate::layers::content::Date;
use crate::layers::ui::{Now, Page};
use crate::layers::web::audio;
use crate::layers::web::dom::{self, El};

pub struct Surroundings {
    host: El,
    shadow: ShadowRoot,
    /// Read once, since a page may follow the game's language with its own.
    page_language: Option<String>,
    pub dark: Option<MediaQueryList>,
    pub reduced_motion: Option<MediaQueryList>,
}

impl Surroundings {
    pub fn new(host: El, shadow: ShadowRoot) -> Self {
        let page = host.0.parent_element().and_then(|parent| parent.closest("[lang]").ok()?);
        let page = page.or_else(|| dom::document().document_element());
        let media = |query| dom::window().match_media(query).ok().flatten();
        Self {
            host,
            shadow,
            page_language: page.and_then(|page| page.get_attribute("lang")),
            dark: media("(prefers-color-scheme:dark)"),
            reduced_motion: media("(prefers-reduced-motion:reduce)"),
        }
    }

    pub fn page(&self) -> Page {
        let holds = |query: &Option<MediaQueryList>| query.as_ref().is_some_and(|it| it.matches());
        let attribute = |name: String| self.host.get(&name).map(|value| (name, value));
        let names = self.host.0.get_attribute_names();
        let tags = dom::window().navigator().languages();
        let tags = tags.iter().filter_map(|tag| tag.as_string());
        Page {
            attributes: names.iter().filter_map(|name| attribute(name.as_string()?)).collect(),
            languages: self.page_language.clone().into_iter().chain(tags).collect(),
            dark: holds(&self.dark),
            reduced_motion: holds(&self.reduced_motion),
            has_start_slot: self.host.find(":scope>[slot=start]").is_some(),
            ..Page::default()
        }
    }

    pub fn now(&self) -> Now {
        let date = js_sys::Date::new_0();
        let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
        Now {
            ms: dom::now(),
            today: Date { year, month, day },
            hidden: dom::document().hidden(),
            // The focus may be on something that the host has put in a dialog.
            focused: self.focused().is_some() || self.host.find(":focus").is_some(),
            silenced: audio::is_silenced(),
        }
    }

    /// The part of the game that has the page's focus.
    pub fn focused(&self) -> Option<El> {
        self.shadow.active_element().map(|element| El(element.unchecked_into()))
    }
}
