//! What goes on by itself once a move has settled.

use tilefall::internals::engine::{Element, Ending, Step, Verb};

use super::Second;
use super::story::Story;
use super::table::{Piece, UNDRAWN};
use super::wave::Cause;
use crate::met;

impl Second {
    /// `mark` is how many things had been gathered when the turn began.
    pub(super) fn after_move(&mut self, mark: usize, story: &mut Story) -> Option<Ending> {
        if self.advance_belts(story) && self.comes_to_a_win(story) {
            return Some(Ending::GoalsMet);
        }
        if self.count_timers(story) {
            return Some(Ending::Timer);
        }
        if self.moves_left == Some(0) {
            return Some(Ending::OutOfMoves);
        }
        let moss_was_cleared = self.tally.gathered[mark..].contains(&Element::Moss);
        if !moss_was_cleared && self.grow_moss(story) && self.comes_to_a_win(story) {
            return Some(Ending::GoalsMet);
        }
        if self.wake_golem(story) && self.comes_to_a_win(story) {
            return Some(Ending::GoalsMet);
        }
        for dispenser in &mut self.table.dispensers {
            dispenser.armed |= dispenser.maker.is_due();
        }
        changes(story, Element::Dispenser);
        story.assert_shows(&self.table, "after the dispensers");
        None
    }

    fn comes_to_a_win(&mut self, story: &mut Story) -> bool {
        story.assert_shows(&self.table, "after a belt, moss or the golem");
        self.settle(story);
        self.cascade(Cause::Hits(Vec::new()), story);
        met::note_if(self.is_won(), "won after the move")
    }

    fn advance_belts(&mut self, story: &mut Story) -> bool {
        let (before, mut moves) = (self.table.cells.clone(), Vec::new());
        for belt in &self.table.fittings.belts {
            for (&from, &to) in belt.iter().zip(belt.iter().cycle().skip(1)) {
                self.table.cells[to].piece = before[from].piece;
                moves.extend(before[from].piece.is_tile().then(|| (from, to, vec![from, to])));
            }
        }
        let mut told = Vec::new();
        while let Some(Step::Carry(_, falls)) =
            story.next_if(|step| matches!(step, Step::Carry(Element::Belt, _)))
        {
            told.extend(falls.iter().map(|fall| (fall.from, fall.to, fall.path.clone())));
        }
        told.sort();
        moves.sort();
        assert_eq!(told, moves);
        met::note_if(!moves.is_empty(), "belt advanced")
    }

    /// Tells whether one runs out.
    fn count_timers(&mut self, story: &mut Story) -> bool {
        let mut ran_out = false;
        for cell in self.table.cells.iter_mut().filter(|cell| !cell.shut) {
            if let Piece::Timer { moves, .. } = &mut cell.piece {
                *moves -= 1;
                ran_out |= *moves == 0;
            }
        }
        changes(story, Element::Timer);
        story.assert_shows(&self.table, "after the timers");
        ran_out
    }

    fn grow_moss(&mut self, story: &mut Story) -> bool {
        let table = &mut self.table;
        let is_moss = |at: usize| table.cells[at].piece == Piece::Moss && !table.cells[at].shut;
        let mut prey = table.select(|cell| cell.is_free_plain());
        prey.retain(|&at| table.beside(at).any(is_moss) && !table.on_belt(at));
        let taken = chosen(story, Element::Moss, &prey, 1);
        taken.iter().for_each(|&at| table.cells[at].piece = Piece::Moss);
        met::note_if(!taken.is_empty(), "moss grew")
    }

    fn wake_golem(&mut self, story: &mut Story) -> bool {
        let table = &mut self.table;
        let awake = table.cells.iter().any(|cell| cell.piece == Piece::Golem && !cell.shut);
        let Some((_, golem)) = table.golem.as_mut().filter(|_| awake) else { return false };
        let (due, golem) = (golem.is_due(), golem.clone());
        let element = golem.makes.element;
        let blocks = match element {
            Element::Ice => false,
            Element::Lock => true,
            _ => golem.piece().is_blocker(),
        };
        let mut prey = table.select(|cell| due && cell.is_free_plain() && !cell.has(element));
        prey.retain(|&at| !(blocks && table.on_belt(at)));
        let taken = chosen(story, Element::Golem, &prey, 2);
        for &at in &taken {
            let cell = &mut table.cells[at];
            match (element, golem.makes.kind) {
                (Element::Ice, _) => cell.ice = golem.makes.count,
                (Element::Lock, _) => cell.locked = true,
                (_, UNDRAWN) => cell.piece = golem.piece().with_kind(cell.kind().unwrap()),
                _ => cell.piece = golem.piece(),
            }
        }
        met::note_if(!taken.is_empty(), "golem acted")
    }
}

/// Reads the steps in which an element acts, and returns the cells where it puts something.
fn changes(story: &mut Story, element: Element) -> Vec<usize> {
    let is_its = |step: &Step| matches!(step, Step::Change(change) if change.element == element);
    let mut placed = Vec::new();
    while let Some(Step::Change(change)) = story.next_if(is_its) {
        placed.extend(change.cells.iter().filter(|_| matches!(change.verb, Verb::Place(_))));
    }
    placed
}

/// The cells that the seed chose for an element: `count` of its `prey`, or all if there are fewer.
fn chosen(story: &mut Story, element: Element, prey: &[usize], count: usize) -> Vec<usize> {
    let taken = changes(story, element);
    let mut known = prey.to_vec();
    known.retain(|at| taken.contains(at));
    let due = count.min(prey.len());
    assert_eq!([taken.len(), known.len()], [due; 2], "{element:?} took {taken:?} of {prey:?}");
    taken
}
