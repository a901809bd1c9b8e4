//! The cursor, the selected tile and the booster in hand: from taps and keys to actions.

use crate::layers::engine::{Action, Board, Booster, Direction};

/// A key that works the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Moves the cursor, or swaps the selected tile.
    Arrow(Direction),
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

impl Key {
    /// The key for a `KeyboardEvent.key`, with or without Ctrl.
    pub fn named(name: &str, control: bool) -> Option<Self> {
        Some(match (name, control) {
            ("ArrowLeft", false) => Self::Arrow(Direction::Left),
            ("ArrowRight", false) => Self::Arrow(Direction::Right),
            ("ArrowUp", false) => Self::Arrow(Direction::Up),
            ("ArrowDown", false) => Self::Arrow(Direction::Down),
            ("Home", false) => Self::Home,
            ("End", false) => Self::End,
            ("Home", true) => Self::First,
            ("End", true) => Self::Last,
            ("Enter" | " ", false) => Self::Activate,
            _ => return None,
        })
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
    /// A tap on `cell`. Returns the action that it completes, legal or not. A special is selected by
    /// the first tap, and fired by the second.
    pub fn tap(&mut self, board: &Board, cell: usize) -> Option<Action> {
        self.cursor = cell;
        if self.armed == Some(Booster::Hammer) {
            return Some(Action::Hammer(cell));
        }
        match self.selected.take() {
            Some(first) if first == cell => self.firing(board, cell),
            Some(first) if self.armed.is_some() || board.grid().distance(first, cell) == 1 => {
                Some(self.exchange(first, cell))
            }
            _ => {
                self.selected = (board.open() & board.occupied()).contains(cell).then_some(cell);
                None
            }
        }
    }

    /// The firing of the special in `cell`, unless a tap there is meant for the booster in hand or
    /// for a swap with the selected tile.
    pub(super) fn firing(&self, board: &Board, cell: usize) -> Option<Action> {
        let swaps = self.selected.is_some_and(|first| board.grid().distance(first, cell) == 1);
        let fires = self.armed.is_none() && !swaps && board.legal_fires().contains(cell);
        fires.then_some(Action::Fire(cell))
    }

    /// A drag from `cell`. Off the edge it does nothing.
    pub fn swipe(&mut self, board: &Board, cell: usize, direction: Direction) -> Option<Action> {
        let target = board.grid().neighbour(cell, direction)?;
        self.selected = None;
        (self.armed != Some(Booster::Hammer)).then(|| self.exchange(cell, target))
    }

    /// A key press. Returns the action that it completes, legal or not.
    pub fn press(&mut self, board: &Board, key: Key) -> Option<Action> {
        let grid = board.grid();
        let row_start = self.cursor - self.cursor % grid.cols();
        self.cursor = match key {
            Key::Activate => return self.tap(board, self.cursor),
            Key::Arrow(direction) => match self.selected {
                // A switch reaches any cell, so its arrows only move.
                Some(cell) if self.armed.is_none() => return self.swipe(board, cell, direction),
                _ => grid.neighbour(self.cursor, direction)?,
            },
            Key::Home => row_start,
            Key::End => row_start + grid.cols() - 1,
            Key::First => 0,
            Key::Last => grid.area() - 1,
        };
        self.selected = self.selected.filter(|_| self.armed.is_some());
        None
    }

    /// Takes up a booster, or puts it back. One that needs no cell is used at once.
    pub fn arm(&mut self, booster: Booster) -> Option<Action> {
        let action = booster.aimed_at(&[]);
        self.selected = None;
        self.armed = (action.is_none() && self.armed != Some(booster)).then_some(booster);
        action
    }

    /// Drops the selection and the booster, and tells whether there was either.
    pub fn let_go(&mut self) -> bool {
        self.selected.take().is_some() | self.armed.take().is_some()
    }

    fn exchange(&self, from: usize, to: usize) -> Action {
        if self.armed.is_some() { Action::Switch(from, to) } else { Action::Swap(from, to) }
    }
}
