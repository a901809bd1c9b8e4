//! Why one move is better than another, in facts that a player can check on the board.

use super::sampling::own_rng;
use crate::layers::bot::worth;
use crate::layers::engine::{Action, Cells, Element, Goal, Position, Status, Step, Tile, Turn};
use crate::layers::format::verdict::Reason;

/// A timer with more moves left than this is no reason yet.
const PRESSING_TIMER: u16 = 5;

/// The first thing, in order of weight, that `better` does and `played` does not.
pub(super) fn explain(position: &Position, better: Action, played: Action) -> Reason {
    let position = &position.guessed(&mut own_rng(position, 0));
    let [its, own] = [better, played].map(|action| Foreseen::new(position, action));
    let more = |count: &dyn Fn(&Foreseen) -> u64| {
        u32::try_from(count(&its).checked_sub(count(&own))?).ok().filter(|&more| more > 0)
    };
    let wins = more(&|it| (it.after.status() == Status::Won).into()).map(|_| Reason::Wins);
    let defuses = || {
        let moves = soonest_timer(position).filter(|&moves| moves <= PRESSING_TIMER)?;
        more(&|it| soonest_timer(&it.after).is_none_or(|next| next >= moves).into())?;
        Some(Reason::Defuses { moves: moves.into() })
    };
    let combines = || {
        let (first, second) =
            pair(position, better).filter(|_| pair(position, played).is_none())?;
        Some(Reason::Combines(first, second))
    };
    let makes = || {
        more(&|it| it.made().map_or(0, |made| made.worth))?;
        its.made().map(|Made { special, beside, .. }| Reason::Makes { special, beside })
    };
    let helps_goal = || {
        let gain = |(nth, &goal)| {
            let saved = own.steps_left(goal).checked_sub(its.steps_left(goal))?;
            Some((u32::try_from(saved).ok().filter(|&saved| saved > 0)?, nth))
        };
        let (more, goal) = position.goals().iter().enumerate().filter_map(gain).max()?;
        Some(Reason::Goal { goal, more })
    };
    let cascades = || {
        let waves = |it: &Foreseen| it.turn.clearings().count() as u64;
        more(&waves).and(more(&|it| it.after.score()))?;
        Some(Reason::Cascade { waves: waves(&its) as u32 })
    };
    let keeps = || {
        let count = |position: &Position, special| position.board().cells(special).len();
        let is_kept = |&special: &Element| {
            count(&own.after, special) < count(position, special).min(count(&its.after, special))
        };
        let specials = position.board().elements().filter(|it| it.is_special());
        specials.filter(is_kept).max_by_key(|it| it.mechanic().worth).map(Reason::Keeps)
    };
    let scores = || more(&|it| it.after.score()).map(|more| Reason::Scores { more });
    let hits = || {
        let hits = |it: &Foreseen| it.turn.clearings().map(|wave| wave.hit().len() as u64).sum();
        more(&hits).map(|more| Reason::Hits { more })
    };
    let is_wanted = |&goal: &Goal| matches!(goal, Goal::Points(_)) && position.left(goal) > 0;
    let wants_points = position.goals().is_empty() || position.goals().iter().any(is_wanted);
    // Between two wins, only the score differs.
    if own.after.status() == Status::Won {
        return scores().unwrap_or(Reason::Prepares);
    }
    wins.or_else(defuses)
        .or_else(combines)
        .or_else(|| makes().filter(|_| position.moves_left() != Some(1)))
        .or_else(helps_goal)
        .or_else(cascades)
        .or_else(|| scores().filter(|_| wants_points))
        .or_else(keeps)
        .or_else(hits)
        .unwrap_or(Reason::Prepares)
}

/// A move, played with no new tiles.
struct Foreseen {
    turn: Turn,
    after: Position,
}

/// A special that a move makes and leaves on the board.
struct Made {
    special: Element,
    beside: Option<Element>,
    worth: u64,
}

impl Foreseen {
    fn new(position: &Position, action: Action) -> Self {
        let mut turn = Turn::default();
        let after = position.foresee(action, &mut own_rng(position, 0), Some(&mut turn.steps));
        Self { turn, after }
    }

    fn steps_left(&self, goal: Goal) -> u64 {
        worth::steps_left(self.after.board(), &[goal], |goal| self.after.left(goal))
    }

    /// The best of the specials that it makes.
    fn made(&self) -> Option<Made> {
        let board = self.after.board();
        let worth = |tile: Tile| worth::of_special(tile) as u64;
        let made = |cell| {
            let near = board.layout().beside(Cells::one(cell)) & board.specials() & board.open();
            let beside = near.iter().map(|cell| board.tile(cell)).max_by_key(|&tile| worth(tile));
            Some(Made {
                special: board.tile(cell).special()?,
                beside: beside.and_then(Tile::special),
                worth: worth(board.tile(cell)) + beside.map_or(0, worth),
            })
        };
        self.new_specials().iter().filter_map(made).max_by_key(|made| made.worth)
    }

    /// Where the specials that it makes come to rest.
    fn new_specials(&self) -> Cells {
        self.turn.steps.iter().fold(Cells::NONE, |cells, step| match step {
            Step::Clear(wave) => {
                (cells - wave.cleared) | wave.created.iter().map(|&(cell, _)| cell).collect()
            }
            Step::Settle { falls, .. } | Step::Carry(_, falls) => {
                let end = |cell| falls.iter().find(|it| it.from == cell).map_or(cell, |it| it.to);
                cells.iter().map(end).collect()
            }
            _ => cells,
        })
    }
}

/// The two specials that an action swaps with each other.
fn pair(position: &Position, action: Action) -> Option<(Element, Element)> {
    let Action::Swap(a, b) = action else { return None };
    position.board().tile(a).special().zip(position.board().tile(b).special())
}

fn soonest_timer(position: &Position) -> Option<u16> {
    let board = position.board();
    let running = board.cells(Element::Timer) - board.shut();
    running.iter().map(|cell| board.count(Element::Timer, cell)).min()
}
