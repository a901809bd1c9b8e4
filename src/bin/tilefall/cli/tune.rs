//! `tilefall tune`: the moves or the goals, and the star marks, for a win rate.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};
use tilefall::v2::bot::{Bot, Trial, Tuning, Untunable, tune, tune_goals};
use tilefall::v2::engine::{Level, RuleSet};
use tilefall::v2::format::level::{self, goal_text};
use tilefall::v2::format::pack::{self, Outline};

use super::batch::{self, Batch, Runner, percent};
use super::failure::{Failure, warn};
use super::flags;
use super::input::{self, BadFile};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level with goals, or a pack
    file: PathBuf,
    /// The share of games that the bot should win, like 0.6 or 60% [default: the level's target]
    #[arg(long, value_name = "P", value_parser = flags::win_rate)]
    win_rate: Option<f64>,
    /// Tune the counts of the goals, in place of the moves
    #[arg(long)]
    keep_moves: bool,
    /// Change the file itself
    #[arg(long)]
    write: bool,
    /// Who plays [default: casual, but greedy on a level of rules 1 that has no target]
    #[arg(long, value_parser = flags::bot())]
    bot: Option<Bot>,
    #[command(flatten)]
    batch: Batch,
}

/// What tuning came to for one level.
struct Tuned {
    /// The id of a level of a pack.
    id: Option<String>,
    level: Level,
    bot: Bot,
    tuning: Tuning,
    warnings: Vec<String>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (file, runner) = (&arguments.file, arguments.batch.threads.start()?);
    if arguments.write && input::is_stdin(file) {
        return Err(Failure::Usage("--write needs a file, not standard input".to_owned()));
    }
    let bytes = input::bytes(file, pack::MAX_BYTES)?;
    let levels = input::levels_in(file, &bytes)?.each()?;
    if arguments.win_rate.is_none() && levels.iter().all(|(_, level)| level.target.is_none()) {
        let name = input::name(file);
        return Err(Failure::Usage(format!("{name} has no target, so --win-rate is required")));
    }
    let mut all = Vec::new();
    for (id, level) in levels {
        all.push(tune_one(arguments, &runner, id, level)?);
    }
    if arguments.write {
        let text = pack::decode(&bytes).map_err(|error| BadFile::new(file, &error))?;
        replace(file, &amended(&text, &all)).map_err(|error| {
            Failure::new(format!("{}: cannot be written: {error}", input::name(file)))
        })?;
    }

    let tuned: Vec<_> = all.iter().flatten().collect();
    match &tuned[..] {
        [only] if json && only.id.is_none() => writeln!(out, "{}", only.report(&arguments.batch))?,
        _ if json => {
            let levels: Value = tuned.iter().map(|it| it.report(&arguments.batch)).collect();
            writeln!(out, "{}", json!({ "levels": levels }))?
        }
        _ => tuned.iter().try_for_each(|it| it.print(arguments.keep_moves, out))?,
    }
    Ok(())
}

/// `None` for a level of a pack that has no aim, or nothing to win.
fn tune_one(
    arguments: &Arguments,
    runner: &Runner,
    id: Option<String>,
    mut level: Level,
) -> Result<Option<Tuned>, Failure> {
    let name =
        input::name(&arguments.file) + &id.as_ref().map_or(String::new(), |id| format!(": {id}"));
    let aim = arguments.win_rate.or(Tuning::aim_of(&level));
    let Some(aim) = aim.filter(|_| id.is_none() || !level.goals.is_empty()) else {
        warn(&format!("{name} has no target or no goal, and stays as it is"));
        return Ok(None);
    };
    // A level that version 0.1.0 could tune is tuned as it was there.
    let is_old = level.rule_set() == RuleSet::First && level.target.is_none();
    let bot = arguments.bot.unwrap_or(if is_old { Bot::Greedy } else { Bot::Casual });
    let trial = batch::trial(&level, bot, arguments.batch.seed)?;
    let play = |batch: &Trial| runner.run(batch, arguments.batch.games);
    let found =
        if arguments.keep_moves { tune_goals(&trial, aim, play) } else { tune(&trial, aim, play) };
    let tuning = found.map_err(|why| Failure::new(format!("{name}: {}", explain(why, bot))))?;

    tuning.apply(&mut level);
    if bot == Bot::Casual {
        level.target = Some(Tuning::percent(aim));
    }
    let warnings = warnings(&tuning, aim, arguments.keep_moves);
    warnings.iter().for_each(|warning| warn(&format!("{name}: {warning}")));
    Ok(Some(Tuned { id, level, bot, tuning, warnings }))
}

