//! Opening the game that the attributes ask for, which may take a while or fail.

use super::Controller;
use super::parts::Arrival;
use crate::layers::engine::Level;
use crate::layers::format::{Error, level};
use crate::layers::session::Config;
use crate::layers::ui::{Effect, Focus, Page, Timer};

const PATIENCE_SECONDS: u32 = 20;

impl Controller {
    pub(super) fn start(&mut self, page: Page, memory: Option<String>) {
        self.stop_loading();
        self.take_page(page);
        let first = !self.games.has_arrived();
        if first {
            // The player's language and theme hold even while there is no game.
            self.games.save_under(self.page.storage());
        }
        if self.start_must_wait(&memory) || self.pack_must_wait(&memory) {
            return;
        }
        let url = self.page.src().map(str::to_owned);
        let (config, fault) = match Config::read(&|name| self.page.game_attribute(name)) {
            // Whether the attributes agree with a level is known only once it is here.
            Ok(config) if url.is_some() => (config, None),
            _ => self.usable_attributes(),
        };
        let mut arrival = Arrival { config, memory };
        match fault {
            Some(fault) if !first && self.games.failed.is_none() => {
                return self.show_game(Err(fault));
            }
            // A menu leads to every game, so any is as good as none. Without one, a host would take
            // the result of some other game for that of its own.
            Some(fault) if url.is_some() || !self.page.has_menu() => {
                return self.fail(arrival, fault);
            }
            _ => self.games.take_seat(&mut arrival.config, &self.page, self.now.today),
        }
        if url.is_some() {
            self.await_file(Effect::Fetch(url), arrival);
        } else {
            self.arrive(arrival, fault);
        }
    }

    pub(super) fn await_file(&mut self, fetch: Effect, arrival: Arrival) {
        self.begin_loading();
        self.games.awaited = Some(arrival);
        self.out.push(fetch);
        self.out.start(Timer::Patience, PATIENCE_SECONDS * 1000);
    }

    /// Applies attributes that start no new game. One of them, `menu`, can change where it is saved.
    pub(super) fn change_page(&mut self, page: Page) {
        let was_held = self.is_held();
        self.take_page(page);
        if self.ready && self.is_held() != was_held {
            self.show_own_game();
        }
        if !self.is_loading() {
            self.games.save_under(self.page.storage());
        }
        self.restyle();
        self.catch_up();
    }

    pub(super) fn fetched(&mut self, file: Result<Vec<u8>, String>) {
        let Some(url) = self.page.src() else {
            return self.pack_answered(file.map_err(|why| Error::new("fetch-file", &[&why])));
        };
        self.level_came(match file {
            Ok(file) if file.trim_ascii().is_empty() => Err(Error::new("fetch-empty", &[&url])),
            Ok(file) => level::read_bytes(&file),
            Err(why) => Err(Error::new("fetch", &[&url, &why])),
        });
    }

    pub(super) fn give_up_fetching(&mut self) {
        match self.page.src() {
            Some(url) => self.level_came(Err(Error::new("fetch-slow", &[&url, &PATIENCE_SECONDS]))),
            None => self.pack_answered(Err(Error::new("fetch-file-slow", &[&PATIENCE_SECONDS]))),
        }
    }

    fn pack_answered(&mut self, file: Result<Vec<u8>, Error>) {
        if let Some(arrival) = self.stop_loading() {
            self.pack_came(file, arrival);
        }
    }

    /// Starts over where there is no game.
    pub(super) fn try_again(&mut self) {
        let memory = self.games.failed.as_ref().and_then(|failed| failed.0.memory.clone());
        self.start(self.page.clone(), memory);
    }

    /// Lets go of the page, and returns what the next start needs to carry on.
    pub(super) fn close(&mut self) -> String {
        let unopened = self.stop_loading().or(self.games.failed.take().map(|failed| failed.0));
        self.finish_playback();
        self.games.player.keep_time(self.now.ms, false);
        self.out.push(Effect::RestAudio);
        unopened.and_then(|it| it.memory).unwrap_or_else(|| self.games.player.saves().memory())
    }

    /// The attributes that can be played, and what is wrong with the first that cannot.
    pub(super) fn usable_attributes(&self) -> (Config, Option<Error>) {
        Config::salvage(&|name| self.page.game_attribute(name), self.page.pack, self.now.today)
    }

    /// Clears the screen for the word that something is on its way.
    pub(super) fn begin_loading(&mut self) {
        self.finish_playback();
        self.hand.let_go(0, &mut self.out);
        self.dialogs.dismiss(&mut self.out);
        self.restyle();
        self.out.say_key("notice.loading");
        if self.now.focused {
            self.out.push(Effect::Focus(Focus::Game));
        }
    }

    /// Returns what was waiting for its level.
    pub(super) fn stop_loading(&mut self) -> Option<Arrival> {
        self.games.unchecked = None;
        self.out.stop(Timer::Check);
        let awaited = self.games.awaited.take()?;
        self.out.stop(Timer::Patience);
        self.out.push(Effect::Fetch(None));
        Some(awaited)
    }

    fn level_came(&mut self, level: Result<Level, Error>) {
        if self.games.awaited.is_none() {
            return;
        }
        let mut arrival = self.stop_loading().unwrap_or_default();
        match level {
            Ok(level) => {
                arrival.config.source = Some(level);
                self.arrive(arrival, None);
            }
            Err(error) => self.fail(arrival, error),
        }
    }

    /// Opens the game, and then tells of any `fault` in the attributes.
    fn arrive(&mut self, arrival: Arrival, fault: Option<Error>) {
        self.leave_game();
        match self.games.arrive(&arrival, &self.page, self.now.today) {
            Ok(()) => {
                self.games.viewer = None;
                self.take_waiting_saves();
                self.show_game(fault.map_or(Ok(()), Err));
            }
            Err(error) => self.fail(arrival, error),
        }
    }

    pub(super) fn fail(&mut self, arrival: Arrival, error: Error) {
        self.leave_game();
        (self.games.viewer, self.games.failed) = (None, Some((arrival, error.clone())));
        self.show_game(Err(error));
    }
}
