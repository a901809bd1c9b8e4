//! How far each goal has come, and where a flyer goes to bring one nearer.

use std::iter::successors;

use tilefall::internals::engine::{Element, Goal};

use super::table::{Cell, Piece, Table};
use crate::met;

#[derive(Default)]
pub struct Tally {
    pub goals: Vec<Goal>,
    pub score: u64,
    pub kinds: [u64; 7],
    /// One entry for each obstacle that has gone, and for each pearl.
    pub gathered: Vec<Element>,
}

impl Tally {
    pub fn left(&self, goal: Goal, table: &Table) -> u64 {
        let count = |test: &dyn Fn(&Cell) -> bool| table.select(test).len() as u64;
        match goal {
            Goal::Points(points) => points.saturating_sub(self.score),
            Goal::Collect { kind, count } => count.saturating_sub(self.kinds[usize::from(kind)]),
            Goal::Count(element, count) => count
                .saturating_sub(self.gathered.iter().filter(|&&it| it == element).count() as u64),
            Goal::Clear => count(&|cell| cell.piece.is_tile()),
            Goal::All(Element::Gold) => {
                count(&|cell| !cell.gold && !matches!(cell.piece, Piece::Hole | Piece::Well))
            }
            Goal::All(Element::Geode) => table.geodes().len() as u64,
            Goal::All(Element::Relic) => table.relics.len() as u64,
            Goal::All(Element::Curtain) => table.curtains.len() as u64,
            Goal::All(Element::Golem) => table.golem.as_ref().map_or(0, |golem| golem.0.into()),
            Goal::All(element) => count(&|cell| cell.has(element)),
            _ => panic!("{goal:?} is not part of rules 2"),
        }
    }

    pub fn unmet(&self, table: &Table) -> Vec<Goal> {
        self.goals.iter().copied().filter(|&goal| self.left(goal, table) > 0).collect()
    }

    /// The target of a flyer, among the cells that are not `taken`.
    pub fn target(&self, table: &Table, from_gold: bool, taken: &[bool]) -> Option<usize> {
        let unmet = self.unmet(table);
        let wish = |at: usize| {
            let cell = table.cells[at];
            let mut obstacles = unmet.iter().filter_map(|goal| goal.element());
            let is_its_colour = |goal: &Goal| matches!(*goal, Goal::Collect { kind, .. } if cell.kind() == Some(kind));
            Some(match cell.piece {
                _ if taken[at] || !cell.feels_hits() => return None,
                Piece::Timer { moves: moves @ ..4, .. } => (moves, "flight to a timer"),
                _ if obstacles.any(|it| helps(table, it, at, from_gold)) => (4, "flight to a goal"),
                _ if cell.is_free() && unmet.iter().any(is_its_colour) => (5, "flight to a colour"),
                piece if piece.is_blocker() => (6, "flight to a blocker"),
                _ if cell.is_free_plain() => (7, "flight to a tile"),
                _ => return None,
            })
        };
        let ranked = |at| Some((wish(at)?, usize::MAX - at / table.cols, at));
        let best = (0..table.cells.len()).filter_map(ranked).min();
        met::note(best.map_or("flight to nowhere", |best| best.0.1));
        best.map(|best| best.2)
    }
}

/// Whether a hit on `at` helps a goal that is about `element`.
fn helps(table: &Table, element: Element, at: usize, from_gold: bool) -> bool {
    let cell = table.cells[at];
    match element {
        Element::Gold => from_gold && !cell.gold && cell.piece != Piece::Well,
        Element::Relic => cell.ice > 0 && table.relics.iter().any(|relic| relic.contains(&at)),
        Element::Curtain => table.curtains.iter().any(|curtain| cell.kind() == Some(curtain.kind)),
        Element::Acorn => table
            .select(|cell| cell.piece == Piece::Acorn)
            .into_iter()
            .any(|acorn| successors(Some(acorn), |&on| table.below(on)).any(|on| on == at)),
        _ => cell.has(element),
    }
}
