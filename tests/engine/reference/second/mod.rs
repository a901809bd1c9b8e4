//! Rules 2.

mod after_move;
mod blasts;
mod flow;
mod goals;
mod matches;
mod story;
mod table;
mod wave;

use tilefall::internals::engine::{
    Action, BlastShape, Booster, Boosters, Element, Ending, Position, Refill, Rules, Spawn, Step,
    Tile,
};

use super::Reference;
use crate::met;
use goals::Tally;
use story::Story;
use table::{Cell, Piece, Table, UNDRAWN};
use wave::Cause;

pub struct Second {
    table: Table,
    rules: Rules,
    tally: Tally,
    moves_left: Option<u32>,
    boosters: Boosters,
    had_extra: bool,
    ending: Option<Ending>,
    /// The waves so far in this turn, or in its finale.
    waves: u32,
}

impl Reference for Second {
    fn allows(&self, action: Action) -> bool {
        let holds = |at: usize, test: fn(&Cell) -> bool| self.table.cells.get(at).is_some_and(test);
        let has = |booster| self.boosters[booster] > 0;
        match action {
            Action::Extra => {
                let lost = self.ending == Some(Ending::OutOfMoves) && !self.tally.goals.is_empty();
                lost && has(Booster::Extra) && !self.had_extra
            }
            _ if self.ending.is_some() => false,
            Action::Swap(a, b) => self.table.legal_swaps().contains(&(a.min(b), a.max(b))),
            Action::Fire(at) => holds(at, Cell::is_free_special),
            Action::Hammer(at) => has(Booster::Hammer) && holds(at, Cell::feels_hits),
            Action::Switch(a, b) => {
                has(Booster::Switch) && a != b && holds(a, Cell::is_free) && holds(b, Cell::is_free)
            }
            Action::Shuffle => has(Booster::Shuffle),
            Action::TimeUp => self.moves_left.is_none(),
            _ => false,
        }
    }

    fn follow(&mut self, before: &Position, action: Action, steps: &[Step]) {
        let story = &mut Story::new(before, steps);
        assert_eq!(story.next(), Some(&Step::Act(action)));
        self.ending = self.turn(action, story);
        met::note(action.booster().map_or("move", Booster::name));
        met::note_if(matches!(action, Action::Fire(_)), "special fired");
        self.ending
            .into_iter()
            .for_each(|ending| met::note(&format!("ended by {}", ending.name())));
        if self.ending == Some(Ending::GoalsMet) {
            self.finale(story);
        }
        assert_eq!(story.next(), self.ending.map(Step::End).as_ref());
        assert_eq!(story.next(), None);
        story.assert_shows(&self.table, "at the end");
    }

    fn compare(&self, position: &Position) {
        assert_eq!(Table::of(position.board()), self.table);
        self.compare_counters(position);
        assert_eq!(position.moves_left(), self.moves_left);
        assert_eq!(position.boosters(), self.boosters);
        assert_eq!(position.ending(), self.ending);
        let mut moves = (Vec::new(), Vec::new());
        if self.ending.is_none() {
            moves = (self.table.legal_swaps(), self.table.legal_fires());
            assert!(!moves.0.is_empty() || !moves.1.is_empty(), "a dead board");
        }
        assert_eq!(
            (position.legal_swaps().iter().collect(), position.legal_fires().iter().collect()),
            moves
        );

        assert!(self.table.groups().is_empty(), "a match is left");
        let trails = self.table.clone().settle(self.refills());
        assert!(trails.iter().all(|trail| trail.cells.is_empty()), "a tile hangs");
        let mut kinds = self.table.cells.iter().filter_map(|cell| cell.piece.kind());
        assert!(kinds.all(|kind| (1..=self.rules.kinds).contains(&kind)));
    }
}

/// The elements that this implementation plays.
pub const KNOWN: &[Element] = {
    use Element::*;
    &[
        RowRocket,
        ColumnRocket,
        Flyer,
        Bomb,
        Rainbow,
        Wall,
        Portal,
        Belt,
        Ice,
        Lock,
        Crate,
        Moss,
        Acorn,
        Egg,
        Boulder,
        Chest,
        Well,
        Geode,
        Timer,
        Gold,
        Relic,
        Curtain,
        Golem,
        Dispenser,
    ]
};

