//! What the bots' games say of one level.

use super::Effort;
use crate::layers::bot::{Bot, Insight, Skill, Tally, Trial};
use crate::layers::editor::project::gist;
use crate::layers::engine::Level;
use crate::layers::format::replay;

/// The lowest win rate for each verdict. The middle three lie around the targets.
const VERDICTS: [(f64, &str); 4] =
    [(0.98, "trivial"), (0.75, "easy"), (0.45, "medium"), (0.15, "hard")];
/// As many as `tilefall simulate` draws.
const MOST_BARS: usize = 16;

/// How hard a level with this win rate is, in a word.
pub fn grade(win_rate: f64) -> &'static str {
    VERDICTS.iter().find(|verdict| win_rate >= verdict.0).map_or("brutal", |verdict| verdict.1)
}

/// The games of one test, as far as they have been played.
#[derive(Clone, Debug)]
pub struct Test {
    /// The level that was tested.
    pub level: Level,
    pub(super) effort: Effort,
    /// For each of [`Bot::ALL`]. Only `casual`'s games are looked into.
    pub(super) games: Vec<Insight>,
    /// `casual`'s games with twice the moves.
    pub(super) doubled: Tally,
}

impl Test {
    pub(super) fn new(level: &Level, effort: Effort) -> Self {
        let games = vec![Insight::default(); Bot::ALL.len()];
        Self { level: level.clone(), effort, games, doubled: Tally::default() }
    }

    /// Whether its figures are those of `level`.
    pub fn describes(&self, level: &Level) -> bool {
        gist(&self.level) == gist(level) && self.level.star_marks == level.star_marks
    }

    /// A bot's games, once it has played them all.
    pub fn of(&self, bot: Bot) -> Option<&Insight> {
        let games = &self.games[bot as usize];
        (games.tally.games == u64::from(bot.share_of(self.effort.games))).then_some(games)
    }

    /// `casual`'s games with twice the moves, once it has played them all.
    pub fn doubled(&self) -> Option<&Tally> {
        (self.doubled.games == u64::from(self.effort.games)).then_some(&self.doubled)
    }

    /// How hard the level is for `casual`, in a word.
    pub fn verdict(&self) -> Option<&'static str> {
        let win_rate = self.of(Bot::Casual)?.tally.win_rate();
        Some(if self.level.goals.is_empty() { "open" } else { grade(win_rate) })
    }

    /// How its games divide between luck and skill.
    pub fn skill(&self) -> Option<Skill> {
        Some(Skill::between(&self.of(Bot::Random)?.tally, &self.of(Bot::Planner)?.tally))
    }

    /// The replay code of `casual`'s typical loss.
    pub fn typical_loss(&self) -> Option<String> {
        let (number, _) = self.of(Bot::Casual)?.typical_loss()?;
        let trial = Trial::new(self.level.clone(), Bot::Casual, self.effort.seed).ok()?;
        Some(replay::write(&trial.game(number)))
    }
}

/// What one bot's games add up to.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// How many it played.
    pub games: u64,
    /// The share that it won.
    pub win_rate: f64,
    /// The 95% interval of that share.
    pub win_rate_interval: [f64; 2],
    /// The mean final score.
    pub mean_score: f64,
    /// The share of games that ended with one, two and three stars.
    pub stars: [f64; 3],
    /// For each goal, the share of games that ended with it unmet.
    pub unmet: Vec<f64>,
    /// The goal that most often went unmet.
    pub hardest_goal: Option<usize>,
    /// Each bar's lowest score, its highest, and its number of games.
    pub histogram: Vec<[u64; 3]>,
}

impl From<&Tally> for Figures {
    fn from(tally: &Tally) -> Self {
        let [_, stars @ ..] = tally.stars.map(|games| tally.share(games));
        let bars = tally.scores.bars(MOST_BARS).into_iter();
        Self {
            games: tally.games,
            win_rate: tally.win_rate(),
            win_rate_interval: tally.win_rate_interval(),
            mean_score: tally.mean_score(),
            stars,
            unmet: tally.unmet.iter().map(|&games| tally.share(games)).collect(),
            hardest_goal: tally.hardest_goal(),
            histogram: bars.map(|bar| [bar.values.start, bar.values.end - 1, bar.count]).collect(),
        }
    }
}
