//! From taps and keys to actions.

use crate::compat::adapting::closed_enum;
use crate::compat::engine::{Action, Board, Booster, Direction};
use crate::layers::{engine, ui as layer};

closed_enum! {
    /// A key that works the board.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Key = layer::Key {
        /// Moves the cursor, or swaps the selected tile.
        Arrow(direction: Direction),
        /// To the start of the row.
        Home,
        /// To the end of the row.
        End,
        /// To the first cell.
        First,
        /// To the last cell.
        Last,
        /// As a tap on the cursor's cell.
        Activate,
    }
}

impl Key {
    /// The key for a `KeyboardEvent.key`, with or without Ctrl.
    pub fn named(name: &str, control: bool) -> Option<Self> {
        Self::from_layer(layer::Key::named(name, control)?)
    }
}

/// What the player is pointing at and holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The cell that has the board's one tab stop.
    pub cursor: usize,
    /// The tile that waits for a partner.
    pub selected: Option<usize>,
    /// The booster that waits for its cells.
    pub armed: Option<Booster>,
}

impl Controls {
    /// A tap on `cell`. Returns the action that it completes, legal or not.
    pub fn tap(&mut self, board: &Board, cell: usize) -> Option<Action> {
        self.act(|controls| controls.tap(board.as_layer(), cell))
    }

    /// A drag from `cell`. Off the edge it does nothing.
    pub fn swipe(&mut self, board: &Board, cell: usize, direction: Direction) -> Option<Action> {
        self.act(|controls| controls.swipe(board.as_layer(), cell, direction))
    }

    /// A key press. Returns the action that it completes, legal or not.
    pub fn press(&mut self, board: &Board, key: Key) -> Option<Action> {
        self.act(|controls| controls.press(board.as_layer(), key.to_layer()))
    }

    /// Takes up a booster, or puts it back. One that needs no cell is used at once.
    pub fn arm(&mut self, booster: Booster) -> Option<Action> {
        self.act(|controls| controls.arm(booster.to_layer()))
    }

    /// Drops the selection and the booster, and tells whether there was either.
    pub fn let_go(&mut self) -> bool {
        self.call(layer::Controls::let_go)
    }

    fn act(
        &mut self,
        method: impl FnOnce(&mut layer::Controls) -> Option<engine::Action>,
    ) -> Option<Action> {
        Action::from_layer(self.call(method)?)
    }

    fn call<T>(&mut self, method: impl FnOnce(&mut layer::Controls) -> T) -> T {
        let mut controls = layer::Controls::default();
        (controls.cursor, controls.selected) = (self.cursor, self.selected);
        controls.armed = self.armed.map(Booster::to_layer);
        let result = method(&mut controls);
        (self.cursor, self.selected) = (controls.cursor, controls.selected);
        self.armed = controls.armed.and_then(Booster::from_layer);
        result
    }
}
