//! Which game there is: the player's own, a replay in front of it, one on its way, or none.

use crate::layers::content::{Date, Stage};
use crate::layers::engine::Game;
use crate::layers::format::Error;
use crate::layers::format::replay::Replay;
use crate::layers::session::{Config, Player, Saves, Seat, Store};
use crate::layers::ui::{Page, Viewer};

/// What an element needs to open the game that its attributes ask for.
#[derive(Clone, Default)]
pub struct Arrival {
    pub config: Config,
    /// The game that the element had when it last left the page.
    pub memory: Option<String>,
}

pub struct Games {
    /// Until the first arrival it holds a plain game, so that there is always one to ask about.
    pub player: Player,
    /// While a replay is being watched, it stands in for the player's game.
    pub viewer: Option<Viewer>,
    /// A long replay that is being played through, before it is shown.
    pub unchecked: Option<Box<Replay>>,
    /// What waits for its level to be fetched.
    pub awaited: Option<Arrival>,
    /// What could not be opened, and why. The player then has no game.
    pub failed: Option<(Arrival, Error)>,
    has_arrived: bool,
    seat: Option<Seat>,
    open_store: Box<dyn Fn() -> Box<dyn Store>>,
    /// The name that `player` saves under, if any.
    storage: Option<String>,
}

impl Games {
    pub fn new(open_store: Box<dyn Fn() -> Box<dyn Store>>, today: Date) -> Result<Self, Error> {
        let plain = Config::read(&|name| (name == "seed").then(|| "0".to_owned()))?;
        Ok(Self {
            player: Player::arrive(plain, Saves::in_memory(), today)?,
            viewer: None,
            unchecked: None,
            awaited: None,
            failed: None,
            has_arrived: false,
            seat: None,
            open_store,
            storage: None,
        })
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
        self.awaited.is_some() || self.unchecked.is_some()
    }

    /// Why there is nothing to show.
    pub fn failure(&self) -> Option<&Error> {
        self.failed.as_ref().filter(|_| !self.is_watching()).map(|failed| &failed.1)
    }

    /// Whether the player's own game is the one on the screen.
    pub fn is_own(&self) -> bool {
        !self.is_watching() && !self.is_loading() && self.failed.is_none()
    }

    /// Whether the player has had a game here.
    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Keeps this element's games apart from those of any just like it on the page.
    pub fn take_seat(&mut self, config: &mut Config, page: &Page, today: Date) {
        // The old seat is given up first, so that it can be taken again.
        self.seat = None;
        self.seat = page.storage().map(|name| Seat::take(config, name, page.src(), today));
    }

    /// Opens the game that was last shown with these attributes, or starts one.
    pub fn arrive(&mut self, arrival: &Arrival, page: &Page, today: Date) -> Result<(), Error> {
        // Saves that were opened ahead of the first game may have something to tell the player.
        let is_open =
            !self.has_arrived && self.storage.take().is_some_and(|it| Some(&*it) == page.storage());
        let mut saves = if is_open {
            std::mem::take(self.player.saves())
        } else {
            self.open_saves(page.storage())
        };
        if self.has_arrived && self.storage.is_none() && page.storage().is_none() {
            // The host may keep the saves itself, and must not be handed empty ones.
            saves.inherit(self.player.profile());
        }
        saves.remember(arrival.memory.as_deref().unwrap_or_default());
        self.player = Player::arrive(arrival.config.clone(), saves, today)?;
        self.storage = page.storage().map(str::to_owned);
        (self.has_arrived, self.failed) = (true, None);
        Ok(())
    }

    /// The level of a pack that [`arrive`](Self::arrive) would open.
    pub fn stage_on_arrival(
        &mut self,
        mut config: Config,
        page: &Page,
        today: Date,
    ) -> Option<Stage> {
        if !self.has_arrived {
            self.take_seat(&mut config, page, today);
        }
        if self.storage.as_deref() == page.storage() {
            Player::stage_on_arrival(&config, self.player.saves(), today)
        } else {
            Player::stage_on_arrival(&config, &mut self.open_saves(page.storage()), today)
        }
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
