//! Waiting for a language, a chapter or a world that has yet to arrive, and going on once it has.

use super::Controller;
use super::parts::Arrival;
use crate::layers::content::{Stage, World, campaign};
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
        if self.content.coming.contains(&file) {
            self.content.coming.retain(|&coming| coming != file);
            self.go_on_if_all_came();
        } else if self.world().is_some_and(|world| world.file() == file) {
            // An import can lead to a level before its world, which has the title for its card.
            self.redraw_dialog();
        }
    }

    /// Fetches a world for an open dialog, which is drawn again once that is over.
    pub(super) fn fetch_world(&mut self, world: World) {
        if !world.has_arrived() {
            self.fetch(world.file());
        }
    }

    /// Fetches the chapter that is being played and the next. Nothing waits for them, and a failure
    /// goes unsaid until one is needed.
    pub(super) fn fetch_ahead(&mut self) {
        let Some(stage) = self.games.player.round().plan.stage else { return };
        for file in stage.pack.files_from(stage.chapter()).iter().take(2) {
            if file.text().is_none() {
                self.out.push(Effect::FetchContent(file));
            }
        }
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
        // A host may serve only the script and the module, and English is then no fault to report.
        let failed = failed && self.page.has_menu();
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
        match self.dialogs.open() {
            Some(Screen::Problem | Screen::NoGame) => self.fetch_failed(),
            _ => self.dialogs.shows_world(),
        }
    }

    pub(super) fn fetch_again(&mut self) {
        if let Some(stage) = self.dialogs.map_at.filter(|_| self.dialogs.shows_world()) {
            return self.open_map_at(stage);
        }
        self.content.asked = None;
        match self.content.failed.take().map(|failed| failed.0) {
            Some(Errand::Start) => self.try_again(),
            Some(Errand::Level(stage)) => self.go_to(Mode::of_pack(stage.pack), Some(stage)),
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
            (Errand::Level(stage), None) => self.go_to(Mode::of_pack(stage.pack), Some(stage)),
            (Errand::Level(_), Some(error)) => self.show_game(Err(error)),
            (_, None) => self.start(self.page.clone(), arrival.memory),
            (_, Some(error)) => self.fail(arrival, error),
        }
    }

    /// The stages that an errand may lead to, of those whose chapters have yet to arrive.
    fn missing_stages(&mut self, errand: Errand) -> Vec<Stage> {
        let mut stages = match errand {
            Errand::Level(stage) => vec![stage],
            Errand::Language => Vec::new(),
            Errand::Start => self.opening_stages(),
        };
        stages.retain(|stage| stage.missing_file().is_some());
        stages
    }

    fn opening_stages(&mut self) -> Vec<Stage> {
        // These are read alone, so that a fault in another attribute does not hide them.
        let read = |names: &[&str]| {
            let attribute =
                |name: &str| self.page.game_attribute(name).filter(|_| names.contains(&name));
            Config::read(&attribute).ok()
        };
        let asked =
            read(&["mode", "level"]).or_else(|| read(&["mode"])).or_else(|| read(&["level"]));
        let asked = asked.unwrap_or_default();
        if asked.mode() == Mode::Campaign && !self.page.has_pack() {
            // Without a number, the level depends on saves that may yet be imported.
            return asked.stage().map_or_else(|| campaign::stages().collect(), |named| vec![named]);
        }
        if self.page.src().is_some()
            || self.page.has_pack() && !matches!(asked.mode(), Mode::Adventure | Mode::Puzzles)
        {
            return Vec::new();
        }
        let stage =
            self.games.stage_on_arrival(self.usable_attributes().0, &self.page, self.now.today);
        // A stored game holds its own level, but not its world.
        stage.into_iter().filter(|stage| stage.pack != campaign::pack()).collect()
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
