//! Which game the element shows: from its attributes, a link, the host or the menu.

use super::screens::Screen;
use super::{App, today};
use crate::layers::content::campaign::Stage;
use crate::layers::engine::Level;
use crate::layers::format::{Error, level, link, replay, summary};
use crate::layers::session::{Config, Mode, Player, Saves};
use crate::layers::ui::{Controls, Timeline, Viewer};
use crate::layers::web::storage::LocalStore;

impl App {
    /// Takes in the attributes that keep the game. Of those, `menu` can change where it is saved.
    pub fn reread_look(&mut self) {
        if self.storage != self.storage_name() && self.awaited.is_none() {
            let saves = self.open_saves();
            self.player.move_to(saves);
        }
        self.restyle();
    }

    /// Starts the game that the attributes ask for. `memory` is what [`close`](Self::close) gave.
    pub fn start(&mut self, memory: Option<String>) {
        self.stop_fetching();
        let config = match Config::read(&|name| self.host.get(name)) {
            Ok(config) => config,
            Err(error) => return self.show_game(Err(error)),
        };
        match self.host.get("src") {
            None => self.arrive(config, memory),
            Some(url) => {
                self.port.fetch_level(Some(&url), level::MAX_BYTES);
                self.awaited = Some((config, memory));
                self.finish_playback();
                self.root.class("loading", true);
            }
        }
    }

    pub fn fetched(&mut self, file: Result<&[u8], String>) {
        let Some((mut config, memory)) = self.awaited.take() else { return };
        let url = self.host.get("src").unwrap_or_default();
        let file = file.map_err(|why| Error::new("fetch", &[&url, &why]));
        match file.and_then(level::read_bytes) {
            Ok(level) => {
                config.source = Some(level);
                self.arrive(config, memory);
            }
            Err(error) => self.show_game(Err(error)),
        }
    }

    pub fn close(&mut self) -> String {
        let memory = self.awaited.take().and_then(|(_, memory)| memory);
        self.stop_fetching();
        self.finish_playback();
        self.player.keep_time(super::now(), false);
        memory.unwrap_or_else(|| self.player.saves().memory())
    }

    pub fn restart(&mut self) {
        self.finish_playback();
        if let Some(viewer) = &mut self.viewer {
            viewer.rewind();
            self.show_game(Ok(()));
        } else if self.awaited.is_none() {
            self.switch_game(&mut |player| player.restart(today()));
        }
    }

    pub fn load_level(&mut self, level: Level) {
        self.switch_game(&mut |player| player.start_level(level.clone()));
    }

    pub fn open_link(&mut self, hash: &str) {
        let (name, value) = hash.split_once('=').unwrap_or_default();
        if name.ends_with("replay") {
            self.finish_playback();
            let watched = replay::read(value).map(|game| self.viewer = Some(Viewer::new(game)));
            return self.show_game(watched);
        }
        let level = if name.ends_with("level") {
            link::read_level(value)
        } else {
            Err(Error::new("link", &[]))
        };
        self.switch_game(&mut |player| player.visit_level(level.clone()?));
    }

    pub(super) fn go_to(&mut self, mode: Mode, stage: Option<Stage>) {
        self.switch_game(&mut |player| player.go_to(mode, stage, today()));
    }

    /// Finishes showing the old game first, so that its events are about it.
    pub(super) fn switch_game(&mut self, change: &mut dyn FnMut(&mut Player) -> Result<(), Error>) {
        self.finish_playback();
        self.stop_fetching();
        self.player.keep_time(super::now(), false);
        let changed = change(&mut self.player).map(|()| self.viewer = None);
        self.show_game(changed);
    }

    fn arrive(&mut self, config: Config, memory: Option<String>) {
        let mut saves = self.open_saves();
        saves.remember(&memory.unwrap_or_default());
        let mut arrival = Some((config, saves));
        self.switch_game(&mut |player| {
            if let Some((config, saves)) = arrival.take() {
                *player = Player::arrive(config, saves, today())?;
            }
            Ok(())
        });
    }

    fn stop_fetching(&mut self) {
        self.awaited = None;
        self.port.fetch_level(None, 0);
    }

    fn storage_name(&self) -> Option<String> {
        let named = self.host.get("storage").filter(|name| !name.is_empty());
        let name = named.or_else(|| self.has_menu().then(|| "default".to_owned()));
        name.filter(|name| name != "none")
    }

    fn open_saves(&mut self) -> Saves {
        self.storage = self.storage_name();
        let stored = |name| Saves::new(Box::new(LocalStore::open()), name);
        self.storage.as_deref().map_or_else(Saves::in_memory, stored)
    }

    /// Draws the current game from scratch. After an error that is still the old one.
    fn show_game(&mut self, outcome: Result<(), Error>) {
        let had_focus = self.has_focus();
        self.finish_playback();
        self.dismiss();
        self.end_gesture(0);
        let position = self.game().position().clone();
        let grid = *position.board().grid();
        self.root.class("loading", false);
        self.root
            .style_number("--rows", grid.rows() as i32)
            .style_number("--cols", grid.cols() as i32);
        for row in self.board.resize(&grid) {
            self.remove(row);
        }
        self.effects.clear();
        self.effects.grid = grid;
        self.board.paint(position.board(), grid.all());
        self.timeline = Timeline::new(position);
        self.controls = Controls::default();
        self.tip = None;
        self.restyle();
        if had_focus {
            self.focus(self.board.cell(0).clone());
        }
        let first = !std::mem::replace(&mut self.ready, true);
        self.come_to_rest();
        match outcome {
            Ok(()) => self.emit("tilefall-start", "null".to_owned()),
            Err(error) => self.report(error),
        }
        if first {
            self.emit("tilefall-ready", "null".to_owned());
        }
    }

    pub(super) fn report(&mut self, error: Error) {
        let message = error.say(self.look.language);
        self.emit("tilefall-error", summary::object(&[("message", &summary::string(&message))]));
        self.say(&message);
        self.problem = message;
        self.open(Screen::Problem, self.has_focus());
    }
}
