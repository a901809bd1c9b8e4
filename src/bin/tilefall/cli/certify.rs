//! `tilefall certify`: the bots play a run of levels. A level that has a target is held to that,
//! and any other to the rules of the built-in campaign. `--adventure` adds the adventure's rules.

pub mod adventure;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tilefall::v2::bot::{Bot, Tally, Tuning};
use tilefall::v2::campaign::CHAPTER_LENGTH;
use tilefall::v2::engine::Level;

use super::batch::{self, Threads, percent};
use super::failure::{Failure, complain};
use super::{curve, flags, input};

/// The least that `greedy` must win in the first chapter.
const OPENING_FLOOR: f64 = 0.9;
/// The least that it must win later.
const GREEDY_FLOOR: f64 = 0.2;
const PLANNER_FLOOR: f64 = 0.5;
/// The most that `random` may win after the first chapter, as a share of what `greedy` does.
const LUCK_CEILING: f64 = 0.5;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Levels and packs. A level is numbered by the start of its file name, or else by its place here
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also hold the levels to the adventure's curve: an easy start, a rest after each hard level,
    /// and wins by skill
    #[arg(long)]
    adventure: bool,
    /// Draw the difficulty curve in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Games of each level for each bot but planner
    #[arg(long, value_name = "N", default_value = "2000", value_parser = flags::games())]
    games: u32,
    /// Games of each level for planner
    #[arg(long, value_name = "N", default_value = "200", value_parser = flags::games())]
    planner_games: u32,
    /// Fixes every game. Use one that the levels were not tuned with
    #[arg(long, value_name = "N", default_value = "1000", value_parser = flags::seed())]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
}

/// What the levels are certified as.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Campaign,
    Adventure,
}

impl Series {
    /// The bot that its rules are mostly about.
    pub fn lead(self) -> Bot {
        match self {
            Self::Campaign => Bot::Greedy,
            Self::Adventure => Bot::Casual,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Adventure => "adventure",
        }
    }

    fn bots(self, has_targets: bool) -> Vec<Bot> {
        match self {
            Self::Adventure => vec![Bot::Random, Bot::Casual, Bot::Planner],
            Self::Campaign if has_targets => {
                vec![Bot::Random, Bot::Casual, Bot::Greedy, Bot::Planner]
            }
            Self::Campaign => vec![Bot::Random, Bot::Greedy, Bot::Planner],
        }
    }
}

/// How the bots did on one level.
pub struct Record {
    pub number: usize,
    pub level: Level,
    name: String,
    tallies: Vec<(Bot, Tally)>,
}

impl Record {
    /// The bots that played, weakest first.
    pub fn bots(&self) -> impl Iterator<Item = Bot> {
        self.tallies.iter().map(|&(bot, _)| bot)
    }

    /// The games of one of those.
    pub fn of(&self, bot: Bot) -> &Tally {
        let played = self.tallies.iter().find(|(player, _)| *player == bot);
        &played.expect("only bots that played are asked for").1
    }

    /// The share of a bot's wins that earn three stars.
    fn three_star_share(&self, bot: Bot) -> f64 {
        self.of(bot).stars[3] as f64 / self.of(bot).wins.max(1) as f64
    }

    fn aim(&self) -> Option<f64> {
        Tuning::aim_of(&self.level)
    }

    fn faults(&self) -> Vec<String> {
        let faults = match self.aim() {
            Some(target) => self.missed_target(target).into_iter().collect(),
            None => self.broken_rules(),
        };
        faults.into_iter().map(|fault| format!("{}: {fault}", self.name)).collect()
    }

    fn missed_target(&self, target: f64) -> Option<String> {
        let casual = self.of(Bot::Casual);
        let rate = batch::rate_in_words(casual.win_rate(), casual.win_rate_interval());
        let is_missed = casual.wins == 0 || (casual.win_rate() - target).abs() > Tuning::TOLERANCE;
        is_missed.then(|| format!("casual wins {rate}, and the target is {}", percent(target)))
    }

