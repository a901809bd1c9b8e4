//! Playing many games on all cores, behind a progress bar.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::{Value, json};
use tilefall::v2::bot::{Bot, Insight, Tally, Trial};
use tilefall::v2::engine::Level;
use tilefall::v2::format::level;

use super::failure::Failure;
use super::flags;

/// Which games to play.
#[derive(clap::Args)]
pub struct Batch {
    /// How many games
    #[arg(long, value_name = "N", default_value = "1000", value_parser = flags::games())]
    pub games: u32,
    /// Fixes every game
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::seed())]
    pub seed: u32,
    #[command(flatten)]
    pub threads: Threads,
}

/// How much of the machine to use.
#[derive(clap::Args)]
pub struct Threads {
    /// Threads to play on; the result is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::number("threads", 1..=256))]
    threads: Option<u32>,
}

/// The threads that games are played on.
pub struct Runner(ThreadPool);

impl Threads {
    pub fn start(&self) -> Result<Runner, Failure> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build();
        pool.map(Runner).map_err(|error| Failure::new(format!("cannot start threads: {error}")))
    }
}

impl Runner {
    pub fn threads(&self) -> usize {
        self.0.current_num_threads()
    }

    /// Plays the first `games` games.
    pub fn run(&self, trial: &Trial, games: u32) -> Tally {
        self.sum(
            trial,
            games,
            |tally: &mut Tally, number| tally.add(&trial.play(number)),
            Tally::merge,
        )
    }

    /// Plays them, and looks into each.
    pub fn study(&self, trial: &Trial, games: u32) -> Insight {
        let add = |insight: &mut Insight, number| insight.add(number, &trial.game(number));
        self.sum(trial, games, add, Insight::merge)
    }

    /// The bar shows only if standard error is a terminal.
    fn sum<Sum: Default + Send>(
        &self,
        trial: &Trial,
        games: u32,
        add: impl Fn(&mut Sum, u32) + Sync,
        merge: fn(&mut Sum, &Sum),
    ) -> Sum {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {eta}");
        let progress = ProgressBar::new(games.into())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(trial.bot().name());
        // About a millisecond's work, beside which the shared counter and the bar cost nothing.
        let slice = match trial.bot() {
            Bot::Random => 64,
            Bot::Planner => 1,
            _ => 8,
        };
        let taken = AtomicU32::new(0);
        let take_slice = || {
            let after = |first: u32| first.saturating_add(slice).min(games);
            let first =
                taken.fetch_update(Relaxed, Relaxed, |first| (first < games).then(|| after(first)));
            first.ok().map(|first| first..after(first))
        };
        // One sum for each thread keeps memory flat, however many games there are.
        let sums = self.0.broadcast(|_| {
            let mut sum = Sum::default();
            while let Some(numbers) = take_slice() {
                progress.inc(numbers.len() as u64);
                numbers.for_each(|number| add(&mut sum, number));
            }
            sum
        });
        progress.finish_and_clear();
        let mut all = Sum::default();
        sums.iter().for_each(|sum| merge(&mut all, sum));
        all
    }
}

/// The games of `bot` on a level that has been read.
pub fn trial(level: &Level, bot: Bot, seed: u32) -> Result<Trial, Failure> {
    level::check(level)?;
    Trial::new(level.clone(), bot, seed).map_err(|_| Failure::new("the level cannot be played"))
}

/// The figures of a tally that need no level to explain them.
pub fn figures(tally: &Tally) -> Value {
    json!({
        "games": tally.games,
        "turns": tally.turns,
        "wins": tally.wins,
        "mean_score": tally.mean_score(),
        "win_rate": tally.win_rate(),
        "win_rate_interval": tally.win_rate_interval(),
        "games_by_stars": tally.stars,
    })
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// A win rate with its interval.
pub fn rate_in_words(rate: f64, [low, high]: [f64; 2]) -> String {
    format!("{} (95% interval {} to {})", percent(rate), percent(low), percent(high))
}
