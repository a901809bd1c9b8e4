//! How well a game stands, on the bots' scale, and what one move is worth on that scale.

use crate::layers::bot::{Bot, choices, pursuit, worth};
use crate::layers::engine::{Action, Ending, Goal, Position, Rng, Status};

/// The games, and the moves of each, that measure a good move.
const PAR_GAMES: u32 = 24;
const PAR_MOVES: u32 = 12;
/// A good move is worth at least the points of three tiles.
const LEAST_PAR: f64 = 30.0 * worth::WANTED_POINT as f64;
/// What a win adds and a loss costs, in moves.
const WIN: f64 = 1.0;
const LOSS: f64 = 3.0;
/// With fewer moves left than this, specials that are still unfired lose their worth.
const MOVES_TO_FIRE: u32 = 5;
/// Specials are worth at most this share of the work that is left, so that winning is always better.
const MOST_HELP: f64 = 0.7;

/// Weighs the positions of one game.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// What a good move gains, on average.
    pub par: f64,
}

impl Scale {
    /// The scale for the game that starts so.
    pub fn new(opening: &Position) -> Self {
        let (mut gained, mut moves) = (0.0, 0_u32);
        for game in 0..PAR_GAMES {
            let rng = &mut super::sampling::own_rng(opening, game);
            let start = opening.guessed(rng);
            let mut position = start.clone();
            for _ in 0..PAR_MOVES {
                let Some(action) = good_move(&position, rng) else { break };
                _ = position.play(action, rng, None);
                moves += 1;
            }
            gained += progress(&position) - progress(&start);
        }
        Self { par: (gained / f64::from(moves.max(1))).max(LEAST_PAR) }
    }

    /// How well the game stands once `greedy` has made one more move. So a board counts for the
    /// move that it offers.
    pub fn outlook(self, position: &Position, rng: &mut Rng) -> f64 {
        match Bot::Greedy.choose(position, rng) {
            Some(action) => {
                let mut next = position.clone();
                _ = next.play(action, rng, None);
                self.standing(&next)
            }
            // It is won a move sooner.
            None if position.status() == Status::Won => self.standing(position) + self.par,
            None => self.standing(position),
        }
    }

    fn standing(self, position: &Position) -> f64 {
        let (board, work) = (position.board(), work_left(position));
        let in_the_way = || (worth::burden(board, 0) + pursuit::burial(position)) as f64;
        let rest = match position.status() {
            Status::Won => WIN * self.par,
            Status::Playing if position.goals().is_empty() => help(position) - in_the_way(),
            Status::Playing => help(position).min(work * MOST_HELP) - in_the_way(),
            Status::Lost if position.ending() == Some(Ending::OutOfMoves) => -LOSS * self.par,
            Status::Lost => -LOSS * self.par - in_the_way(),
            Status::Finished => 0.0,
        };
        points(position) - work + rest
    }
}

/// The move that gains most with the tiles that are on the board.
fn good_move(position: &Position, rng: &mut Rng) -> Option<Action> {
    let weighed = |action| (action, progress(&position.foresee(action, rng, None)));
    choices(position).map(weighed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
}

fn progress(position: &Position) -> f64 {
    points(position) - work_left(position)
}

/// What the score is worth. Beside goals it counts only for the stars.
fn points(position: &Position) -> f64 {
    let each = if position.goals().is_empty() { worth::WANTED_POINT } else { 1 };
    position.score() as f64 * each as f64
}

fn work_left(position: &Position) -> f64 {
    let steps = worth::steps_left(position.board(), position.goals(), |goal| position.left(goal));
    let wanted = position.goals().iter().filter(|goal| matches!(goal, Goal::Points(_)));
    let points = wanted.map(|&goal| position.left(goal)).max().unwrap_or(0);
    steps as f64 * worth::GOAL_STEP as f64 + points as f64 * (worth::WANTED_POINT - 1) as f64
}

/// What the specials on the board promise.
fn help(position: &Position) -> f64 {
    let board = position.board();
    let specials = board.specials() & board.open();
    let held: i64 = specials.iter().map(|cell| worth::of_special(board.tile(cell))).sum();
    let time = position.moves_left().map_or(MOVES_TO_FIRE, |moves| moves.min(MOVES_TO_FIRE));
    (held + pursuit::pairs(position)) as f64 * f64::from(time) / f64::from(MOVES_TO_FIRE)
}
