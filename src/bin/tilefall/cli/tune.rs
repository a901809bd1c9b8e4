//! `tilefall tune`: the moves and star marks for a win rate.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use tilefall::v2::bot::{Bot, Tuning, Untunable, tune};

use super::batch::{self, Batch, percent};
use super::failure::Failure;
use super::input;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level with goals
    file: PathBuf,
    /// The share of games that the bot should win, like 0.6 or 60%
    #[arg(long, value_name = "P", value_parser = win_rate)]
    win_rate: f64,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { ref file, batch: Batch { bot, games, seed, ref threads }, .. } = *arguments;
    let trial = batch::trial(&input::level(file)?, bot, seed)?;
    let runner = threads.start()?;
    let Tuning { moves, star_marks, win_rate, win_rate_interval, .. } =
        tune(&trial, arguments.win_rate, |batch| runner.run(batch, games))
            .map_err(|why| Failure::new(format!("{}: {}", input::name(file), explain(why, bot))))?;

    if json {
        let report = json!({
            "moves": moves,
            "stars": star_marks,
            "win_rate": win_rate,
            "win_rate_interval": win_rate_interval,
            "bot": bot.name(),
            "games": games,
            "seed": seed,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    // These three lines can be pasted into the level.
    let rate = batch::rate_in_words(win_rate, win_rate_interval);
    writeln!(out, "# The {} bot wins {rate}.", bot.name())?;
    Ok(writeln!(out, "moves: {moves}\nstars: {} {}", star_marks[0], star_marks[1])?)
}

fn explain(why: Untunable, bot: Bot) -> String {
    match why {
        Untunable::NoGoals => "the level has no goal, so it cannot be won".to_owned(),
        Untunable::OutOfReach { moves, win_rate } => format!(
            "that win rate is out of reach: with {moves} moves the {} bot wins {}",
            bot.name(),
            percent(win_rate)
        ),
        _ => "the level cannot be tuned".to_owned(),
    }
}

fn win_rate(typed: &str) -> Result<f64, &'static str> {
    let (number, whole) = typed.strip_suffix('%').map_or((typed, 1.0), |number| (number, 100.0));
    let rate = number.trim().parse::<f64>().ok().map(|number| number / whole);
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("the win rate must be above 0 and at most 1, like 0.6 or 60%")
}
