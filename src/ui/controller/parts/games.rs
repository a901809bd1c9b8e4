//! Which game there is: the player's own, a replay in front of it, or one that is on its way.

use crate::layers::content::Date;
use crate::layers::engine::Game;
use crate::layers::format::Error;
use crate::layers::session::{Config, Player, Saves, Store};
use crate::layers::ui::Viewer;

/// What to start with once a level has been fetched.
pub struct Awaited {
    pub config: Config,
    pub memory: Option<String>,
}

pub struct Games {
    pub player: Player,
    /// While a replay is being watched, it stands in for the player's game.
    pub viewer: Option<Viewer>,
    awaited: Option<Awaited>,
    open_store: Box<dyn Fn() -> Box<dyn Store>>,
    /// The name that `player` saves under, if any.
    storage: Option<String>,
}

impl Games {
    /// Holds a plain game that is stored nowhere, so that there is always one to ask about.
    pub fn new(open_store: Box<dyn Fn() -> Box<dyn Store>>, today: Date) -> Result<Self, Error> {
        let plain = Config::read(&|name| (name == "seed").then(|| "0".to_owned()))?;
        let player = Player::arrive(plain, Saves::in_memory(), today)?;
        Ok(Self { player, viewer: None, awaited: None, open_store, storage: None })
    }

    /// The settled game that the element shows.
    pub fn shown(&self) -> &Game {
        self.viewer.as_ref().map_or(self.player.game(), Viewer::game)
    }

    pub fn is_watching(&self) -> bool {
        self.viewer.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.shown().position().ending().is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn wait_for_level(&mut self, config: Config, memory: Option<String>) {
        self.awaited = Some(Awaited { config, memory });
    }

    pub fn stop_waiting(&mut self) -> Option<Awaited> {
        self.awaited.take()
    }

    /// Opens the game that `config` last showed under `storage`, or starts one.
    pub fn arrive(
        &mut self,
        config: Config,
        storage: Option<&str>,
        memory: &str,
        today: Date,
    ) -> Result<(), Error> {
        let mut saves = self.open_saves(storage);
        saves.remember(memory);
        self.player = Player::arrive(config, saves, today)?;
        self.storage = storage.map(str::to_owned);
        Ok(())
    }

    /// Carries on with the same game under another name.
    pub fn save_under(&mut self, storage: Option<&str>) {
        if self.storage.as_deref() != storage {
            self.player.move_to(self.open_saves(storage));
            self.storage = storage.map(str::to_owned);
        }
    }

    /// What a timed game's clock shows.
    pub fn seconds_left(&self) -> Option<u32> {
        let clock = self.player.round().clock.filter(|_| !self.is_watching())?;
        Some(clock.left().div_ceil(1000))
    }

    pub fn is_timed(&self) -> bool {
        self.seconds_left().is_some()
    }

    fn open_saves(&self, storage: Option<&str>) -> Saves {
        storage.map_or_else(Saves::in_memory, |name| Saves::new((self.open_store)(), name))
    }
}