fn warnings(tuning: &Tuning, aim: f64, keeps_moves: bool) -> Vec<String> {
    let mut warnings = Vec::new();
    if tuning.moves < Tuning::FEWEST_MOVES && !keeps_moves {
        warnings.push(format!(
            "with a move limit of {}, one cascade decides the game; --keep-moves raises the goals instead",
            tuning.moves
        ));
    }
    if !tuning.hits(aim) {
        warnings.push(format!(
            "the nearest rate to {} is {}",
            percent(aim),
            percent(tuning.win_rate)
        ));
    }
    warnings
}

impl Tuned {
    fn report(&self, batch: &Batch) -> Value {
        let Tuning { moves, goals, star_marks, win_rate, win_rate_interval, .. } = &self.tuning;
        let mut report = json!({
            "moves": moves,
            "stars": star_marks,
            "win_rate": win_rate,
            "win_rate_interval": win_rate_interval,
            "bot": self.bot.name(),
            "games": batch.games,
            "seed": batch.seed,
            "goals": Vec::from_iter(goals.iter().copied().map(goal_text)),
            "warnings": self.warnings,
        });
        if let Some(id) = &self.id {
            report["id"] = id.as_str().into();
        }
        report
    }

    /// These lines can be pasted into the level.
    fn print(&self, keeps_moves: bool, out: &mut dyn Write) -> io::Result<()> {
        let Tuning { moves, ref goals, star_marks: [second, third], .. } = self.tuning;
        if let Some(id) = &self.id {
            writeln!(out, "\nlevel: {id}")?;
        }
        let rate = batch::rate_in_words(self.tuning.win_rate, self.tuning.win_rate_interval);
        writeln!(out, "# The {} bot wins {rate}.\nmoves: {moves}", self.bot.name())?;
        for &goal in goals.iter().filter(|_| keeps_moves) {
            writeln!(out, "goal: {}", goal_text(goal))?;
        }
        writeln!(out, "stars: {second} {third}")
    }
}

/// The text of a level or a pack, with the lines that tuning changed.
fn amended(text: &str, all: &[Option<Tuned>]) -> String {
    if let [Some(Tuned { id: None, level, .. })] = all {
        return level::amend(text, level);
    }
    let mut outline = Outline::of(text);
    for (section, tuned) in outline.sections.iter_mut().zip(all) {
        if let Some(tuned) = tuned {
            section.text = level::amend(&section.text, &tuned.level);
        }
    }
    outline.text().replace('\n', if text.contains("\r\n") { "\r\n" } else { "\n" })
}

/// Writes beside the file and then renames, so that a full disk cannot leave half a level.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = fs::canonicalize(file)?;
    // Renaming would pass over a file that is marked as not to be changed.
    let permissions = fs::OpenOptions::new().append(true).open(&file)?.metadata()?.permissions();
    let mut new = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(permissions)?;
    Ok(new.persist(file).map(drop)?)
}

fn explain(why: Untunable, bot: Bot) -> String {
    match why {
        Untunable::NoGoals => "the level has no goal, so it cannot be won".to_owned(),
        Untunable::NoCounts => "--keep-moves needs a goal with a count, like 20 red".to_owned(),
        Untunable::OutOfReach { moves, win_rate } => format!(
            "that win rate is out of reach: with {moves} moves the {} bot wins {}",
            bot.name(),
            percent(win_rate)
        ),
        _ => "the level cannot be tuned".to_owned(),
    }
}
