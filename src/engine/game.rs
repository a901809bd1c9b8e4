//! A position together with its seed and its history.

use super::{Action, Carry, Flaw, Level, Position, Refusal, Rng, Step, Turn};

/// Keeps the replay code of a game without a move limit within the size that is read back.
const MAX_HISTORY: usize = 50_000;

/// One game. Its level, seed and actions determine everything else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    seed: u32,
    actions: Vec<Action>,
    opening: Position,
    position: Position,
}

impl Game {
    /// Starts `level` with `seed`, whatever seed the level names.
    pub fn new(level: Level, seed: u32) -> Result<Self, Flaw> {
        let opening = level.start(seed)?;
        Ok(Self { level, seed, actions: Vec::new(), position: opening.clone(), opening })
    }

    /// The start.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The actions played since the start.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays an action and returns its record.
    pub fn play(&mut self, action: Action) -> Result<Turn, Refusal> {
        let mut turn = Turn::default();
        self.advance(action, Some(&mut turn.steps))?;
        if self.actions.len() > MAX_HISTORY {
            self.keep_last(MAX_HISTORY);
        }
        Ok(turn)
    }

    /// Plays an action without recording its steps.
    pub fn play_unrecorded(&mut self, action: Action) -> Result<(), Refusal> {
        self.advance(action, None)
    }

    /// Goes back to when only the first `count` actions had been played.
    pub fn rewind(&mut self, count: usize) {
        self.actions.truncate(count);
        self.position = self.after(self.actions.len());
    }

    /// Lets go of all but the last `count` actions of a game without a move limit, by making the
    /// position before them the start. The level says so, in its [`Carry`], so such a game cannot
    /// pass for one that was played from the original start.
    pub fn keep_last(&mut self, count: usize) {
        let dropped = self.actions.len().saturating_sub(count.max(1));
        if dropped == 0 || self.level.moves.is_some() {
            return;
        }
        self.opening = self.after(dropped);
        self.actions.drain(..dropped);
        self.level.board = self.opening.board().clone();
        self.level.start_specials = Default::default();
        self.level.boosters = self.opening.boosters();
        let turns = self.level.carry.turns.wrapping_add(dropped as u32);
        self.level.carry = Carry { turns, score: self.opening.score() };
    }

    fn advance(&mut self, action: Action, record: Option<&mut Vec<Step>>) -> Result<(), Refusal> {
        let mut rng = self.rng_for(self.actions.len());
        self.position.play(action, &mut rng, record)?;
        self.actions.push(action);
        Ok(())
    }

    fn after(&self, count: usize) -> Position {
        let mut position = self.opening.clone();
        for (index, &action) in self.actions.iter().enumerate().take(count) {
            let played = position.play(action, &mut self.rng_for(index), None);
            debug_assert!(played.is_ok());
        }
        position
    }

    fn rng_for(&self, action_index: usize) -> Rng {
        Rng::new(self.seed, self.level.carry.turns.wrapping_add(action_index as u32 + 1))
    }
}
