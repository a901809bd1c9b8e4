//! Plays a game with every invariant switched on.

use tilefall::internals::engine::{
    Action, Game, Position, Refusal, Rng, RuleSet, Status, Step, Turn,
};
use tilefall::internals::format::{level, replay};

use crate::random_swap;
use crate::reference::{self, Reference};

/// Plays up to `turns` legal actions, with illegal ones tried in between, and returns how many
/// it played. Extra moves are taken whenever they are on offer.
pub fn play(game: &mut Game, turns: usize, choose: &mut dyn FnMut(&Position) -> Action) -> usize {
    let mut reference = reference::of(game.position());
    reference.compare(game.position());
    let mut played = 0;
    while played < turns {
        let before = game.position().clone();
        let is_over = before.status() != Status::Playing;
        let action = if is_over { Action::Extra } else { choose(&before) };
        let outcome = game.play(action);
        check_turn(&mut *reference, &before, action, &outcome, game.position());
        if is_over && outcome.is_err() {
            break;
        }
        played += usize::from(outcome.is_ok());
    }
    assert_reads_back(game);
    played
}

/// A game's level and its replay code are read as they were written.
pub fn assert_reads_back(game: &Game) {
    let text = level::write(game.level());
    assert_eq!(level::read(&text).as_ref(), Ok(game.level()), "{text}");
    assert_eq!(replay::read(&replay::write(game)).as_ref(), Ok(game), "{text}");
}

/// Mostly a legal move, in either direction; else anything at all, on the board or off it.
pub fn any_action(position: &Position, rng: &mut Rng) -> Action {
    let grid = position.board().grid();
    let (a, b) = (rng.below(grid.area() + 2), rng.below(grid.area() + 2));
    let choices = if position.board().rule_set() == RuleSet::First { 16 } else { 20 };
    match (rng.below(choices), random_swap(position, rng)) {
        (0, _) => Action::Hammer(a),
        (1, _) => Action::Switch(a, b),
        (2, _) => Action::Shuffle,
        (3, _) => Action::Swap(a, b),
        (4, _) => Action::Swap(a, a + 1),
        (5, _) => Action::Swap(a + grid.cols(), a),
        (6..11, Some(Action::Swap(a, b))) => Action::Swap(b, a),
        (11..16, Some(swap)) => swap,
        (16, _) if a == b => Action::TimeUp,
        (16, _) => Action::Extra,
        (17, _) => Action::Fire(a),
        _ => {
            let fires = position.legal_fires();
            Action::Fire(fires.iter().nth(rng.below(fires.len())).unwrap_or(a))
        }
    }
}

pub fn check_turn(
    reference: &mut dyn Reference,
    before: &Position,
    action: Action,
    outcome: &Result<Turn, Refusal>,
    after: &Position,
) {
    assert_eq!(outcome.is_ok(), reference.allows(action), "{action:?}");
    if let Ok(turn) = outcome {
        reference.follow(before, action, &turn.steps);
        reference.compare(after);
    }
    check_steps(before, action, outcome, after);
}

/// The checks that hold whatever the rules are: a turn's steps tell all that it did.
pub fn check_steps(
    before: &Position,
    action: Action,
    outcome: &Result<Turn, Refusal>,
    after: &Position,
) {
    let Ok(turn) = outcome else { return assert_eq!(after, before) };
    assert_eq!(before.score() + turn.points(), after.score());
    if !matches!(action, Action::Shuffle | Action::TimeUp) {
        let first_wave = turn.steps.get(1).filter(|step| matches!(step, Step::Clear(_)));
        assert_eq!(before.preview(action).map(Step::Clear).as_ref(), first_wave);
    }

    let mut rebuilt = before.clone();
    turn.steps.iter().for_each(|step| rebuilt.apply(step));
    assert_eq!(&rebuilt, after, "the steps lead elsewhere");
}
