//! Why a level is hard: what the games of bots, or of people, show beyond their results.

use std::collections::BTreeMap;

use super::{Outcome, Tally};
use crate::layers::engine::{Cells, Ending, Game, Layer, Position, Status, Step};

/// Sums over the games of one level. Like tallies, they merge to the same result in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "editor", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Insight {
    /// The results.
    pub tally: Tally,
    /// The games in which the board ran out of moves and was shuffled.
    pub shuffled_games: u64,
    /// The games that a timer ended.
    pub timer_losses: u64,
    /// For each cell, the games in which it stayed uncleared.
    uncleared: Vec<u64>,
    /// By the percentage of the goals that was done: how many losses, and the first one's number.
    losses: BTreeMap<u8, (u64, u32)>,
}

impl Insight {
    /// Counts one finished game. `number` is any by which the caller can find that game again.
    pub fn add(&mut self, number: u32, game: &Game) {
        let mut again = game.clone();
        again.rewind(0);
        let start = again.position().clone();
        let (mut worked, mut is_shuffled) = (Cells::NONE, false);
        for &action in game.actions() {
            let steps = again.play(action).map(|turn| turn.steps).unwrap_or_default();
            for step in steps.iter().take_while(|&step| *step != Step::Finale) {
                match step {
                    Step::Clear(wave) => worked |= wave.cells(),
                    Step::Shuffle(_) => is_shuffled |= action.is_move(),
                    _ => {}
                }
            }
        }

        let end = game.position();
        let turns = game.actions().iter().filter(|action| action.is_move()).count() as u32;
        self.tally.add(&Outcome { position: end.clone(), turns });
        self.shuffled_games += u64::from(is_shuffled);
        self.timer_losses += u64::from(end.ending() == Some(Ending::Timer));
        let (grid, holes) = (end.board().grid(), end.board().holes());
        let uncleared = (grid.all() - holes - worked) | work_left(end);
        self.add_uncleared((0..grid.area()).map(|cell| uncleared.contains(cell).into()));
        if end.status() == Status::Lost {
            self.add_losses(percent_done(&start, end), (1, number));
        }
    }

    /// Counts the games of `other`, which are of the same level.
    pub fn merge(&mut self, other: &Self) {
        self.tally.merge(&other.tally);
        self.shuffled_games += other.shuffled_games;
        self.timer_losses += other.timer_losses;
        self.add_uncleared(other.uncleared.iter().copied());
        other.losses.iter().for_each(|(&done, &losses)| self.add_losses(done, losses));
    }

    /// For each cell, the share of games in which no wave reached it, or at whose end it still held
    /// an obstacle.
    pub fn heat(&self) -> Vec<f64> {
        self.uncleared.iter().map(|&games| self.tally.share(games)).collect()
    }

    /// How many losses had done under a tenth of the goals, under two tenths, and so on.
    pub fn losses_by_tenth(&self) -> [u64; 10] {
        let mut tenths = [0; 10];
        for (done, (count, _)) in &self.losses {
            tenths[usize::from(done / 10).min(9)] += count;
        }
        tenths
    }

    /// The median loss by how much of the goals it did: its number, and that percentage.
    pub fn typical_loss(&self) -> Option<(u32, u8)> {
        let (all, mut passed) = (self.losses.values().map(|losses| losses.0).sum::<u64>(), 0);
        self.losses.iter().find_map(|(&done, &(count, number))| {
            passed += count;
            (2 * passed >= all).then_some((number, done))
        })
    }

    fn add_uncleared(&mut self, counts: impl ExactSizeIterator<Item = u64>) {
        self.uncleared.resize(self.uncleared.len().max(counts.len()), 0);
        self.uncleared.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }

    fn add_losses(&mut self, done: u8, (count, number): (u64, u32)) {
        let losses = self.losses.entry(done).or_insert((0, number));
        *losses = (losses.0 + count, losses.1.min(number));
    }
}

/// The cells that hold an obstacle which could have been cleared, or lack a ground that spreads.
fn work_left(end: &Position) -> Cells {
    let board = end.board();
    let clearable = board.elements().filter(|element| element.mechanic().goals.has_all());
    clearable.fold(Cells::NONE, |cells, element| match element.layer() {
        Layer::Ground => cells | (element.mechanic().wanted)(element, board, None),
        _ => cells | board.cells(element),
    })
}

/// The mean, over the goals, of how much of each is done.
fn percent_done(start: &Position, end: &Position) -> u8 {
    let done = |&goal| {
        let (asked, left) = (u128::from(start.left(goal)), u128::from(end.left(goal)));
        (100 * asked.saturating_sub(left)).checked_div(asked).unwrap_or(100)
    };
    (end.goals().iter().map(done).sum::<u128>() / end.goals().len().max(1) as u128) as u8
}

/// How a level's games divide between luck and skill. The three shares add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skill {
    /// The games that are won even by blind play.
    pub lucky_wins: f64,
    /// The games that good play wins and blind play loses.
    pub skill: f64,
    /// The games that are lost even by good play.
    pub unlucky_losses: f64,
}

impl Skill {
    /// From the games of `random` and of `planner`.
    pub fn between(random: &Tally, planner: &Tally) -> Self {
        let (blind, good) = (random.win_rate(), planner.win_rate().max(random.win_rate()));
        Self { lucky_wins: blind, skill: good - blind, unlucky_losses: 1.0 - good }
    }
}
