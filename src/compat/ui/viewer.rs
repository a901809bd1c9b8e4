//! Going through a replay action by action.

use crate::compat::adapting::Converted;
use crate::compat::engine::{Game, Turn};
use crate::layers::ui as layer;

/// A recorded game, and how far it has been watched.
#[derive(Clone, Debug)]
pub struct Viewer {
    inner: layer::Viewer,
    game: Converted<Game>,
    /// Whether it runs on by itself.
    pub playing: bool,
}

impl Viewer {
    /// Stands at the start of `recorded`.
    pub fn new(recorded: Game) -> Self {
        let inner = layer::Viewer::new(recorded.as_layer().clone());
        Self { inner, game: Converted::default(), playing: false }
    }

    /// The game as far as it has been watched.
    pub fn game(&self) -> &Game {
        self.game.get(|| Game::of(self.inner.game().clone()))
    }

    /// How many actions have been watched, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        self.inner.progress()
    }

    /// Plays the next action, if there is one.
    pub fn advance(&mut self) -> Option<Turn> {
        self.game.forget();
        self.inner.advance().map(|turn| Turn::from_layer(&turn.steps))
    }

    /// Back to the start.
    pub fn rewind(&mut self) {
        self.game.forget();
        self.inner.rewind();
    }
}
