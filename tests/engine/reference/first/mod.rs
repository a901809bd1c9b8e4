//! Rules 1.

mod table;
mod wave;

use std::iter::Peekable;
use std::slice::Iter;

use tilefall::internals::engine::{
    Action, Element, Ending, Goal, Position, Refill, Rules, Spawn, Step, Tile,
};

use super::Reference;
use table::Piece;
pub use table::Table;
use wave::Cause;

type Steps<'a> = Peekable<Iter<'a, Step>>;

pub struct First {
    table: Table,
    rules: Rules,
    goals: Vec<Goal>,
    cleared_by_kind: [u64; 7],
    score: u64,
    moves_left: Option<u32>,
    boosters: [u8; 3],
    ending: Option<Ending>,
}

impl First {
    pub fn new(opening: &Position) -> Self {
        Self {
            table: Table::of(opening.board()),
            rules: opening.rules(),
            goals: opening.goals().to_vec(),
            cleared_by_kind: [0; 7],
            score: opening.score(),
            moves_left: opening.moves_left(),
            boosters: opening.boosters().tools(),
            ending: None,
        }
    }
}

impl Reference for First {
    fn allows(&self, action: Action) -> bool {
        let table = &self.table;
        let [hammers, switches, shuffles] = self.boosters;
        let hittable =
            |cell: &table::Cell| cell.locked || !matches!(cell.piece, Piece::Hole | Piece::Acorn);
        self.ending.is_none()
            && match action {
                Action::Swap(a, b) => table.legal_swaps().contains(&(a.min(b), a.max(b))),
                Action::Hammer(at) => hammers > 0 && table.cells.get(at).is_some_and(hittable),
                Action::Switch(a, b) => {
                    switches > 0 && a != b && table.movable(a) && table.movable(b)
                }
                Action::Shuffle => shuffles > 0,
                Action::TimeUp => self.moves_left.is_none(),
                _ => false,
            }
    }

    fn follow(&mut self, _: &Position, action: Action, steps: &[Step]) {
        self.check_ways(steps);
        let steps = &mut steps.iter().peekable();
        assert_eq!(steps.next(), Some(&Step::Act(action)));
        self.ending = self.turn(action, steps);
        assert_eq!(steps.next(), self.ending.map(Step::End).as_ref());
        assert_eq!(steps.next(), None);
    }

    fn compare(&self, position: &Position) {
        assert_eq!(Table::of(position.board()), self.table);
        assert_eq!(position.score(), self.score);
        assert_eq!(position.moves_left(), self.moves_left);
        assert_eq!(position.boosters().tools(), self.boosters);
        assert_eq!(position.ending(), self.ending);
        for &goal in &self.goals {
            assert_eq!(position.left(goal), self.left(goal), "{goal:?}");
        }
        let swaps = if self.ending.is_some() { Vec::new() } else { self.table.legal_swaps() };
        assert_eq!(position.legal_swaps().iter().collect::<Vec<_>>(), swaps);
        assert!(position.legal_fires().is_empty());

        assert!(self.table.runs().is_empty());
        assert!(self.ending.is_some() || !swaps.is_empty());
        for (cell, tile) in self.table.cells.iter().zip(position.board().tiles()) {
            assert_ne!(cell.piece, Piece::Empty);
            assert_eq!(cell.is_tile(), !tile.is_empty());
            assert!(!tile.is_undealt() && tile.kind() <= self.rules.kinds);
        }
    }
}

impl First {
    /// Tiles move straight down, and their paths leave out no cell.
    fn check_ways(&self, steps: &[Step]) {
        let down = |from: usize, to| Vec::from_iter((from..=to).step_by(self.table.cols));
        for step in steps {
            let Step::Settle { falls, spawned } = step else { continue };
            for fall in falls {
                assert!(fall.to > fall.from && fall.path.last() == Some(&fall.to));
                assert_eq!(fall.path, down(fall.from, fall.to));
            }
            for new in spawned {
                assert_eq!(new.path.last(), Some(&new.cell));
                assert_eq!(new.path, down(new.path[0], new.cell));
            }
        }
    }

    fn turn(&mut self, action: Action, steps: &mut Steps) -> Option<Ending> {
        let cause = match action {
            Action::Swap(from, to) => {
                self.moves_left = self.moves_left.map(|moves| moves - 1);
                self.table.exchange(from, to);
                Cause::Swap(from, to)
            }
            Action::Hammer(cell) => {
                self.boosters[0] -= 1;
                Cause::Hits(vec![cell])
            }
            Action::Switch(a, b) => {
                self.boosters[1] -= 1;
                self.table.exchange(a, b);
                Cause::Switch(a, b)
            }
            Action::Shuffle => {
                self.boosters[2] -= 1;
                self.shuffle(steps);
                Cause::Hits(Vec::new())
            }
            Action::TimeUp => return Some(Ending::OutOfTime),
            _ => panic!("{action:?} is not part of rules 1"),
        };
        let moss_before = self.left(Goal::All(Element::Moss));
        self.cascade(cause, steps);

        if !self.goals.is_empty() && self.goals.iter().all(|&goal| self.left(goal) == 0) {
            assert_eq!(steps.next(), Some(&Step::Finale));
            let specials = self.table.select(|cell| cell.is_special() && !cell.locked);
            self.cascade(Cause::Hits(specials), steps);
            let bonus = u64::from(self.moves_left.unwrap()) * 250;
            assert_eq!(steps.next(), Some(&Step::Bonus(bonus)));
            self.score += bonus;
            return Some(Ending::GoalsMet);
        }
        if self.moves_left == Some(0) {
            return Some(Ending::OutOfMoves);
        }
        if matches!(action, Action::Swap(..)) && self.left(Goal::All(Element::Moss)) == moss_before
        {
            self.spread_moss(steps);
        }
        (self.table.legal_swaps().is_empty() && !self.shuffle(steps)).then_some(Ending::NoSwap)
    }

