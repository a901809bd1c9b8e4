//! A turn, from the action to the settled board: the collapse-and-combo loop.

use super::clearing::Trigger;
use super::{Action, Cells, Clearing, Ending, Position, Refill, Refusal, Rng, Step, Terrain};

const FIRST_CALM_WAVE: u32 = 20;
const LAST_WAVE: u32 = 50;
const POINTS_PER_UNUSED_MOVE: u64 = 250;

impl Position {
    /// Plays an action and everything that follows from it, and adds the steps to `record` if
    /// there is one. A refused action changes nothing and draws no random number.
    pub fn play(
        &mut self,
        action: Action,
        rng: &mut Rng,
        record: Option<&mut Vec<Step>>,
    ) -> Result<(), Refusal> {
        self.allows(action)?;
        Referee { position: self, rng, record, moss_was_hit: false }.run(action);
        Ok(())
    }
}

struct Referee<'a> {
    position: &'a mut Position,
    rng: &'a mut Rng,
    record: Option<&'a mut Vec<Step>>,
    moss_was_hit: bool,
}

impl Referee<'_> {
    fn run(mut self, action: Action) {
        self.position.act(action);
        self.note(|_| Step::Act(action));
        match action {
            Action::Swap(from, to) => self.cascade(Trigger::Swap(from, to)),
            Action::Switch(a, b) => self.cascade(Trigger::Switch(a, b)),
            Action::Hammer(cell) => self.cascade(Trigger::Strike(Cells::one(cell))),
            Action::Shuffle => {
                self.shuffle();
                self.cascade(Trigger::Cascade);
            }
            Action::TimeUp => return self.end(Ending::OutOfTime),
        }

        let position = &*self.position;
        let goals = position.goals();
        if !goals.is_empty() && goals.iter().all(|&goal| position.left(goal) == 0) {
            self.finale();
            return self.end(Ending::GoalsMet);
        }
        if position.moves_left() == Some(0) {
            return self.end(Ending::OutOfMoves);
        }
        if matches!(action, Action::Swap(..)) && !self.moss_was_hit {
            self.spread_moss();
        }
        self.position.swaps = self.position.board.legal_swaps();
        if self.position.swaps.is_empty() && !self.shuffle() {
            self.end(Ending::NoSwap);
        }
    }

    fn cascade(&mut self, mut trigger: Trigger) {
        let rules = self.position.rules;
        for wave in 1.. {
            if wave > LAST_WAVE && !self.position.board.matched().is_empty() {
                self.position.board.deal_without_runs(rules.kinds, self.rng);
                self.note_shuffle();
            }
            let board = &self.position.board;
            let Some(clearing) = Clearing::find(board, trigger, wave, rules.specials) else {
                return;
            };
            self.moss_was_hit |= clearing.hit.meets(board.moss());
            self.position.clear(&clearing);
            self.note(|_| Step::Clear(clearing));
            self.settle(if wave < FIRST_CALM_WAVE { rules.refill } else { Refill::Calm });
            trigger = Trigger::Cascade;
        }
    }

    fn settle(&mut self, refill: Refill) {
        let Position { board, rules, .. } = &mut *self.position;
        let mut falls = Vec::new();
        let gaps = board.collapse(self.record.is_some().then_some(&mut falls));
        refill.fill(board, gaps, rules.kinds, self.rng);
        self.note(|position| {
            let spawned = gaps.iter().map(|cell| (cell, position.board.tile(cell))).collect();
            Step::Settle { falls, spawned }
        });
    }

    fn finale(&mut self) {
        self.note(|_| Step::Finale);
        let board = &self.position.board;
        self.cascade(Trigger::Strike(board.specials() & board.open()));
        let bonus = u64::from(self.position.moves_left().unwrap_or(0)) * POINTS_PER_UNUSED_MOVE;
        self.position.score += bonus;
        self.note(|_| Step::Bonus(bonus));
    }

    fn spread_moss(&mut self) {
        let board = &mut self.position.board;
        if board.moss().is_empty() {
            return;
        }
        let prey = board.grid().around(board.moss()) & board.loose_plain_tiles();
        if let Some(cell) = prey.iter().nth(self.rng.below(prey.len())) {
            board.set_terrain(cell, Terrain::Moss);
            self.note(|_| Step::Moss(cell));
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

    fn end(&mut self, ending: Ending) {
        let step = Step::End(ending);
        self.position.apply(&step);
        self.note(|_| step);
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
