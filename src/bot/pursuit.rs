//! What the planner sees in a board of rules 2 beyond its counters: the way to the goals, and
//! specials that lie ready as a pair.

use super::worth;
use crate::layers::engine::{Cells, Goals, Layer, Position};

/// What one hit on an obstacle is worth, by how many cells it is from where a goal needs work.
const DIGGING: [i64; 3] = [300, 200, 100];

/// How deeply the work that the goals ask for is buried under other obstacles.
pub(crate) fn burial(position: &Position) -> i64 {
    let (board, goals) = (position.board(), position.goals());
    let is_aim = |element| goals.iter().any(|goal| goal.element() == Some(element));
    let in_the_way = || {
        board.elements().filter(|&element| {
            matches!(element.layer(), Layer::Blocker | Layer::Cover | Layer::Tile)
                && matches!(element.mechanic().goals, Goals::All | Goals::AllOrCount)
                && !is_aim(element)
        })
    };
    if in_the_way().next().is_none() {
        return 0;
    }
    let unmet = goals.iter().filter(|&&goal| goal.element().is_some() && position.left(goal) > 0);
    let mut reach = unmet.fold(Cells::NONE, |cells, goal| cells | goal.wanted(board));
    let (mut counted, mut burial) = (Cells::NONE, 0);
    for worth in DIGGING {
        for element in in_the_way() {
            let wears = element.mechanic().count.wears() && !element.mechanic().is_large;
            let hits = |cell| if wears { i64::from(board.count(element, cell)) } else { 1 };
            burial +=
                worth * (board.cells(element) & (reach - counted)).iter().map(hits).sum::<i64>();
        }
        (counted, reach) = (reach, reach | board.layout().beside(reach));
    }
    burial
}

/// What the specials that lie side by side are worth beyond their worth alone. A pair reaches
/// further than its two parts, and takes one move where they take two.
pub(crate) fn pairs(position: &Position) -> i64 {
    let board = position.board();
    let specials = board.specials() & board.open();
    let paired = specials & board.layout().beside(specials);
    paired.iter().map(|cell| worth::of_special(board.tile(cell))).sum::<i64>() / 2
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::layers::engine::{Element, Goal, Level, Piece, RuleSet};

    /// An open board with a goal of ice, which lies in its first cell.
    pub fn with(pieces: &[(usize, Piece)]) -> Position {
        let mut level = Level { goals: vec![Goal::All(Element::Ice)], ..Level::default() };
        level.board = level.board.under(RuleSet::Second);
        level.board.put(0, Element::Ice.into());
        pieces.iter().for_each(|&(cell, piece)| level.board.put(cell, piece));
        level.start(1).unwrap()
    }

    #[test]
    fn an_obstacle_buries_a_goal_by_its_hits_and_its_nearness() {
        let crate_at = |cell, hits| burial(&with(&[(cell, Element::Crate.times(hits))]));
        assert_eq!([0, 1, 2, 3].map(|cell| crate_at(cell, 1)), [300, 200, 100, 0]);
        assert_eq!(crate_at(0, 3), 900);
    }

    #[test]
    fn only_specials_side_by_side_are_a_pair() {
        let bombs =
            |cells: [usize; 2]| pairs(&with(&cells.map(|cell| (cell, Element::Bomb.into()))));
        assert_eq!([bombs([9, 10]), bombs([9, 18])], [Element::Bomb.mechanic().worth, 0]);
    }
}
