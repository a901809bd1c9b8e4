//! Going through a replay action by action.

use crate::layers::engine::{Action, Game, Refusal, Turn};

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

    /// Goes to where so many actions had been played, whatever has been tried since.
    pub fn seek(&mut self, count: usize) {
        self.rewind();
        for &action in self.script.iter().take(count) {
            _ = self.game.play_unrecorded(action);
        }
    }

    /// Plays an action of the player's own, which leaves the recording as it is.
    pub fn try_out(&mut self, action: Action) -> Result<Turn, Refusal> {
        self.game.play(action)
    }

    /// Back to the start.
    pub fn rewind(&mut self) {
        self.game.rewind(0);
    }
}
