//! An acorn falls like a tile, and leaves when it has reached the bottom.

use super::Element::{Acorn, Belt};
use super::{Element, Goals, Layer, Material, Mechanic};
use crate::layers::engine::Direction::{Left, Right};
use crate::layers::engine::board::Next;
use crate::layers::engine::{Board, Cause, Cells, Goal, Level, RuleSet, Verb};

pub const ACORN: Mechanic = Mechanic {
    only_in: None,
    material: Material::Nut,
    letter: Some('a'),
    leaving: Some(at_the_bottom),
    on_wave: |_, wave| wave.change(Acorn, Verb::Leave, at_the_bottom(wave.board)),
    goals: Goals::AllOrCount,
    hopeless,
    wanted: |_, board, _| ways_down(board),
    work: |_, board| {
        let drop = |cell| board.layout().downstream(cell).count() as u64;
        (board.cells(Acorn) - at_the_bottom(board)).iter().map(|cell| 2 + 2 * drop(cell)).sum()
    },
    work_to_come: 26,
    ..Mechanic::new("acorn", "acorns", Layer::Tile)
};

fn is_exit(board: &Board, cell: usize) -> bool {
    board.layout().below(cell) == Next::Edge
}

fn at_the_bottom(board: &Board) -> Cells {
    board.exposed(Acorn).iter().filter(|&cell| is_exit(board, cell)).collect()
}

fn ways_down(board: &Board) -> Cells {
    let acorns = board.cells(Acorn);
    acorns | acorns.iter().flat_map(|cell| board.layout().downstream(cell)).collect()
}

fn hopeless(level: &Level, goal: Goal) -> Option<Cause> {
    let board = &level.board;
    if level.rule_set() == RuleSet::First {
        return None;
    }
    let free = board.cells(Acorn).iter().filter(|&cell| can_leave(board, cell)).count() as u64;
    let makes_free_ones = board.features().iter().any(|feature| {
        let makes_acorns = feature.makes.is_some_and(|piece| piece.element == Acorn);
        makes_acorns && feature.points.first().is_none_or(|&cell| can_leave(board, cell))
    });
    let enough = match goal.amount() {
        Some(count) => free >= count || makes_free_ones,
        None => free == board.cells(Acorn).len() as u64,
    };
    (!enough).then_some(Cause("acorn-stuck"))
}

/// Whether swaps, falls, slides and belts could take an acorn to an exit, once all that breaks
/// has broken.
fn can_leave(board: &Board, start: usize) -> bool {
    let layout = board.layout();
    let lasting = |element: &Element| element.mechanic().goals == Goals::Yield;
    let room = board
        .elements()
        .filter(lasting)
        .fold(board.grid().all() - board.holes(), |room, element| room - board.cells(element));
    let (mut seen, mut new) = (Cells::NONE, Cells::one(start));
    while !new.is_empty() {
        seen |= new;
        let mut onward = layout.beside(new) | layout.slide(new, Left) | layout.slide(new, Right);
        onward |= new.iter().filter_map(|cell| layout.below(cell).cell()).collect();
        for belt in board.features_of(Belt).map(|belt| board.area_of(belt)) {
            onward |= if belt.meets(new) { belt } else { Cells::NONE };
        }
        new = (onward & room) - seen;
    }
    seen.iter().any(|cell| is_exit(board, cell))
}
