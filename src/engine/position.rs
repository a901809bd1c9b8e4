//! A game at one moment: all that a player sees, and nothing of what chance will bring.

use super::clearing::Trigger;
use super::{
    Action, Board, Boosters, Cells, Clearing, Goal, Level, MAX_KINDS, Refill, Refusal, Step, Swaps,
    Terrain, Tile,
};

/// The settings that shape every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many kinds are in play.
    pub kinds: u8,
    /// Whether runs make specials. Those that a level writes on its board work either way.
    pub specials: bool,
    /// How new tiles are chosen.
    pub refill: Refill,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every goal is met.
    GoalsMet,
    /// No move is left.
    OutOfMoves,
    /// The clock ran out.
    OutOfTime,
    /// Neither a shuffle nor a deal can give a legal swap.
    NoSwap,
}

impl Ending {
    /// A short name, which the public interface reports and translations are keyed by.
    pub fn name(self) -> &'static str {
        ["goals-met", "out-of-moves", "out-of-time", "no-swap"][self as usize]
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not over.
    Playing,
    /// Over, with its goals met.
    Won,
    /// Over, with a goal unmet.
    Lost,
    /// Over, and it had no goals.
    Finished,
}

impl Status {
    /// The name that the public interface uses.
    pub fn name(self) -> &'static str {
        ["playing", "won", "lost", "finished"][self as usize]
    }
}

/// The board and the counters. Made by [`Level::start`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) swaps: Swaps,
    pub(super) score: u64,
    pub(super) ending: Option<Ending>,
    goals: Vec<Goal>,
    star_marks: Option<[u64; 2]>,
    /// Tiles cleared so far, by kind; index 0 counts rainbows.
    collected: [u64; MAX_KINDS + 2],
    moves_left: Option<u32>,
    boosters: Boosters,
}

impl Position {
    pub(super) fn new(level: &Level, board: Board) -> Self {
        Self {
            swaps: board.legal_swaps(),
            board,
            rules: level.rules,
            score: level.carry.score,
            ending: None,
            goals: level.goals.clone(),
            star_marks: level.star_marks,
            collected: Default::default(),
            moves_left: level.moves,
            boosters: level.boosters,
        }
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The settings of the level.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The score.
    #[inline]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The moves left, or `None` without a limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// The boosters left.
    pub fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// The level's goals.
    #[inline]
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// How many points, tiles or obstructed cells a goal still needs.
    pub fn left(&self, goal: Goal) -> u64 {
        match goal {
            Goal::Points(points) => points.saturating_sub(self.score),
            Goal::Collect { kind, count } => {
                count.saturating_sub(self.collected[usize::from(Tile::plain(kind).kind())])
            }
            _ => goal.obstacles(&self.board).map_or(0, |cells| cells.len() as u64),
        }
    }

    /// The scores that give the second and the third star.
    pub fn star_marks(&self) -> Option<[u64; 2]> {
        self.star_marks
    }

    /// The stars won: none unless the game is.
    pub fn stars(&self) -> u8 {
        let reached = self.star_marks.iter().flatten().filter(|&&mark| self.score >= mark).count();
        if self.status() == Status::Won { 1 + reached as u8 } else { 0 }
    }

    /// Why the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        match self.ending {
            None => Status::Playing,
            Some(Ending::GoalsMet) => Status::Won,
            Some(_) if self.goals.is_empty() => Status::Finished,
            Some(_) => Status::Lost,
        }
    }

    /// The swaps that can be played: at least one, until the game is over.
    #[inline]
    pub fn legal_swaps(&self) -> Swaps {
        if self.ending.is_some() { Swaps::default() } else { self.swaps }
    }

    /// Whether `action` can be played, and if not, why.
    #[inline]
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let unless = |fine: bool, refusal| if fine { Ok(()) } else { Err(refusal) };
        let (board, grid) = (&self.board, self.board.grid());
        let on_board = |cell| unless(cell < grid.area(), Refusal::OffBoard);
        let movable =
            |a, b| unless(board.open().contains(a) && board.open().contains(b), Refusal::Immovable);
        unless(self.ending.is_none(), Refusal::GameOver)?;
        unless(action.booster().is_none_or(|used| self.boosters[used] > 0), Refusal::NoBooster)?;
        match action {
            Action::Swap(a, b) if self.swaps.contains(a, b) => Ok(()),
            Action::Swap(a, b) => {
                on_board(a.max(b))?;
                unless(grid.distance(a, b) == 1, Refusal::NotNeighbours)?;
                movable(a, b).and(Err(Refusal::NoRun))
            }
            Action::Switch(a, b) => {
                on_board(a.max(b))?;
                unless(a != b, Refusal::NotNeighbours).and(movable(a, b))
            }
            Action::Hammer(cell) => {
                on_board(cell)?;
                let free_acorn = board.tile(cell) == Tile::ACORN && board.open().contains(cell);
                unless(board.terrain(cell) != Terrain::Hole && !free_acorn, Refusal::NothingToHit)
            }
            Action::Shuffle => Ok(()),
            Action::TimeUp => unless(self.moves_left.is_none(), Refusal::NoClock),
        }
    }

    /// The first wave of a legal swap, which is all that a player can see coming. Its cells are
    /// those of the board after the swap.
    pub fn preview(&self, from: usize, to: usize) -> Option<Clearing> {
        self.allows(Action::Swap(from, to)).ok()?;
        let mut board = self.board.clone();
        board.swap(from, to);
        Clearing::find(&board, Trigger::Swap(from, to), 1, self.rules.specials)
    }

    /// Replays one step. A turn's steps, applied in order to the position that it was played
    /// from, give the position that it led to.
    pub fn apply(&mut self, step: &Step) {
        match step {
            Step::Act(action) => self.act(*action),
            Step::Clear(clearing) => self.clear(clearing),
            Step::Settle { falls, spawned } => {
                falls.iter().for_each(|fall| self.board.swap(fall.from, fall.to));
                spawned.iter().for_each(|&(cell, tile)| self.board.set_tile(cell, tile));
            }
            Step::Moss(cell) => self.board.set_terrain(*cell, Terrain::Moss),
            Step::Shuffle(tiles) => {
                tiles.iter().enumerate().for_each(|(cell, &tile)| self.board.set_tile(cell, tile));
            }
            Step::Finale => {}
            Step::Bonus(points) => self.score += points,
            Step::End(ending) => self.ending = Some(*ending),
        }
        self.swaps = self.board.legal_swaps();
    }

    #[inline]
    pub(super) fn act(&mut self, action: Action) {
        if let Action::Swap(a, b) | Action::Switch(a, b) = action {
            self.board.swap(a, b);
        }
        if let Action::Swap(..) = action {
            self.moves_left = self.moves_left.map(|moves| moves.saturating_sub(1));
        } else if let Some(booster) = action.booster() {
            self.boosters[booster] = self.boosters[booster].saturating_sub(1);
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, clearing: &Clearing) {
        // Only goals read the tally, and most simulated games have none.
        let counted = if self.goals.is_empty() { Cells::NONE } else { clearing.cleared };
        for cell in counted {
            self.collected[usize::from(self.board.tile(cell).kind())] += 1;
        }
        self.score += clearing.points();
        self.board.clear(clearing);
    }
}