    /// The campaign's rules that this level breaks. A floor must hold for the whole 95% interval.
    fn broken_rules(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let greedy_floor = if self.number <= CHAPTER_LENGTH { OPENING_FLOOR } else { GREEDY_FLOOR };
        for (bot, floor) in [(Bot::Greedy, greedy_floor), (Bot::Planner, PLANNER_FLOOR)] {
            let (rate, interval) = (self.of(bot).win_rate(), self.of(bot).win_rate_interval());
            if interval[0] < floor {
                let (rate, floor) = (batch::rate_in_words(rate, interval), percent(floor));
                faults.push(format!("{} wins {rate}, and must win at least {floor}", bot.name()));
            }
        }
        if self.tallies.iter().all(|(_, tally)| tally.stars[3] == 0) {
            faults.push("no bot reached three stars".to_owned());
        }
        if self.three_star_share(Bot::Greedy) >= 0.5 {
            faults.push("three stars are greedy's usual win".to_owned());
        }
        faults
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let mut levels = Vec::new();
    for file in &arguments.files {
        for (id, level) in input::levels(file)?.each()? {
            let (name, place) = (input::name(file), levels.len() + 1);
            levels.push(match id {
                Some(id) => (place, format!("{name}: {id}"), level),
                None => (leading_number(file).unwrap_or(place), name, level),
            });
        }
    }
    let runner = arguments.threads.start()?;
    // The verdict is the exit status, so it is reached even if nobody reads the table.
    let mut table = |line: String| {
        let _ = if json { writeln!(io::stderr(), "{line}") } else { writeln!(out, "{line}") };
    };

    let has_targets = levels.iter().any(|(.., level)| level.target.is_some());
    let series = if arguments.adventure { Series::Adventure } else { Series::Campaign };
    let bots = series.bots(has_targets);
    let names: String = bots.iter().map(|bot| format!("{:>8}", bot.name())).collect();
    table(format!("{:20}{:2$}three-star wins", "", "wins", names.len() - 9));
    table(format!("level  moves{names}{:>8} planner", series.lead().name()));
    let mut records = Vec::new();
    for (number, name, level) in levels {
        let play = |&bot: &Bot| -> Result<(Bot, Tally), Failure> {
            let games = if bot == Bot::Planner { arguments.planner_games } else { arguments.games };
            Ok((bot, runner.run(&batch::trial(&level, bot, arguments.seed)?, games)))
        };
        let tallies = bots.iter().map(play).collect::<Result<_, _>>()?;
        let record = Record { number, level, name, tallies };
        table(row(&record, series));
        records.push(record);
    }

    let mut faults = match series {
        Series::Campaign => records.iter().flat_map(Record::faults).collect(),
        Series::Adventure => adventure::faults(&records),
    };
    if series == Series::Campaign
        && let Some([random, greedy]) = later_means(&records)
    {
        let means = format!("random wins {} and greedy {}", percent(random), percent(greedy));
        table(format!("\nAfter level {CHAPTER_LENGTH}, on average, {means}."));
        if random > greedy * LUCK_CEILING {
            faults.push(format!("luck counts for too much after level {CHAPTER_LENGTH}: {means}"));
        }
    }
    if faults.is_empty() {
        table(format!("Certified, with seed {}.", arguments.seed));
    }
    let drawn = arguments
        .svg
        .as_deref()
        .map_or(Ok(()), |file| draw(&records, series, arguments.seed, file));
    let printed = if json { writeln!(out, "{}", report(&records, &faults)) } else { Ok(()) };
    faults.iter().for_each(|fault| complain(fault));
    drawn?;
    if faults.is_empty() {
        Ok(printed?)
    } else {
        Err(Failure::new(format!("the {} is not certified", series.name())))
    }
}

fn leading_number(file: &Path) -> Option<usize> {
    file.file_name()?.to_str()?.split('-').next()?.parse().ok()
}

/// The mean win rates of `random` and `greedy` after the first chapter, on levels without a target.
fn later_means(records: &[Record]) -> Option<[f64; 2]> {
    let later: Vec<_> = records
        .iter()
        .filter(|it| it.number > CHAPTER_LENGTH && it.level.target.is_none())
        .collect();
    let sum = |bot| later.iter().map(|record| record.of(bot).win_rate()).sum::<f64>();
    (!later.is_empty()).then(|| [Bot::Random, Bot::Greedy].map(|bot| sum(bot) / later.len() as f64))
}

fn row(record: &Record, series: Series) -> String {
    let wins = record.bots().map(|bot| record.of(bot).win_rate());
    let three_stars = [series.lead(), Bot::Planner].map(|bot| record.three_star_share(bot));
    let shares: String =
        wins.chain(three_stars).map(|share| format!("{:>8}", percent(share))).collect();
    let moves = record.level.moves.map_or_else(|| "-".to_owned(), |moves| moves.to_string());
    let target = record.level.target.map_or(String::new(), |it| format!(" (target {it}%)"));
    format!(
        "{:5}{moves:>7}{shares}  {}",
        record.number,
        (record.level.title.clone() + &target).trim()
    )
}

fn draw(records: &[Record], series: Series, seed: u32, file: &Path) -> Result<(), Failure> {
    fs::write(file, curve::draw(records, series, seed))
        .map_err(|error| Failure::new(format!("{}: cannot be written: {error}", file.display())))
}

fn report(records: &[Record], faults: &[String]) -> Value {
    let entry = |record: &Record| {
        let mut entry =
            json!({ "number": record.number, "file": record.name, "moves": record.level.moves });
        if let Some(target) = record.aim() {
            entry["target"] = target.into();
        }
        for bot in record.bots() {
            entry[bot.name()] = batch::figures(record.of(bot));
        }
        entry
    };
    let levels: Value = records.iter().map(entry).collect();
    json!({ "certified": faults.is_empty(), "faults": faults, "levels": levels })
}
