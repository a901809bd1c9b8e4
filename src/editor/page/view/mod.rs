//! Drawing. Nothing here decides anything, and all looks live in `www/editor/`.

mod chart;
mod details;
mod dialogs;
mod easel;
mod form;
mod ideas;
pub mod kit;
mod miniature;
mod notice;
mod palette;
mod progress;
mod puzzle;
mod results;
mod shelf;
mod source;
mod targets;
mod why;

pub use notice::Tone;
pub use results::lab_option;

use super::look::{Look, OFFERED};
use crate::layers::editor::History;
use crate::layers::session::Setting;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

/// The whole page, in one language.
pub struct View {
    page: El,
    language: Language,
    play: El,
    /// Where the game goes while the level is being played.
    pub arena: El,
    pub easel: easel::Easel,
    pub shelf: shelf::Shelf,
    pub form: form::Form,
    pub ideas: ideas::Ideas,
    pub source: source::Source,
    pub puzzle: puzzle::Puzzle,
    pub results: results::Results,
    pub dialogs: dialogs::Dialogs,
    pub notice: notice::Notice,
}

impl View {
    pub fn new(root: &El, look: &Look) -> Self {
        let (page, language) = (root.add("div", "page"), look.language);
        // The root's `all: initial` makes Chromium forget the document's language.
        page.attr("lang", language.code());
        let play = header(&page, language);
        let desk = page.add("main", "desk");
        let centre = desk.add("div", "centre");
        let (easel, arena) = (easel::Easel::new(&centre, language), centre.add("div", "arena"));
        let side = desk.add("div", "side");
        let settings = side.add("div", "settings-column");
        let (shelf, form) =
            (shelf::Shelf::new(&settings, language), form::Form::new(&settings, language));
        let reports = side.add("div", "reports");
        let puzzle = puzzle::Puzzle::new(&reports, language);
        let results = results::Results::new(&reports, language);
        let source = source::Source::new(&reports, language);
        footer(&page, look);
        let (dialogs, notice) =
            (dialogs::Dialogs::new(&page, language), notice::Notice::new(&desk, language));
        let ideas = ideas::Ideas::new(&page, language);
        Self {
            page,
            language,
            play,
            arena,
            easel,
            shelf,
            form,
            ideas,
            source,
            puzzle,
            results,
            dialogs,
            notice,
        }
    }

    pub fn remove(self) {
        self.page.0.remove();
    }

    pub fn show_draft(&mut self, history: &History, typed_in: Option<&El>) {
        self.easel.show(history);
        self.form.show(history.draft(), typed_in);
        self.source.show(history.draft());
    }

    pub fn has_dialog(&self) -> bool {
        self.dialogs.is_open() || self.ideas.is_open()
    }

    pub fn show_playing(&self, playing: bool) {
        self.page.class("playing", playing);
        kit::label(&self.play, if playing { "edit" } else { "play" }, self.language);
        kit::reveal(&self.page);
    }
}

/// Returns the button that starts and ends play.
fn header(page: &El, language: Language) -> El {
    let header = page.add("header", "masthead");
    let back = header.add("a", "wide round");
    kit::icon(back.attr("href", "../"), "back");
    widgets::name(&back, language.text("editor.do.back"));
    header.add("h1", "").text(language.text("editor.title"));
    let actions = header.add("div", "actions");
    for (class, command) in
        [("wide", "open"), ("wide", "ideas"), ("wide shortcut", "test"), ("wide", "share")]
    {
        kit::button(&actions, class, command, language);
    }
    kit::button(&actions, "wide primary", "play", language)
}

fn footer(page: &El, look: &Look) {
    let (footer, language) = (page.add("footer", "colophon"), look.language);
    footer.add("p", "keys").attr("id", "keys").text(language.text("editor.keys"));
    for (setting, chosen) in OFFERED.into_iter().zip(look.chosen) {
        let name = |choice| match Language::from_tag(choice) {
            Some(own) if setting == Setting::Language => own.text("language").to_owned(),
            _ => language.named("choice", choice),
        };
        let is_offered = |&choice: &&str| {
            choice == chosen || Language::from_tag(choice).is_none_or(super::look::speaks)
        };
        let choices = setting
            .choices()
            .into_iter()
            .filter(is_offered)
            .map(|choice| (choice.to_owned(), name(choice)));
        let row = kit::row(&footer, setting.name(), &language.named("setting", setting.name()));
        kit::set_value(&kit::select(&row, setting.name(), choices), chosen);
    }
}
