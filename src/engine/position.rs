//! A game at one moment: all that a player sees, and nothing of what chance will bring.

use super::goal::Progress;
use super::{
    Action, Board, Booster, Boosters, Cells, Clearing, Goal, Level, Refill, Refusal, Step, Swaps,
};

/// The settings that shape every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How many kinds are in play.
    pub kinds: u8,
    /// Whether matches make specials. Those that a level writes on its board work either way.
    pub specials: bool,
    /// How new tiles are chosen.
    pub refill: Refill,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Every goal is met.
    GoalsMet,
    /// No move is left.
    OutOfMoves,
    /// The clock ran out.
    OutOfTime,
    /// There is no legal move, and no shuffle gives one.
    NoSwap,
    /// A timer on the board counted down to 0.
    Timer,
}

impl Ending {
    /// A short name, which the public interface reports and translations are keyed by.
    pub fn name(self) -> &'static str {
        ["goals-met", "out-of-moves", "out-of-time", "no-swap", "timer"][self as usize]
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Not over.
    Playing,
    /// Over, with its goals met.
    Won,
    /// Over, with a goal unmet or a timer run out.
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
    pub(super) progress: Progress,
    pub(super) ending: Option<Ending>,
    star_marks: Option<[u64; 2]>,
    moves_left: Option<u32>,
    boosters: Boosters,
    had_extra_moves: bool,
}

impl Position {
    pub(super) fn new(level: &Level, board: Board) -> Self {
        Self {
            swaps: board.legal_swaps(),
            board,
            rules: level.rules,
            progress: Progress::new(level.goals.clone(), level.carry.score),
            ending: None,
            star_marks: level.star_marks,
            moves_left: level.moves,
            boosters: level.boosters,
            had_extra_moves: false,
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
        self.progress.score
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
        &self.progress.goals
    }

    /// How many points, tiles or obstacles a goal still needs.
    pub fn left(&self, goal: Goal) -> u64 {
        self.progress.left(goal, &self.board)
    }

    /// The scores that give the second and the third star.
    pub fn star_marks(&self) -> Option<[u64; 2]> {
        self.star_marks
    }

    /// The stars won: none unless the game is.
    pub fn stars(&self) -> u8 {
        if self.status() == Status::Won { self.stars_by_score() } else { 0 }
    }

    /// One star, and another for each mark that the score has reached.
    pub(crate) fn stars_by_score(&self) -> u8 {
        1 + self.star_marks.iter().flatten().filter(|&&mark| self.score() >= mark).count() as u8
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
            Some(Ending::Timer) => Status::Lost,
            Some(_) if self.goals().is_empty() => Status::Finished,
            Some(_) => Status::Lost,
        }
    }

    /// The swaps that can be played. Until the game is over there is one, or a special to fire.
    #[inline]
    pub fn legal_swaps(&self) -> Swaps {
        if self.ending.is_some() { Swaps::default() } else { self.swaps }
    }

    /// The specials that can be fired.
    #[inline]
    pub fn legal_fires(&self) -> Cells {
        if self.ending.is_some() { Cells::NONE } else { self.board.legal_fires() }
    }

    /// Whether `action` can be played, and if not, why.
    #[inline]
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let unless = |fine: bool, refusal| if fine { Ok(()) } else { Err(refusal) };
        let (board, grid) = (&self.board, self.board.grid());
        let on_board = |cell| unless(cell < grid.area(), Refusal::OffBoard);
        let movable = |cell| {
            unless(board.open().contains(cell) && !board.tile(cell).is_empty(), Refusal::Immovable)
        };
        unless(self.ending.is_none() || action == Action::Extra, Refusal::GameOver)?;
        unless(action.booster().is_none_or(|used| self.boosters[used] > 0), Refusal::NoBooster)?;
        match action {
            Action::Swap(a, b) if self.swaps.contains(a, b) => Ok(()),
            Action::Swap(a, b) => {
                on_board(a.max(b))?;
                unless(grid.distance(a, b) == 1, Refusal::NotNeighbours)?;
                movable(a).and(movable(b))?;
                unless(board.layout().beside(Cells::one(a)).contains(b), Refusal::Wall)?;
                Err(Refusal::NoRun)
            }
            Action::Fire(cell) => on_board(cell)
                .and(unless(board.legal_fires().contains(cell), Refusal::NothingToFire)),
            Action::Switch(a, b) => {
                on_board(a.max(b))?;
                unless(a != b, Refusal::NotNeighbours).and(movable(a)).and(movable(b))
            }
            Action::Hammer(cell) => {
                on_board(cell).and(unless(board.hittable().contains(cell), Refusal::NothingToHit))
            }
            Action::Shuffle => Ok(()),
            Action::Extra => {
                let lost = self.status() == Status::Lost && self.ending == Some(Ending::OutOfMoves);
                unless(lost && !self.had_extra_moves, Refusal::NoExtra)
            }
            Action::TimeUp => unless(self.moves_left.is_none(), Refusal::NoClock),
        }
    }

    /// The first wave of a legal action, which is all that a player can see coming. Its cells are
    /// those of the board after any swap.
    pub fn preview(&self, action: Action) -> Option<Clearing> {
        self.allows(action).ok()?;
        let mut board = self.board.clone();
        board.exchange_for(action);
        let mut wave = Clearing::default();
        self.first_wave(&board, action, &mut wave).then_some(wave)
    }

    /// Makes `wave` the first wave of an action whose tiles have changed places on `board`, and
    /// tells whether there is one.
    #[inline]
    pub(crate) fn first_wave(&self, board: &Board, action: Action, wave: &mut Clearing) -> bool {
        wave.find(board, &self.progress, &action.into(), 1, self.rules.specials)
    }

    /// Replays one step. A turn's steps, applied in order to the position that it was played
    /// from, give the position that it led to.
    pub fn apply(&mut self, step: &Step) {
        if let Step::Settle { falls, .. } | Step::Carry(_, falls) = step {
            self.board.move_all(&mut falls.iter().map(|fall| (fall.from, fall.to)));
        }
        match step {
            Step::Act(action) => self.act(*action),
            Step::Clear(clearing) => self.clear(clearing),
            Step::Settle { spawned, .. } => {
                for new in spawned {
                    self.board.take_entering(new.path[0]);
                    self.board.set_tile(new.cell, new.tile);
                }
            }
            Step::Change(change) => self.board.apply(change),
            Step::Shuffle(tiles) => {
                tiles.iter().enumerate().for_each(|(cell, &tile)| self.board.set_tile(cell, tile));
            }
            Step::Carry(..) | Step::Finale => {}
            Step::Bonus(points) => self.progress.score += points,
            Step::End(ending) => self.ending = Some(*ending),
        }
        self.swaps = self.board.legal_swaps();
    }

    #[inline]
    pub(super) fn act(&mut self, action: Action) {
        self.board.exchange_for(action);
        if action == Action::Extra {
            (self.ending, self.moves_left) = (None, Some(Booster::EXTRA_MOVES));
            self.had_extra_moves = true;
        }
        if action.is_move() {
            self.moves_left = self.moves_left.map(|moves| moves.saturating_sub(1));
        } else if let Some(booster) = action.booster() {
            self.boosters[booster] = self.boosters[booster].saturating_sub(1);
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, clearing: &Clearing) {
        self.progress.count(clearing, &self.board);
        self.board.clear(clearing);
    }
}
