//! Waiting for a language or a chapter that has yet to arrive, and going on once it has.

use super::Controller;
use super::parts::Arrival;
use crate::layers::content::{Stage, campaign};
use crate::layers::format::Error;
use crate::layers::session::{Config, Mode};
use crate::layers::text::{File, Language};
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Effect, Look};

/// What files are fetched for.
#[derive(Clone, Copy)]
enum Errand {
    /// The game that the attributes ask for.
    Start,
    Level(Stage),
    Language,
}

#[derive(Default)]
pub(super) struct Content {
    coming: Vec<&'static File>,
    /// What goes on when they have all come.
    waiting: Option<Errand>,
    /// The language that was last fetched. It is not fetched again unless the player asks.
    asked: Option<Language>,
    /// Whether the player has been told that it did not come.
    told: bool,
    failed: Option<(Errand, Error)>,
}

impl Controller {
    /// Whether a language, a chapter or the host's words are on their way.
    pub(super) fn is_fetching(&self) -> bool {
        !self.content.coming.is_empty() || self.supplies.words_are_coming
    }

    /// Tells whether the start has to wait. It is then made again, with the same `memory`.
    pub(super) fn start_must_wait(&mut self, memory: &Option<String>) -> bool {
        self.content.waiting = None;
        // A first board is not shown in one language and then in another.
        if !self.ready {
            self.fetch_language();
        }
        let lacks_language = !self.ready && self.is_fetching();
        let must_wait = self.fetch_chapters(Errand::Start) || lacks_language;
        if must_wait {
            self.wait(Errand::Start, memory.clone());
        }
        must_wait
    }

    /// Tells whether a level has to wait for its chapter. It is then gone to again.
    pub(super) fn level_must_wait(&mut self, stage: Stage) -> bool {
        let must_wait = self.fetch_chapters(Errand::Level(stage));
        if must_wait {
            self.leave_game();
            self.wait(Errand::Level(stage), None);
        }
        must_wait
    }

    /// The look that is asked for. Until its language has arrived, the one in force stays.
    pub(super) fn look_at_hand(&mut self) -> Look {
        let mut look = self.look_asked_for();
        self.fetch_language();
        if look.language.missing_file().is_some() {
            look.language = self.out.look.language;
        }
        look
    }

    /// A fetch is over, whether or not it brought its file.
    pub(super) fn content_came(&mut self, file: &File) {
        self.content.coming.retain(|&coming| coming != file);
        self.go_on_if_all_came();
    }

    pub(super) fn go_on_if_all_came(&mut self) {
        if self.is_fetching() {
            return;
        }
        // Some other game may have been opened in the meantime.
        if let Some(errand) = self.content.waiting.take().filter(|_| self.games.awaited.is_some()) {
            let arrival = self.stop_loading().unwrap_or_default();
            self.go_on(errand, arrival);
        }
        self.restyle();
        let language = self.look_asked_for().language;
        let failed = language.missing_file().is_some() && !self.is_fetching();
        if failed && self.has_game() && !std::mem::replace(&mut self.content.told, true) {
            let error = Error::new("language-not-loaded", &[&language.name()]);
            self.content.failed = Some((Errand::Language, error.clone()));
            self.report(error);
        }
    }

    /// Whether the last problem was a file that did not come.
    pub(super) fn fetch_failed(&self) -> bool {
        let error = self.content.failed.as_ref().map(|failed| &failed.1);
        error.is_some() && error == self.dialogs.problem.as_ref()
    }

    /// Whether the open dialog's "Try again" is about such a file.
    pub(super) fn offers_fetch(&self) -> bool {
        self.fetch_failed() && matches!(self.dialogs.open(), Some(Screen::Problem | Screen::NoGame))
    }

    pub(super) fn fetch_again(&mut self) {
        self.content.asked = None;
        match self.content.failed.take().map(|failed| failed.0) {
            Some(Errand::Start) => self.try_again(),
            Some(Errand::Level(stage)) => self.go_to(Mode::Campaign, Some(stage)),
            Some(Errand::Language) | None => {
                self.close_dialog();
                self.restyle();
            }
        }
    }

    fn wait(&mut self, errand: Errand, memory: Option<String>) {
        self.begin_loading();
        self.games.awaited = Some(Arrival { memory, ..Arrival::default() });
        self.content.waiting = Some(errand);
    }

    fn go_on(&mut self, errand: Errand, arrival: Arrival) {
        let error = self.missing_stages(errand).first().and_then(|stage| stage.level().err());
        self.content.failed = error.clone().map(|error| (errand, error));
        match (errand, error) {
            (Errand::Level(stage), None) => self.go_to(Mode::Campaign, Some(stage)),
            (Errand::Level(_), Some(error)) => self.show_game(Err(error)),
            (_, None) => self.start(self.page.clone(), arrival.memory),
            (_, Some(error)) => self.fail(arrival, error),
        }
    }

    /// The stages that an errand may lead to, of those whose chapters have yet to arrive.
    fn missing_stages(&self, errand: Errand) -> Vec<Stage> {
        let (named, any) = match errand {
            Errand::Level(stage) => (Some(stage), false),
            Errand::Language => (None, false),
            Errand::Start if self.page.has_pack() => (None, false),
            Errand::Start => {
                // Each is read alone, so that a fault in another attribute does not hide it.
                let read = |only: &str| {
                    let attribute =
                        |name: &str| self.page.game_attribute(name).filter(|_| name == only);
                    Config::read(&attribute).unwrap_or_default()
                };
                // Without a number, the level depends on saves that may yet be imported.
                (read("level").stage(), read("mode").mode() == Mode::Campaign)
            }
        };
        let needed = |stage: &Stage| named.map_or(any, |named| named == *stage);
        campaign::stages().filter(needed).filter(|stage| stage.missing_file().is_some()).collect()
    }

    /// Tells whether there was any to fetch.
    fn fetch_chapters(&mut self, errand: Errand) -> bool {
        let stages = self.missing_stages(errand);
        stages.iter().filter_map(Stage::missing_file).for_each(|file| self.fetch(file));
        !stages.is_empty()
    }

    fn fetch_language(&mut self) {
        let language = self.look_asked_for().language;
        if self.content.asked.replace(language) != Some(language) {
            self.content.told = false;
            language.missing_file().inspect(|file| self.fetch(file));
        }
    }

    fn fetch(&mut self, file: &'static File) {
        if !self.content.coming.contains(&file) {
            self.content.coming.push(file);
            self.out.push(Effect::FetchContent(file));
        }
    }

    fn look_asked_for(&self) -> Look {
        Look::of(self.games.player.profile(), &self.page)
    }
}