    fn cascade(&mut self, mut cause: Cause, steps: &mut Steps) {
        for number in 1.. {
            if number > 50 && !self.table.runs().is_empty() {
                let Some(Step::Shuffle(tiles)) = steps.next() else { panic!("no new deal") };
                let before = self.lay(tiles);
                let kindless = |table: &Table| table.select(|cell| cell.kind().is_none());
                assert_eq!(kindless(&self.table), kindless(&before));
            }
            let Some(wave) = wave::play(&mut self.table, &cause, self.rules.specials) else {
                return;
            };
            let Some(Step::Clear(clearing)) = steps.next() else { panic!("no wave {number}") };
            assert_eq!(clearing.cleared.iter().collect::<Vec<_>>(), wave.cleared);
            assert_eq!(clearing.points(), wave.cleared.len() as u64 * 10 * number);
            self.score += clearing.points();
            wave.kinds.iter().for_each(|&kind| self.cleared_by_kind[usize::from(kind)] += 1);

            let Some(Step::Settle { spawned, .. }) = steps.next() else { panic!("no refill") };
            self.table.fall();
            self.refill(spawned, number >= 20 || self.rules.refill == Refill::Calm);
            cause = Cause::Hits(Vec::new());
        }
    }

    fn refill(&mut self, spawned: &[Spawn], calm: bool) {
        let gaps = self.table.select(|cell| cell.piece == Piece::Empty);
        assert_eq!(spawned.iter().map(|new| new.cell).collect::<Vec<_>>(), gaps);
        for &Spawn { cell: at, tile, .. } in spawned {
            assert!(tile.is_plain() && tile.kind() <= self.rules.kinds);
            let mut lands_in_run = |kind| {
                self.table.cells[at].piece = Piece::Plain(kind);
                self.table.in_run(at)
            };
            let avoidable = calm && !(1..=self.rules.kinds).all(&mut lands_in_run);
            assert!(!(lands_in_run(tile.kind()) && avoidable), "a calm refill made a run");
        }
    }

    fn spread_moss(&mut self, steps: &mut Steps) {
        let table = &mut self.table;
        let mut prey = table.select(|cell| matches!(cell.piece, Piece::Plain(_)) && !cell.locked);
        prey.retain(|&at| table.beside(at).any(|next| table.cells[next].piece == Piece::Moss));
        if !prey.is_empty() {
            let Some(Step::Change(growth)) = steps.next() else { panic!("the moss did not grow") };
            let at = &growth.cells.first().unwrap();
            assert!(prey.contains(at));
            table.cells[*at].piece = Piece::Moss;
        }
    }

    fn shuffle(&mut self, steps: &mut Steps) -> bool {
        let Some(Step::Shuffle(tiles)) = steps.next_if(|step| matches!(step, Step::Shuffle(_)))
        else {
            return false;
        };
        let before = self.lay(tiles);
        assert!(!self.table.legal_swaps().is_empty());
        let pairs = || before.cells.iter().zip(&self.table.cells);
        assert!(pairs().all(|(old, new)| old == new || !old.locked && old.piece != Piece::Acorn));
        let is_plain = |piece| matches!(piece, Piece::Plain(_));
        let dealt_anew =
            pairs().all(|(old, new)| old == new || is_plain(old.piece) && is_plain(new.piece));
        assert!(dealt_anew || before.sorted_pieces() == self.table.sorted_pieces());
        true
    }

    /// Takes over a new arrangement, which must have no run, and returns the old one.
    fn lay(&mut self, tiles: &[Tile]) -> Table {
        let before = self.table.clone();
        for (cell, &tile) in self.table.cells.iter_mut().zip(tiles) {
            assert_eq!(cell.is_tile(), !tile.is_empty());
            if cell.is_tile() {
                cell.piece = Piece::of(tile);
            }
        }
        assert!(self.table.runs().is_empty());
        before
    }

    fn left(&self, goal: Goal) -> u64 {
        let count = |test: fn(&table::Cell) -> bool| self.table.select(test).len() as u64;
        match goal {
            Goal::Points(points) => points.saturating_sub(self.score),
            Goal::Collect { kind, count } => {
                count.saturating_sub(self.cleared_by_kind[usize::from(kind)])
            }
            Goal::All(Element::Ice) => count(|cell| cell.ice > 0),
            Goal::All(Element::Lock) => count(|cell| cell.locked),
            Goal::All(Element::Crate) => count(|cell| matches!(cell.piece, Piece::Crate(_))),
            Goal::All(Element::Moss) => count(|cell| cell.piece == Piece::Moss),
            Goal::All(Element::Acorn) => count(|cell| cell.piece == Piece::Acorn),
            _ => panic!("{goal:?} is not part of rules 1"),
        }
    }
}
