//! The editor's page. An event changes the [`App`], and the view then catches up with it.

mod commands;
mod events;
mod files;
mod look;
mod painting;
mod preview;
mod tasks;
mod view;
mod worker;

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::lab::Findings;
use super::{Brush, Draft, History, Mirror, Project, Run, Sketch, Tool, stored};
use crate::layers::bot::Bot;
use crate::layers::engine::{Element, Level, Piece};
use crate::layers::format::Error;
use crate::layers::session::Saves;
use crate::layers::web::dom::{self, El, Listeners};
use crate::layers::web::storage::LocalStore;
use look::Look;
use painting::Held;
use preview::Preview;
use view::{Tone, View};
use worker::Crew;

/// How long good news stays on the screen, in milliseconds. Warnings stay until they are closed.
const NEWS_MS: u32 = 4000;
const FIRST_BRUSH: Brush = Brush::Piece(Piece { element: Element::Ice, count: 1, kind: 0 });

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Builds the editor in the page's body. `start_worker` returns a `Worker` that calls `runChore`.
#[wasm_bindgen(js_name = openEditor)]
pub fn open_editor(start_worker: Function) {
    APP.set(Some(App::new(start_worker)));
    enter(App::follow_address);
}

/// Changes the app and redraws it. Events that this very call causes, by moving the focus or
/// removing an element, are passed over.
fn enter(change: impl FnOnce(&mut App)) {
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            change(app);
            app.draw();
        }
    });
}

struct App {
    root: El,
    view: View,
    look: Look,
    history: History,
    saves: Saves,
    /// Whether the view has yet to show the draft.
    outdated: bool,
    /// The control that the latest change was typed in. What it shows is left alone.
    typed_in: Option<El>,
    last_typed: f64,
    /// Whether the author has worked on the text, so that a line and a column mean something.
    knows_text: bool,
    /// The control whose value was just refused, and why.
    refused_value: Option<(El, String)>,
    brush: Brush,
    tool: Tool,
    mirror: Mirror,
    cursor: usize,
    held: Option<Held>,
    /// The drawing whose end may still move. Any other change leaves it as it is.
    sketch: Option<Sketch>,
    /// The text of a file that was refused, in case its author wants to mend it here.
    refused: Option<String>,
    preview: Option<Preview>,
    crew: Crew,
    findings: Findings,
    /// Whether the generator's offers are variations of the draft.
    offers_vary: bool,
    charted: Bot,
    news_timer: Option<Timeout>,
    _listeners: Listeners,
}

impl App {
    fn new(start_worker: Function) -> Self {
        look::adopt_game_style();
        let body = El(dom::document().body().unwrap_throw());
        let root = body.text("").add("div", "root editor");
        let look = Look::current();
        look.apply(&root);
        let mut saves = Saves::new(Box::new(LocalStore::open()), stored::STORAGE);
        Self {
            view: View::new(&root, &look),
            root,
            look,
            history: stored::load(&mut saves).unwrap_or_else(|| History::new(Draft::blank())),
            saves,
            outdated: true,
            typed_in: None,
            last_typed: 0.0,
            knows_text: false,
            refused_value: None,
            brush: FIRST_BRUSH,
            tool: Tool::default(),
            mirror: Mirror::default(),
            cursor: 0,
            held: None,
            sketch: None,
            refused: None,
            preview: None,
            crew: Crew::new(start_worker),
            findings: Findings::default(),
            offers_vary: false,
            charted: Bot::Casual,
            news_timer: None,
            _listeners: events::listen(),
        }
    }

    fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// The level, or else why it cannot be played, in terms that this author knows.
    fn checked_level(&self) -> Result<&Level, Error> {
        let by_line = self.knows_text || self.draft().readable().is_err();
        self.draft().playable().map_err(|error| if by_line { error } else { error.unplaced() })
    }

    /// Changes the level, or says why that cannot be done.
    fn edit(&mut self, run: Option<Run>, change: impl FnOnce(&mut Level) -> Result<(), Error>) {
        match self.draft().edited(change) {
            Ok(draft) => self.record(draft, run),
            Err(error) => self.refuse(&error),
        }
    }

    fn record(&mut self, draft: Draft, run: Option<Run>) {
        if &draft != self.draft() {
            self.history.record(draft, run);
            self.changed();
        }
    }

    fn record_project(&mut self, project: Project) {
        self.history.record_project(project, None);
        self.changed();
    }

    fn changed(&mut self) {
        (self.outdated, self.sketch) = (true, None);
        self.view.notice.expire();
        stored::save(&mut self.saves, &self.history);
    }

    /// Says what was wrong with a change, and puts back what the controls showed before it.
    fn refuse(&mut self, error: &Error) {
        (self.outdated, self.typed_in) = (true, None);
        self.tell(Tone::Error, &error.say(self.look.language));
    }

    /// Like [`refuse`](Self::refuse), and leaves the cause at the control until the next change.
    fn refuse_value(&mut self, control: &El, error: &Error) {
        self.refuse(error);
        self.refused_value = Some((control.clone(), error.say(self.look.language)));
    }

    fn say(&mut self, tone: Tone, key: &str) {
        self.tell(tone, self.look.language.text(key));
    }

    fn tell(&mut self, tone: Tone, words: &str) {
        self.view.notice.show(tone, words);
        let expire = || enter(|app| app.view.notice.clear());
        self.news_timer = (tone == Tone::News).then(|| Timeout::new(NEWS_MS, expire));
    }

    fn draw(&mut self) {
        if let Some(key) = self.saves.take_notice() {
            self.tell(Tone::Warning, &self.look.language.named("editor", key));
        }
        let (draft, typed_in) = (self.history.draft(), self.typed_in.take());
        if std::mem::take(&mut self.outdated) {
            if self.view.easel.fit(draft.level().board.grid()) {
                (self.cursor, self.held, self.sketch) = (0, None, None);
            }
            self.view.show_draft(&self.history, typed_in.as_ref());
            if let (Some(preview), Ok(level)) = (&mut self.preview, draft.playable()) {
                preview.follow(level);
            }
        }
        self.view.shelf.show(self.history.project(), &self.findings);
        if let Some((control, cause)) = self.refused_value.take() {
            // Two neighbours share the place for a message.
            let blamed = draft.blamed_field().and_then(|field| view::kit::by_id(field.name()));
            blamed.inspect(|blamed| view::kit::complain(blamed, ""));
            view::kit::complain(&control, &cause);
        }
        if !self.brush.is_in(draft.level().rule_set()) {
            self.brush = FIRST_BRUSH;
        }
        let anchor = self.sketch.as_ref().map(Sketch::start);
        self.view.easel.show_tools(self.brush, self.tool, self.mirror, anchor.is_some());
        self.view.easel.point(self.cursor, anchor);
        self.view.ideas.show(&self.findings);
        self.view.puzzle.show(&self.findings, draft.level());
        self.view.results.show(&self.findings, self.charted, draft.level());
    }
}
