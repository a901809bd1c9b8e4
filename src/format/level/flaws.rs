//! Putting into words why a level cannot be played.

use super::{feature_text, goal_text, token};
use crate::layers::engine::{Flaw, KINDS, Level, MOVES, RuleSet};
use crate::layers::format::Error;

pub(super) fn explain(level: &Level, flaw: Flaw) -> Error {
    let (board, kinds) = (&level.board, level.rules.kinds);
    let in_cell =
        |cause, cell| Error::new(cause, &[&token(board, cell), &kinds]).in_cell(Some(cell));
    let squares_match = level.rule_set() != RuleSet::First;
    match flaw {
        Flaw::Kinds => Error::new("range", &[&"kinds", KINDS.start(), KINDS.end(), &kinds]),
        Flaw::Moves => {
            Error::new("range", &[&"moves", MOVES.start(), MOVES.end(), &level.moves.unwrap_or(0)])
        }
        Flaw::Weights => Error::new("weights", &[&kinds]),
        Flaw::StrayKind(cell) => in_cell("stray-kind", cell),
        Flaw::WrittenRun(cell) if squares_match => in_cell("written-match", cell),
        Flaw::WrittenRun(cell) => in_cell("written-run", cell),
        Flaw::FallenRun(cell) if squares_match => in_cell("fallen-match", cell),
        Flaw::FallenRun(cell) => in_cell("fallen-run", cell),
        Flaw::UnavoidableRun(cell) => in_cell("unavoidable-run", cell),
        Flaw::HopelessGoal(index) => {
            let goal = level.goals[index];
            let cause = if goal.element().is_some() { "goal-absent" } else { "goal-kind" };
            Error::new(cause, &[&goal_text(goal), &kinds])
        }
        Flaw::EndlessGoals => Error::new("endless-goals", &[]),
        Flaw::NoSwap => Error::new("no-swap", &[]),
        Flaw::NeedsRules2(key) => {
            let text = super::write(level);
            let line = text.split('\n').find(|line| line.starts_with(key));
            Error::new("needs-rules", &[&line.unwrap_or(key)])
        }
        Flaw::WrongRules(cell) if squares_match => in_cell("rules-1-only", cell),
        Flaw::WrongRules(cell) => in_cell("needs-rules", cell),
        Flaw::FewDealt => Error::new("few-dealt", &[]),
        Flaw::Goal(index, cause) => Error::new(cause.name(), &[&goal_text(level.goals[index])]),
        Flaw::Cell(cell, cause) => in_cell(cause.name(), cell),
        Flaw::Feature(index, cause) => {
            let feature = &board.features()[index];
            Error::new(cause.name(), &[&feature_text(board.grid(), feature), &kinds])
                .in_cell(board.area_of(feature).first())
        }
    }
}
