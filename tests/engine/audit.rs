//! Plays a game with every invariant switched on.

use tilefall::internals::engine::{Action, Game, Position, Refusal, Rng, Status, Step, Turn};
use tilefall::internals::format::replay;

use crate::random_swap;
use crate::reference::{Reference, Table};

/// Plays up to `turns` legal actions, with illegal ones tried in between, and returns how many
/// it played.
pub fn play(game: &mut Game, turns: usize, choose: &mut dyn FnMut(&Position) -> Action) -> usize {
    let mut reference = Reference::new(game.position());
    reference.compare(game.position());
    assert_at_rest(game.position());
    let mut played = 0;
    while played < turns && game.position().status() == Status::Playing {
        let (before, action) = (game.position().clone(), choose(game.position()));
        let outcome = game.play(action);
        played += usize::from(outcome.is_ok());
        check_turn(&mut reference, &before, action, &outcome, game.position());
    }
    assert_eq!(replay::read(&replay::write(game)).as_ref(), Ok(&*game));
    played
}

/// Mostly a legal swap, in either direction; else anything at all, on the board or off it.
pub fn any_action(position: &Position, rng: &mut Rng) -> Action {
    let grid = position.board().grid();
    let (a, b) = (rng.below(grid.area() + 2), rng.below(grid.area() + 2));
    match (rng.below(16), random_swap(position, rng)) {
        (0, _) => Action::Hammer(a),
        (1, _) => Action::Switch(a, b),
        (2, _) => Action::Shuffle,
        (3, _) => Action::Swap(a, b),
        (4, _) => Action::Swap(a, a + 1),
        (5, _) => Action::Swap(a + grid.cols(), a),
        (6..11, Some(Action::Swap(a, b))) => Action::Swap(b, a),
        (_, swap) => swap.unwrap(),
    }
}

pub fn check_turn(
    reference: &mut Reference,
    before: &Position,
    action: Action,
    outcome: &Result<Turn, Refusal>,
    after: &Position,
) {
    assert_eq!(outcome.is_ok(), reference.allows(action), "{action:?}");
    let Ok(turn) = outcome else { return assert_eq!(after, before) };
    reference.follow(action, &turn.steps);
    reference.compare(after);
    assert_at_rest(after);
    assert_eq!(before.score() + turn.points(), after.score());
    if let Action::Swap(from, to) = action {
        assert_eq!(before.preview(Action::Swap(from, to)).as_ref(), turn.clearings().next());
    }

    let mut rebuilt = before.clone();
    for step in &turn.steps {
        if let Step::Settle { falls, .. } = step {
            let cols = before.board().grid().cols();
            assert!(falls.iter().all(|fall| fall.to > fall.from));
            assert!(falls.iter().all(|fall| fall.to % cols == fall.from % cols));
        }
        rebuilt.apply(step);
    }
    assert_eq!(&rebuilt, after, "the steps lead elsewhere");
}

fn assert_at_rest(position: &Position) {
    let (board, table) = (position.board(), Table::of(position.board()));
    assert!(table.runs().is_empty());
    for (cell, tile) in board.tiles().iter().enumerate() {
        assert_eq!(table.cells[cell].is_tile(), !tile.is_empty());
        assert!(!board.open().contains(cell) || !tile.is_empty());
        assert!(!tile.is_undealt() && tile.kind() <= position.rules().kinds);
    }
    assert!(position.status() != Status::Playing || !table.legal_swaps().is_empty());
}
