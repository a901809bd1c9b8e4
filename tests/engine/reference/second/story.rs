//! The engine's account of a turn, read one step at a time.

use tilefall::internals::engine::{Position, Step};
use tilefall::internals::format::level;

use super::table::Table;

pub struct Story<'a> {
    steps: &'a [Step],
    /// Where the steps that have been read lead.
    pub position: Position,
}

impl<'a> Story<'a> {
    pub fn new(before: &Position, steps: &'a [Step]) -> Self {
        Self { steps, position: before.clone() }
    }

    pub fn next(&mut self) -> Option<&'a Step> {
        self.next_if(|_| true)
    }

    pub fn next_if(&mut self, wanted: impl Fn(&Step) -> bool) -> Option<&'a Step> {
        let (step, rest) = self.steps.split_first().filter(|(step, _)| wanted(step))?;
        self.steps = rest;
        self.position.apply(step);
        Some(step)
    }

    /// Panics unless the steps so far lead to `table`.
    pub fn assert_shows(&self, table: &Table, moment: &str) {
        let board = self.position.board();
        let shown = Table::of(board);
        for (at, (shown, own)) in shown.cells.iter().zip(&table.cells).enumerate() {
            let place = || (board.grid().cell_name(at), level::token(board, at));
            assert_eq!(shown, own, "{moment}, in {:?}", place());
        }
        assert_eq!(&shown, table, "{moment}");
    }
}
