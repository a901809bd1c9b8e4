//! `tilefall simulate`: one bot plays many games.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde_json::{Value, json};
use tilefall::v2::bot::{Bar, Bot, Tally};
use tilefall::v2::engine::{Goal, Level};
use tilefall::v2::format::level::goal_text;

use super::batch::{self, Batch, percent};
use super::failure::Failure;
use super::flags::{self, Settings};
use super::input::{self, Levels};
use super::insight;

const MOST_BARS: usize = 16;
const LONGEST_BAR: u64 = 40;
/// The most games that are looked into, unless more are asked for.
const STUDIED_GAMES: u32 = 1000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level or a pack [default: the classic game]
    file: Option<PathBuf>,
    /// Who plays
    #[arg(long, default_value = "greedy", value_parser = flags::bot())]
    bot: Bot,
    /// How many of the games the insight of --json looks into [default: up to 1000; for a pack, 0]
    #[arg(long, value_name = "N", value_parser = flags::number("insight", 0..=u32::MAX.into()))]
    insight: Option<u32>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let level = match arguments.file.as_deref().map(input::levels).transpose()? {
        Some(pack @ Levels::Pack(_)) => return run_pack(pack.each()?, arguments, json, out),
        Some(Levels::One(level)) => Some(*level),
        None => None,
    };
    let Arguments { bot, batch: Batch { games, seed, ref threads }, .. } = *arguments;
    let level = arguments.settings.apply(level)?;
    let (trial, runner) = (batch::trial(&level, bot, seed)?, threads.start()?);
    let started = Instant::now();
    let tally = runner.run(&trial, games);
    let seconds = started.elapsed().as_secs_f64();

    if json {
        let mut report = figures(&tally, &level.goals);
        report["bot"] = bot.name().into();
        report["seed"] = seed.into();
        report["threads"] = runner.threads().into();
        report["seconds"] = seconds.into();
        let studied = arguments.insight.unwrap_or(STUDIED_GAMES).min(games);
        if studied > 0 && !level.goals.is_empty() {
            report["insight"] = insight::of_bot(&runner, &trial, studied, seed)?;
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let speed = tally.turns as f64 / seconds;
    writeln!(out, "bot         {}, seed {seed}", bot.name())?;
    writeln!(out, "games       {games}")?;
    writeln!(out, "turns       {} in {seconds:.2} s ({speed:.0} a second)", tally.turns)?;
    writeln!(out, "mean score  {:.0}", tally.mean_score())?;
    if !level.goals.is_empty() {
        print_wins(&tally, &level.goals, out)?;
    }
    Ok(print_scores(&tally.scores.bars(MOST_BARS), out)?)
}

/// One line, or one entry, for each level.
fn run_pack(
    levels: Vec<(Option<String>, Level)>,
    arguments: &Arguments,
    json: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Arguments { bot, batch: Batch { games, seed, ref threads }, .. } = *arguments;
    let (runner, mut entries) = (threads.start()?, Vec::new());
    if !json {
        writeln!(out, "{}, seed {seed}, {games} games of each level\n", bot.name())?;
        writeln!(out, "level    wins   score")?;
    }
    for (number, (id, level)) in (1..).zip(levels) {
        let level = arguments.settings.apply(Some(level))?;
        let trial = batch::trial(&level, bot, seed)?;
        let tally = runner.run(&trial, games);
        if json {
            let mut entry = figures(&tally, &level.goals);
            (entry["number"], entry["id"]) = (number.into(), id.into());
            let studied = arguments.insight.unwrap_or(0).min(games);
            if studied > 0 && !level.goals.is_empty() {
                entry["insight"] = insight::of_bot(&runner, &trial, studied, seed)?;
            }
            entries.push(entry);
        } else {
            let (wins, id) = (percent(tally.win_rate()), id.unwrap_or_default());
            writeln!(out, "{number:5}{wins:>8}{:8.0}  {id}", tally.mean_score())?;
        }
    }
    if json {
        writeln!(out, "{}", json!({ "bot": bot.name(), "seed": seed, "levels": entries }))?;
    }
    Ok(())
}

fn figures(tally: &Tally, goals: &[Goal]) -> Value {
    let unmet = |(&goal, games)| json!({ "goal": goal_text(goal), "games": games });
    let bar = |Bar { values, count }| json!({ "from": values.start, "below": values.end, "games": count });
    let mut report = batch::figures(tally);
    report["unmet"] = goals.iter().zip(&tally.unmet).map(unmet).collect();
    report["histogram"] = tally.scores.bars(MOST_BARS).into_iter().map(bar).collect();
    report
}

fn print_wins(tally: &Tally, goals: &[Goal], out: &mut dyn Write) -> io::Result<()> {
    let rate = batch::rate_in_words(tally.win_rate(), tally.win_rate_interval());
    writeln!(out, "win rate    {rate}")?;
    let [_, one, two, three] = tally.stars.map(|games| percent(tally.share(games)));
    writeln!(out, "stars       one {one}, two {two}, three {three}")?;
    let unmet = |(&goal, &games)| format!("{} {}", goal_text(goal), percent(tally.share(games)));
    let unmet: Vec<_> = goals.iter().zip(&tally.unmet).map(unmet).collect();
    writeln!(out, "goal unmet  {}", unmet.join(", "))
}

fn print_scores(bars: &[Bar], out: &mut dyn Write) -> io::Result<()> {
    let tallest = bars.iter().map(|bar| bar.count).fold(1, u64::max);
    let digits = bars.last().map_or(0, |bar| bar.values.end.to_string().len());
    writeln!(out, "\nscores")?;
    for Bar { values, count } in bars {
        let drawn = "█".repeat((count * LONGEST_BAR).div_ceil(tallest) as usize);
        writeln!(out, "{:>digits$} to {:>digits$}  {drawn} {count}", values.start, values.end - 1)?;
    }
    Ok(())
}