impl Second {
    pub fn new(opening: &Position) -> Self {
        let (goals, score) = (opening.goals().to_vec(), opening.score());
        Self {
            table: Table::of(opening.board()),
            rules: opening.rules(),
            tally: Tally { goals, score, ..Tally::default() },
            moves_left: opening.moves_left(),
            boosters: opening.boosters(),
            had_extra: false,
            ending: None,
            waves: 0,
        }
    }

    fn compare_counters(&self, position: &Position) {
        assert_eq!(position.score(), self.tally.score);
        for &goal in &self.tally.goals {
            assert_eq!(position.left(goal), self.tally.left(goal, &self.table), "{goal:?}");
        }
    }

    fn refills(&self) -> bool {
        self.rules.refill != Refill::None
    }

    fn is_won(&self) -> bool {
        !self.tally.goals.is_empty() && self.tally.unmet(&self.table).is_empty()
    }

    fn turn(&mut self, action: Action, story: &mut Story) -> Option<Ending> {
        let (cause, booster) = match action {
            Action::Swap(from, to) => (Cause::Swap(from, to), None),
            Action::Fire(at) => (Cause::Hits(vec![at]), None),
            Action::Hammer(at) => (Cause::Hits(vec![at]), Some(Booster::Hammer)),
            Action::Switch(a, b) => (Cause::Switch(a, b), Some(Booster::Switch)),
            Action::Shuffle => {
                self.shuffle(story);
                (Cause::Hits(Vec::new()), Some(Booster::Shuffle))
            }
            Action::Extra => {
                (self.moves_left, self.had_extra) = (Some(5), true);
                (Cause::Hits(Vec::new()), Some(Booster::Extra))
            }
            Action::TimeUp => return Some(Ending::OutOfTime),
            _ => panic!("{action:?} is not part of rules 2"),
        };
        if let Cause::Swap(a, b) | Cause::Switch(a, b) = cause {
            self.table.exchange(a, b);
        }
        match booster {
            Some(booster) => self.boosters[booster] -= 1,
            None => self.moves_left = self.moves_left.map(|moves| moves - 1),
        }
        let mark = self.tally.gathered.len();
        self.waves = 0;
        self.cascade(cause, story);
        if self.is_won() {
            return Some(Ending::GoalsMet);
        }
        let ending = if booster.is_none() { self.after_move(mark, story) } else { None };
        ending.or_else(|| {
            let stuck = self.table.is_dead() && !(self.refills() && self.shuffle(story));
            stuck.then_some(Ending::NoSwap)
        })
    }

    fn finale(&mut self, story: &mut Story) {
        assert_eq!(story.next(), Some(&Step::Finale));
        self.waves = 0;
        self.cascade(Cause::Hits(self.table.legal_fires()), story);
        let bonus = u64::from(self.moves_left.unwrap()) * 250;
        assert_eq!(story.next(), Some(&Step::Bonus(bonus)));
        self.tally.score += bonus;
    }

    fn cascade(&mut self, mut cause: Cause, story: &mut Story) {
        loop {
            if self.waves >= 50 && !self.table.groups().is_empty() {
                let Some(Step::Shuffle(tiles)) = story.next() else { panic!("no new deal") };
                met::note("endless cascade stopped");
                let before = self.lay(tiles);
                let same =
                    |(old, new): (&Cell, &Cell)| old.piece.with_kind(1) == new.piece.with_kind(1);
                assert!(before.iter().zip(&self.table.cells).all(same));
            }
            let played = wave::play(&mut self.table, &mut self.tally, cause, self.rules.specials);
            let Some(wave) = played else { return };
            self.waves += 1;
            // After wave 50 only geodes and acorns make waves, and each does so once.
            assert!(self.waves as usize <= 50 + self.table.cells.len(), "the turn does not end");
            self.tally.score += wave.cleared.len() as u64 * 10 * u64::from(self.waves);

            let Some(Step::Clear(told)) = story.next() else { panic!("no wave {}", self.waves) };
            let flights = told.blasts.iter().filter(|it| matches!(it.shape, BlastShape::Flight(_)));
            assert_eq!(Vec::from_iter(flights.map(|it| it.cell)), wave.targets, "the flights");
            assert_eq!((told.wave, told.cleared.iter().collect()), (self.waves, wave.cleared));
            story.assert_shows(&self.table, "after clearing");
            self.compare_counters(&story.position);

            assert!(self.settle(story), "no step settles wave {}", self.waves);
            cause = Cause::Hits((0..self.table.cells.len()).filter(|_| wave.bursts).collect());
        }
    }

