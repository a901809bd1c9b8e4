//! Going through a replay action by action.

use crate::layers::engine::{Action, Game, Turn};

/// A recorded game, and how far it has been watched.
#[derive(Clone, Debug)]
pub struct Viewer {
    game: Game,
    script: Vec<Action>,
    /// Whether it runs on by itself.
    pub playing: bool,
}

impl Viewer {
    /// Stands at the start of `recorded`.
    pub fn new(mut recorded: Game) -> Self {
        let script = recorded.actions().to_vec();
        recorded.rewind(0);
        Self { game: recorded, script, playing: false }
    }

    /// The game as far as it has been watched.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many actions have been watched, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.game.actions().len(), self.script.len())
    }

    /// Plays the next action, if there is one.
    pub fn advance(&mut self) -> Option<Turn> {
        let action = *self.script.get(self.game.actions().len())?;
        self.game.play(action).ok()
    }

    /// Back to the start.
    pub fn rewind(&mut self) {
        self.game.rewind(0);
    }
}
