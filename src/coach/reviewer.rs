//! Goes through a game, and judges each move.

use super::standing::Scale;
use super::{Finding, Search, chance, reason, sampling};
use crate::layers::bot::choices;
use crate::layers::engine::{Action, Game, Position};
use crate::layers::format::verdict::{Grade, Reason, Review, ReviewedMove};

/// Of a longer game, only the last so many moves are reviewed.
pub const MOST_MOVES: usize = 200;

/// The positions that one search of a puzzle may look at, and the same once one has been too big.
const SEARCH_LIMITS: [u32; 2] = [200_000, 5000];
/// Losses and luck are in hundredths of a move.
const MOVE: u32 = 100;
/// The loss of a move after which a puzzle can no longer be won.
const PUZZLE_LOST: u32 = 3 * MOVE;
/// A move that loses this much is half accurate.
const HALF_ACCURATE: f64 = 50.0;

/// Reviews a game, and tells `progress` how far it is, from 0 to 100.
pub fn review(game: &Game, progress: &mut dyn FnMut(u8)) -> Review {
    let mut reviewer = Reviewer::new(game);
    loop {
        match reviewer.step() {
            Some(review) => return review,
            None => progress(reviewer.percent()),
        }
    }
}

/// A review in progress.
pub struct Reviewer {
    /// The game as far as it has been judged, and all of its actions.
    game: Game,
    actions: Vec<Action>,
    scale: Scale,
    search_limit: u32,
    skipped: usize,
    moves: Vec<ReviewedMove>,
    to_judge: usize,
}

/// A better move, what it gains, and why.
type Better = (Action, u32, Reason);

impl Reviewer {
    /// Begins the review of a game, which need not be over.
    pub fn new(game: &Game) -> Self {
        let (actions, mut game) = (game.actions().to_vec(), game.clone());
        game.rewind(0);
        let count = actions.iter().filter(|action| action.is_move()).count();
        let (scale, skipped) = (Scale::new(game.position()), count.saturating_sub(MOST_MOVES));
        let moves = (0..actions.len()).filter(|&index| actions[index].is_move());
        let first = moves.take(skipped).last().map_or(0, |last| last + 1);
        actions[..first].iter().for_each(|&action| _ = game.play_unrecorded(action));
        let (search_limit, to_judge) = (SEARCH_LIMITS[0], count - skipped);
        Self { game, actions, scale, search_limit, skipped, moves: Vec::new(), to_judge }
    }

    /// How far it is, from 0 to 100.
    pub fn percent(&self) -> u8 {
        (self.moves.len() * 100).checked_div(self.to_judge).unwrap_or(100) as u8
    }

    /// Takes one more action. Gives the review once none is left.
    pub fn step(&mut self) -> Option<Review> {
        let index = self.game.actions().len();
        let Some(&played) = self.actions.get(index) else { return Some(self.summary()) };
        let before = self.game.position().clone();
        _ = self.game.play_unrecorded(played);
        if played.is_move() {
            let judged = self.judge(&before, index, played);
            self.moves.push(judged);
        }
        None
    }

    fn judge(&mut self, before: &Position, index: usize, played: Action) -> ReviewedMove {
        let (better, luck, is_lost) = match self.by_search(before, played) {
            Some((better, is_lost)) => (better, 0, is_lost),
            None => {
                let (better, luck) = self.by_samples(before, played);
                (better, luck, false)
            }
        };
        let better = better.filter(|&(_, loss, _)| loss > 0);
        let (best, loss) = better.map_or((played, 0), |(best, loss, _)| (best, loss));
        let is_forced = is_lost || choices(before).nth(1).is_none();
        let grade = if is_forced { Grade::Forced } else { grade(loss) };
        ReviewedMove { index, played, best, loss, grade, luck, reason: better.map(|it| it.2) }
    }

    /// The exact verdict on a move of a puzzle, and whether that was lost already. `None` if the
    /// game holds chance, or is too big.
    fn by_search(&mut self, before: &Position, played: Action) -> Option<(Option<Better>, bool)> {
        let Some(shortest) = self.solve(before)? else { return Some((None, true)) };
        let (best, moves) = (*shortest.first()?, shortest.len() as u32);
        if sampling::is_same(before, best, played) {
            return Some((None, false));
        }
        let loss = match self.solve(&self.game.position().clone())? {
            Some(rest) => (MOVE * (rest.len() as u32 + 1).saturating_sub(moves)).min(PUZZLE_LOST),
            None => PUZZLE_LOST,
        };
        let reason = if moves == 1 { Reason::Wins } else { Reason::Solves { moves } };
        Some((Some((best, loss, reason)), false))
    }

    /// A shortest way to win, if there is one. `None` if the search cannot tell.
    fn solve(&mut self, position: &Position) -> Option<Option<Vec<Action>>> {
        match Search::of_position(position, self.search_limit).ok()?.finish(&mut |_| {}) {
            Finding::Solved(solution) => Some(Some(solution.moves)),
            Finding::Unsolvable => Some(None),
            Finding::TooBig { .. } => {
                self.search_limit = SEARCH_LIMITS[1];
                None
            }
        }
    }

    /// The verdict on a move, and its luck. Only the luck looks at what really fell.
    fn by_samples(&self, before: &Position, played: Action) -> (Option<Better>, i32) {
        let (after, scale) = (self.game.position(), self.scale);
        let in_moves = |worth: f64| (worth / scale.par * f64::from(MOVE)).round();
        let weighing = sampling::weigh(before, played, scale);
        let better = weighing.better.map(|(best, gain)| {
            (best, in_moves(gain) as u32, reason::explain(before, best, played))
        });
        let real = sampling::appraise(after, scale);
        let has_chance = chance::source(before).is_some();
        (better, if has_chance { in_moves(real - weighing.expected) as i32 } else { 0 })
    }

    fn summary(&self) -> Review {
        let chosen = self.moves.iter().filter(|it| it.grade != Grade::Forced);
        let shares = Vec::from_iter(chosen.map(|it| {
            let halves = f64::from(it.loss) / HALF_ACCURATE;
            100.0 / (1.0 + halves * halves)
        }));
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        Review {
            accuracy: if shares.is_empty() { 100 } else { mean.round() as u8 },
            luck: self.moves.iter().fold(0, |sum: i32, it| sum.saturating_add(it.luck)),
            skipped: self.skipped as u32,
            moves: self.moves.clone(),
        }
    }
}

fn grade(loss: u32) -> Grade {
    match loss {
        0 => Grade::Best,
        1..50 => Grade::Good,
        50..100 => Grade::Inaccuracy,
        100..200 => Grade::Mistake,
        _ => Grade::Blunder,
    }
}
