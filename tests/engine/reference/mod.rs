//! The rules once more, cell by cell and with no regard for speed. It shares no logic with the
//! engine. It takes only the outcomes of chance from the engine's steps, and checks even those.

pub mod first;
pub mod second;

use tilefall::internals::engine::{Action, Board, Position, RuleSet, Step};

/// A game, played beside the engine's.
pub trait Reference {
    fn allows(&self, action: Action) -> bool;

    /// Plays `action`, and panics unless `steps` lead from `before` by the same way.
    fn follow(&mut self, before: &Position, action: Action, steps: &[Step]);

    /// Panics unless `position` shows the same game, and that game is at rest.
    fn compare(&self, position: &Position);
}

/// Whether the reference has been taught all that is on this board, and all that its lines make.
pub fn knows(board: &Board) -> bool {
    let made = board.features().iter().filter_map(|line| Some(line.makes?.element));
    let mut elements = board.elements().chain(made);
    board.rule_set() == RuleSet::First || elements.all(|it| second::KNOWN.contains(&it))
}

pub fn of(opening: &Position) -> Box<dyn Reference> {
    match opening.board().rule_set() {
        RuleSet::First => Box::new(first::First::new(opening)),
        _ => Box::new(second::Second::new(opening)),
    }
}
