//! A turn, from the action to the settled board: the collapse-and-combo loop.

use super::Trigger;
use super::trails::Trails;
use crate::layers::engine::mechanics::{Elements, Moment};
use crate::layers::engine::{
    Action, Board, Cells, Change, Clearing, Element, Ending, Fall, Position, Refill, Refusal, Rng,
    Step, Verb,
};

const FIRST_CALM_WAVE: u32 = 20;
const LAST_WAVE: u32 = 50;

impl Position {
    /// What each move that a win leaves unused scores.
    pub const POINTS_PER_UNUSED_MOVE: u64 = 250;

    /// Plays an action and everything that follows from it, and adds the steps to `record` if
    /// there is one. A refused action changes nothing and draws no random number.
    pub fn play(
        &mut self,
        action: Action,
        rng: &mut Rng,
        record: Option<&mut Vec<Step>>,
    ) -> Result<(), Refusal> {
        self.allows(action)?;
        let changed = Elements::NONE;
        Referee { position: self, rng, record, waves: 0, changed, disturbed: false }.run(action);
        Ok(())
    }
}

/// A turn in progress. An element that acts after a move does so through its public methods.
pub(crate) struct Referee<'a> {
    position: &'a mut Position,
    pub rng: &'a mut Rng,
    record: Option<&'a mut Vec<Step>>,
    waves: u32,
    /// The elements that a wave of this turn has changed.
    pub changed: Elements,
    /// Whether tiles have been moved or replaced since the board last settled.
    disturbed: bool,
}

impl Referee<'_> {
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Makes a change, unless it is in no cell.
    pub fn change(&mut self, element: Element, verb: Verb, cells: Cells) {
        if !cells.is_empty() {
            let change = Change { element, verb, cells };
            self.position.board.apply(&change);
            self.disturbed |= matches!(verb, Verb::Place(_) | Verb::Break | Verb::Leave);
            self.note(|_| Step::Change(change));
        }
    }

    /// Moves tiles from cell to cell, all at once.
    pub fn carry(&mut self, element: Element, moves: Vec<(usize, usize)>) {
        self.position.board.move_all(&mut moves.iter().copied());
        self.disturbed = true;
        let fall = |(from, to)| Fall { from, to, path: vec![from, to] };
        self.note(|_| Step::Carry(element, moves.into_iter().map(fall).collect()));
    }

    pub fn end(&mut self, ending: Ending) {
        let step = Step::End(ending);
        self.position.apply(&step);
        self.note(|_| step);
    }

    fn run(mut self, action: Action) {
        self.position.act(action);
        self.note(|_| Step::Act(action));
        match action {
            Action::TimeUp => return self.end(Ending::OutOfTime),
            Action::Shuffle => _ = self.shuffle(),
            _ => {}
        }
        self.cascade(action.into());
        self.check_win();
        if action.is_move() {
            self.let_elements_act(Moment::BeforeMoveLimit);
        }
        if self.goes_on() && self.position.moves_left() == Some(0) {
            self.end(Ending::OutOfMoves);
        }
        if action.is_move() {
            self.let_elements_act(Moment::AfterMoveLimit);
        }
        if self.goes_on() {
            self.check_for_a_move();
        }
    }

    fn goes_on(&self) -> bool {
        self.position.ending.is_none()
    }

    #[inline]
    fn let_elements_act(&mut self, now: Moment) {
        let mut last = None;
        // An element's cascade may take the last of a later one off the board, or bring the first.
        while self.goes_on()
            && let Some(element) =
                (self.board().present() & Elements::ACTORS).find(|&it| Some(it as u8) > last)
        {
            last = Some(element as u8);
            let Some((_, act)) = element.mechanic().after_move.filter(|it| it.0 == now) else {
                continue;
            };
            act(self);
            if std::mem::take(&mut self.disturbed) && self.goes_on() {
                self.settle(false);
                self.cascade(Trigger::Cascade);
                self.check_win();
            }
        }
    }

    fn cascade(&mut self, mut trigger: Trigger) {
        let (rules, mut clearing) = (self.position.rules, Clearing::default());
        loop {
            if self.waves >= LAST_WAVE && !self.board().matched().is_empty() {
                self.position.board.deal_without_matches(rules.kinds, self.rng);
                self.note_shuffle();
            }
            let Position { board, progress, .. } = &*self.position;
            if !clearing.find(board, progress, &trigger, self.waves + 1, rules.specials) {
                return;
            }
            self.waves += 1;
            clearing.changes.iter().for_each(|change| self.changed.set(change.element, true));
            trigger = Trigger::Cascade;
            if let Some(blast) = clearing.echo {
                trigger = Trigger::Echo(blast);
            }
            self.position.clear(&clearing);
            self.note(|_| Step::Clear(std::mem::take(&mut clearing)));
            self.settle(true);
        }
    }

    /// Closes the gaps. After a wave that is a step even if nothing moves.
    fn settle(&mut self, after_wave: bool) {
        if self.record.is_none() {
            return self.fall_and_refill(None);
        }
        let mut trails = Trails::default();
        self.fall_and_refill(Some(&mut trails));
        let (falls, spawned) = trails.into_moves(self.board());
        if after_wave || !falls.is_empty() || !spawned.is_empty() {
            self.note(|_| Step::Settle { falls, spawned });
        }
    }

    fn fall_and_refill(&mut self, trails: Option<&mut Trails>) {
        let Position { board, rules, .. } = &mut *self.position;
        let new = board.settle(rules.refill != Refill::None, trails);
        let refill = if self.waves < FIRST_CALM_WAVE { rules.refill } else { Refill::Calm };
        refill.fill(board, new, rules.kinds, self.rng);
    }

    fn check_win(&mut self) {
        let Position { board, progress, .. } = &*self.position;
        if progress.goals.is_empty() || progress.unmet(board).next().is_some() {
            return;
        }
        let specials = board.specials() & board.open();
        self.note(|_| Step::Finale);
        self.waves = 0;
        self.cascade(Trigger::Strike(specials));
        let bonus =
            u64::from(self.position.moves_left().unwrap_or(0)) * Position::POINTS_PER_UNUSED_MOVE;
        self.position.progress.score += bonus;
        self.note(|_| Step::Bonus(bonus));
        self.end(Ending::GoalsMet);
    }

    fn check_for_a_move(&mut self) {
        self.position.swaps = self.board().legal_swaps();
        let dead = self.position.swaps.is_empty() && self.board().legal_fires().is_empty();
        if dead && (self.position.rules.refill == Refill::None || !self.shuffle()) {
            self.end(Ending::NoSwap);
        }
    }

    /// Tells whether it worked; if not, the board stays as it was.
    fn shuffle(&mut self) -> bool {
        let position = &mut *self.position;
        let Some(board) = position.board.shuffled(position.rules.kinds, self.rng) else {
            return false;
        };
        position.swaps = board.legal_swaps();
        position.board = board;
        self.note_shuffle();
        true
    }

    fn note_shuffle(&mut self) {
        self.note(|position| Step::Shuffle(position.board.tiles().to_vec()));
    }

    #[inline]
    fn note(&mut self, step: impl FnOnce(&Position) -> Step) {
        if let Some(record) = &mut self.record {
            record.push(step(self.position));
        }
    }
}