    /// Settles the table, and tells whether the engine has a step for that. Each tile must have
    /// come the very same way.
    fn settle(&mut self, story: &mut Story) -> bool {
        let refills = self.refills();
        let trails = self.table.settle(refills);
        let step = story.next_if(|step| matches!(step, Step::Settle { .. }));
        let mut told = Vec::new();
        if let Some(Step::Settle { falls, spawned }) = step {
            assert!(falls.iter().all(|fall| fall.path[0] == fall.from));
            assert!(spawned.is_sorted_by_key(|new| new.cell));
            told.extend(falls.iter().map(|fall| (fall.to, &fall.path, None)));
            told.extend(spawned.iter().map(|new| (new.cell, &new.path, Some(new.queue))));
            told.sort();
        }
        let ways = trails.iter().enumerate().map(|(at, trail)| (at, &trail.cells, trail.queue));
        assert_eq!(told, Vec::from_iter(ways.filter(|way| !way.1.is_empty())), "the ways");
        if let Some(Step::Settle { spawned, .. }) = step {
            spawned.iter().for_each(|new| self.draw(new));
        }
        story.assert_shows(&self.table, "after settling");
        step.is_some()
    }

    /// Takes over the kind that chance gave a new tile.
    fn draw(&mut self, &Spawn { cell: at, tile, .. }: &Spawn) {
        let (table, piece) = (&mut self.table, Piece::of(tile));
        if table.cells[at].piece.kind() != Some(UNDRAWN) {
            return;
        }
        assert_eq!(piece.with_kind(UNDRAWN), table.cells[at].piece);
        assert!((1..=self.rules.kinds).contains(&tile.kind()));
        let mut lands_in_match = |kind| {
            table.cells[at].piece = piece.with_kind(kind);
            table.in_match(at)
        };
        let calm = self.waves >= 20 || self.rules.refill == Refill::Calm;
        let avoidable = calm && !(1..=self.rules.kinds).all(&mut lands_in_match);
        assert!(!(lands_in_match(tile.kind()) && avoidable), "a calm refill made a match");
    }

    fn shuffle(&mut self, story: &mut Story) -> bool {
        let Some(Step::Shuffle(tiles)) = story.next_if(|step| matches!(step, Step::Shuffle(_)))
        else {
            return false;
        };
        let before = self.lay(tiles);
        assert!(!self.table.is_dead());
        let changed = || before.iter().zip(&self.table.cells).filter(|(old, new)| old != new);
        assert!(changed().all(|(old, _)| old.is_free() && old.piece.clears()));
        let dealt_anew = changed().all(|(old, new)| old.is_free_plain() && new.is_free_plain());
        let (mut old, mut new): (Vec<_>, Vec<_>) =
            changed().map(|(old, new)| (old.piece, new.piece)).unzip();
        old.sort();
        new.sort();
        assert!(dealt_anew || old == new, "a shuffle made {new:?} of {old:?}");
        met::note("shuffled");
        true
    }

    /// Takes over a new arrangement, which must have no match, and returns the old one.
    fn lay(&mut self, tiles: &[Tile]) -> Vec<Cell> {
        let before = self.table.cells.clone();
        for (cell, &tile) in self.table.cells.iter_mut().zip(tiles) {
            assert_eq!(cell.piece.is_tile(), !tile.is_empty());
            if cell.piece.is_tile() {
                assert!(!cell.shut || cell.piece == Piece::of(tile));
                cell.piece = Piece::of(tile);
            }
        }
        assert!(self.table.groups().is_empty());
        before
    }
}
