//! Going from one game to another: by the attributes, a link, the host or the menu.

use super::{Controller, Games, Playback};
use crate::layers::content::campaign::Stage;
use crate::layers::engine::Level;
use crate::layers::format::{Error, level, link, replay};
use crate::layers::session::{Config, Mode};
use crate::layers::ui::{Controls, Draw, Effect, HostEvent, Page, Viewer};

impl Controller {
    /// Starts the game that the attributes ask for.
    pub(super) fn start(&mut self, page: Page, memory: Option<String>) {
        self.stop_fetching();
        self.page = page;
        let config = match Config::read(&|name| self.page.game_attribute(name)) {
            Ok(config) => config,
            Err(error) => return self.show_game(Err(error)),
        };
        match self.page.attribute("src") {
            None => self.arrive(config, memory),
            Some(url) => {
                self.out.push(Effect::Fetch(Some(url.to_owned())));
                self.games.wait_for_level(config, memory);
                self.finish_playback();
            }
        }
    }

    /// Takes in what keeps the game. Of that, `menu` can change where it is saved.
    pub(super) fn change_page(&mut self, page: Page) {
        self.page = page;
        if !self.is_loading() {
            self.games.save_under(self.page.storage());
        }
        self.restyle();
    }

    pub(super) fn fetched(&mut self, file: Result<Vec<u8>, String>) {
        let Some(mut awaited) = self.games.stop_waiting() else { return };
        let url = self.page.attribute("src").unwrap_or_default();
        let file = file.map_err(|why| Error::new("fetch", &[&url, &why]));
        match file.and_then(|file| level::read_bytes(&file)) {
            Ok(level) => {
                awaited.config.source = Some(level);
                self.arrive(awaited.config, awaited.memory);
            }
            Err(error) => self.show_game(Err(error)),
        }
    }

    /// Lets go of the page, and returns what the next start needs to carry on.
    pub(super) fn close(&mut self) -> String {
        let memory = self.stop_fetching();
        self.finish_playback();
        self.games.player.keep_time(self.now.ms, false);
        memory.unwrap_or_else(|| self.games.player.saves().memory())
    }

    pub(super) fn restart(&mut self) {
        self.finish_playback();
        let today = self.now.today;
        if let Some(viewer) = &mut self.games.viewer {
            viewer.rewind();
            self.show_game(Ok(()));
        } else if !self.is_loading() {
            self.switch_game(&mut |games| games.player.restart(today));
        }
    }

    pub(super) fn load_level(&mut self, level: &Level) {
        self.switch_game(&mut |games| games.player.start_level(level.clone()));
    }

    pub(super) fn open_link(&mut self, hash: &str) {
        let (name, value) = hash.split_once('=').unwrap_or_default();
        if name.ends_with("replay") {
            self.finish_playback();
            let read = replay::read(value).map(|game| self.games.viewer = Some(Viewer::new(game)));
            return self.show_game(read);
        }
        let level = if name.ends_with("level") {
            link::read_level(value)
        } else {
            Err(Error::new("link", &[]))
        };
        self.switch_game(&mut |games| games.player.visit_level(level.clone()?));
    }

    pub(super) fn go_to(&mut self, mode: Mode, stage: Option<Stage>) {
        let today = self.now.today;
        self.switch_game(&mut |games| games.player.go_to(mode, stage, today));
    }

    /// Finishes showing the old game first, so that its events are about it.
    pub(super) fn switch_game(&mut self, change: &mut dyn FnMut(&mut Games) -> Result<(), Error>) {
        self.finish_playback();
        self.stop_fetching();
        self.games.player.keep_time(self.now.ms, false);
        let changed = change(&mut self.games).map(|()| self.games.viewer = None);
        self.show_game(changed);
    }

    fn arrive(&mut self, config: Config, memory: Option<String>) {
        let (storage, today) = (self.page.storage().map(str::to_owned), self.now.today);
        let memory = memory.unwrap_or_default();
        self.switch_game(&mut |games| {
            games.arrive(config.clone(), storage.as_deref(), &memory, today)
        });
    }

    /// Returns the memory that was waiting for the level.
    fn stop_fetching(&mut self) -> Option<String> {
        let awaited = self.games.stop_waiting()?;
        self.out.push(Effect::Fetch(None));
        awaited.memory
    }

    /// Draws the current game from scratch. After an error that is still the old one.
    fn show_game(&mut self, outcome: Result<(), Error>) {
        self.finish_playback();
        self.dialogs.dismiss(&mut self.out);
        self.hand.let_go(0, &mut self.out);
        let position = self.games.shown().position();
        self.out.draw(Draw::NewBoard(Box::new(position.board().clone())));
        self.playback = Playback::new(position);
        self.controls = Controls::default();
        self.coach.drop_tip();
        self.restyle();
        if self.now.focused {
            self.out.focus_cell(0);
        }
        let first = !std::mem::replace(&mut self.ready, true);
        self.come_to_rest();
        match outcome {
            Ok(()) => self.out.tell(HostEvent::Start),
            Err(error) => self.report(error),
        }
        if first {
            self.out.tell(HostEvent::Ready);
        }
    }
}
