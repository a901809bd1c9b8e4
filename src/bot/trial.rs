//! The numbered games that one bot plays on one level.

use std::ops::Range;

use super::{Bot, Insight, Tally};
use crate::layers::engine::{Action, Cells, Flaw, Game, Level, MOVES, Position, Rng};

/// A level, a bot and a seed. Together they fix every game, by its number.
#[derive(Clone, Debug)]
pub struct Trial {
    level: Level,
    bot: Bot,
    seed: u32,
}

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The last position.
    pub position: Position,
    /// The moves that led to it.
    pub turns: u32,
}

impl Trial {
    /// Checks that the level can be played.
    pub fn new(level: Level, bot: Bot, seed: u32) -> Result<Self, Flaw> {
        level.check()?;
        Ok(Self { level, bot, seed })
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The bot.
    pub fn bot(&self) -> Bot {
        self.bot
    }

    /// The seed that deals and refills game `number`, and the bot's own generator for that game.
    /// A level that fixes its seed keeps it, as it does for people: only the bot's choices vary.
    pub fn chance(&self, number: u32) -> (u32, Rng) {
        let mut rng = Rng::new(self.seed, number);
        let drawn = rng.next_u32();
        (self.level.seed.unwrap_or(drawn), Rng::new(rng.next_u32(), u32::MAX))
    }

    /// Plays game `number`. One without a move limit is stopped after 9999 moves.
    pub fn play(&self, number: u32) -> Outcome {
        self.play_noting(number, |_| {})
    }

    /// Game `number` with its moves, to be watched or written as a replay code.
    pub fn game(&self, number: u32) -> Game {
        let game = Game::new(self.level.clone(), self.chance(number).0);
        let mut game = game.expect("a checked level starts with any seed");
        self.play_noting(number, |action| _ = game.play_unrecorded(action));
        game
    }

    #[inline]
    fn play_noting(&self, number: u32, mut note: impl FnMut(Action)) -> Outcome {
        let (seed, mut own) = self.chance(number);
        let mut position = self.level.start(seed).expect("a checked level starts with any seed");
        let (mut turns, mut changed) = (0, Cells::NONE);
        let watches = matches!(self.bot, Bot::Novice | Bot::Casual);
        while u64::from(turns) < *MOVES.end()
            && let Some(action) = self.bot.choose_after(changed, &position, &mut own)
        {
            turns += 1;
            note(action);
            let before = watches.then(|| position.board().tiles().to_vec());
            let mut refills = Rng::new(seed, self.level.carry.turns.wrapping_add(turns));
            let played = position.play(action, &mut refills, None);
            debug_assert!(played.is_ok());
            if let Some(before) = before {
                let differs = |&cell: &usize| before[cell] != position.board().tile(cell);
                changed = (0..before.len()).filter(differs).collect();
            }
        }
        Outcome { position, turns }
    }

    /// Plays the games with these numbers.
    pub fn run(&self, numbers: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        numbers.for_each(|number| tally.add(&self.play(number)));
        tally
    }

    /// Plays the games with these numbers, and looks into each. That takes about twice as long.
    pub fn study(&self, numbers: Range<u32>) -> Insight {
        let mut insight = Insight::default();
        numbers.for_each(|number| insight.add(number, &self.game(number)));
        insight
    }

    /// The same games with twice the moves, whose [`Tally::win_rates_by_moves`] shows what a few
    /// more or fewer would do.
    pub fn doubled(&self) -> Self {
        let most = *MOVES.end() as u32;
        self.with_moves(self.level.moves.map_or(most, |moves| most.min(2 * moves)))
    }

    /// The same games of a changed level.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Level)) -> Result<Self, Flaw> {
        Self::new(self.level.clone().with(change), self.bot, self.seed)
    }

    /// The same games with another move limit, which must be within [`MOVES`].
    pub(super) fn with_moves(&self, moves: u32) -> Self {
        Self { level: Level { moves: Some(moves), ..self.level.clone() }, ..*self }
    }
}
