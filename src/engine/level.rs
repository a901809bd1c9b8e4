//! How a game starts, and the gate that checks it.

use super::{Board, Boosters, Goal, Grid, KINDS, MOVES, Position, Refill, Rng, Rules, Tile};

/// What a game that picks up in the middle of another brings with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carry {
    /// The actions played before this start.
    pub turns: u32,
    /// The score at this start.
    pub score: u64,
}

/// The start of a game, as its author wrote it. The default is the classic 8×8 game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Any text, or empty.
    pub title: String,
    /// The board before falling and dealing.
    pub board: Board,
    /// Kinds, specials and refill.
    pub rules: Rules,
    /// The move limit, if there is one.
    pub moves: Option<u32>,
    /// The seed, if the level fixes one.
    pub seed: Option<u32>,
    /// What must be done to win.
    pub goals: Vec<Goal>,
    /// The scores that give the second and the third star.
    pub star_marks: Option<[u64; 2]>,
    /// The booster allowance.
    pub boosters: Boosters,
    /// Set once an endless game has let go of its oldest turns.
    pub carry: Carry,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            title: String::new(),
            board: Board::filled(Grid::default(), Tile::UNDEALT),
            rules: Rules { kinds: 5, specials: true, refill: Refill::Uniform },
            moves: Some(30),
            seed: None,
            goals: Vec::new(),
            star_marks: None,
            boosters: Boosters::default(),
            carry: Carry::default(),
        }
    }
}

/// Why a level cannot be played. Cells are those of the board as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The number of kinds is outside [`KINDS`].
    Kinds,
    /// The move limit is outside [`MOVES`].
    Moves,
    /// A weighted refill lacks exactly one weight for each kind.
    Weights,
    /// The tile in this cell has a kind that is not in play.
    StrayKind(usize),
    /// This cell lies in a run.
    WrittenRun(usize),
    /// This cell's tile falls into a run.
    FallenRun(usize),
    /// Whatever is dealt here lies in a run.
    UnavoidableRun(usize),
    /// The goal at this index asks for a kind that is not in play or an absent obstacle.
    HopelessGoal(usize),
    /// There are goals but no move limit.
    EndlessGoals,
    /// No deal gives a legal swap.
    NoSwap,
}

impl Level {
    /// Tells whether the level can be played. If so, it starts with every seed.
    pub fn check(&self) -> Result<(), Flaw> {
        self.start(0).map(drop)
    }

    /// Lets the written tiles fall, deals the rest, and shuffles if there is no legal swap.
    pub fn start(&self, seed: u32) -> Result<Position, Flaw> {
        self.check_settings()?;
        // On a very tight board one seed's deal can fail where another's works. Falling back on
        // the deal that `check` tried keeps its promise.
        let board =
            self.deal(seed).or_else(|flaw| if seed == 0 { Err(flaw) } else { self.deal(0) });
        Ok(Position::new(self, board?))
    }

    fn check_settings(&self) -> Result<(), Flaw> {
        let unless = |fine: bool, flaw| if fine { Ok(()) } else { Err(flaw) };
        let kinds = self.rules.kinds;
        unless(KINDS.contains(&kinds.into()), Flaw::Kinds)?;
        unless(self.moves.is_none_or(|moves| MOVES.contains(&moves.into())), Flaw::Moves)?;
        unless(self.moves.is_some() || self.goals.is_empty(), Flaw::EndlessGoals)?;
        if let Refill::Weighted(weights) = self.rules.refill {
            let one_each =
                (0..).zip(weights).all(|(index, weight)| (weight > 0) == (index < kinds));
            unless(one_each, Flaw::Weights)?;
        }
        if let Some(cell) = self.board.tiles().iter().position(|tile| tile.kind() > kinds) {
            return Err(Flaw::StrayKind(cell));
        }
        let hopeless = |goal: &Goal| match *goal {
            Goal::Collect { kind, .. } => !(1..=kinds).contains(&kind),
            _ => goal.obstacles(&self.board).is_some_and(|cells| cells.is_empty()),
        };
        self.goals.iter().position(hopeless).map_or(Ok(()), |index| Err(Flaw::HopelessGoal(index)))
    }

    fn deal(&self, seed: u32) -> Result<Board, Flaw> {
        let mut board = self.board.clone();
        if let Some(cell) = board.matched().first() {
            return Err(Flaw::WrittenRun(cell));
        }
        let mut falls = Vec::new();
        let gaps = board.collapse(Some(&mut falls));
        let written =
            |cell| falls.iter().find(|fall| fall.to == cell).map_or(cell, |fall| fall.from);
        let matched = board.matched();
        if let Some(fall) = falls.iter().find(|fall| matched.contains(fall.to)) {
            return Err(Flaw::FallenRun(fall.from));
        }

        let (kinds, rng) = (self.rules.kinds, &mut Rng::new(seed, 0));
        let undealt = gaps | board.tiles.with_any_of(Tile::UNDEALT_BIT);
        match board.deal_playable(undealt, kinds, rng) {
            Ok(true) => Ok(board),
            Ok(false) => board.shuffled(kinds, rng).ok_or(Flaw::NoSwap),
            Err(cell) => Err(Flaw::UnavoidableRun(written(cell))),
        }
    }
}
