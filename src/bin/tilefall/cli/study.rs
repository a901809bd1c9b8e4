//! `tilefall study`: what players' replay codes say of each level, beside what the bots do.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use tilefall::v2::bot::{Bot, Insight, Tally};
use tilefall::v2::engine::{Boosters, Game, Level, Status};
use tilefall::v2::format::{level, replay};

use super::batch::{self, Runner, Threads, percent};
use super::failure::{Failure, printable, warn};
use super::input::{self, BadFile};
use super::{flags, insight};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Replay codes or #replay= links, one a line
    file: PathBuf,
    /// Games of each level for each bot; planner plays a tenth
    #[arg(long, value_name = "N", default_value = "500", value_parser = flags::games())]
    games: u32,
    /// Fixes the bots' games
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::seed())]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
}

/// The players' games of one level. Each is numbered by its line.
struct Played {
    level: Level,
    insight: Insight,
    unfinished: u64,
    boosted: u64,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (file, runner) = (&arguments.file, arguments.threads.start()?);
    let bytes = input::bytes(file, replay::MAX_LIST_BYTES)?;
    let codes = replay::list(&bytes).map_err(|error| BadFile::new(file, &error))?;
    let (mut levels, mut places) = (Vec::<Played>::new(), HashMap::new());
    let (mut skipped, mut seen) = (Vec::new(), HashSet::new());
    for (number, (line, code)) in (0..).zip(&codes) {
        match replay::read(code) {
            Ok(game) if !seen.insert(replay::write(&game)) => {}
            Ok(game) => {
                let level = shared_start(&game);
                let place = *places.entry(level::write(&level)).or_insert_with(|| {
                    levels.push(Played {
                        level,
                        insight: Insight::default(),
                        unfinished: 0,
                        boosted: 0,
                    });
                    levels.len() - 1
                });
                levels[place].add(number, &game);
            }
            Err(error) => {
                warn(&format!("{}: line {line} is left out: {error}", input::name(file)));
                skipped.push(json!({ "line": line, "cause": error.to_string() }));
            }
        }
    }
    if levels.is_empty() {
        return Err(Failure::new(format!(
            "{}: it has no replay code that can be read",
            input::name(file)
        )));
    }

    let mut entries = Vec::new();
    for (number, played) in (1..).zip(&levels) {
        if json {
            entries.push(played.report(arguments, &runner, |game| codes[game as usize].1.clone())?);
        } else {
            played.print(number, arguments, &runner, out)?;
        }
    }
    if json {
        let repeats = codes.len() - seen.len() - skipped.len();
        writeln!(out, "{}", json!({ "levels": entries, "repeats": repeats, "skipped": skipped }))?;
    }
    Ok(())
}

/// A game's level, without what differs from player to player.
fn shared_start(game: &Game) -> Level {
    game.level().clone().with(|level| level.boosters = Boosters::default())
}

impl Played {
    fn add(&mut self, number: u32, game: &Game) {
        if game.position().status() == Status::Playing {
            self.unfinished += 1;
            return;
        }
        self.insight.add(number, game);
        self.boosted += u64::from(game.actions().iter().any(|action| action.booster().is_some()));
    }

    /// A level that only a clock ends gives the bots nothing to compare.
    fn bots(&self, arguments: &Arguments, runner: &Runner) -> Result<Vec<(Bot, Tally)>, Failure> {
        let play = |&bot: &Bot| {
            let trial = batch::trial(&self.level, bot, arguments.seed)?;
            Ok((bot, runner.run(&trial, bot.share_of(arguments.games))))
        };
        Bot::ALL.iter().filter(|_| self.level.moves.is_some()).map(play).collect()
    }

    fn report(
        &self,
        arguments: &Arguments,
        runner: &Runner,
        code: impl FnOnce(u32) -> String,
    ) -> Result<Value, Failure> {
        let mut players = batch::figures(&self.insight.tally);
        (players["unfinished"], players["boosted"]) = (self.unfinished.into(), self.boosted.into());
        players["insight"] = insight::figures(&self.insight, &self.level, code);
        let mut bots = json!({});
        for (bot, tally) in self.bots(arguments, runner)? {
            bots[bot.name()] = batch::figures(&tally);
            if bot == Bot::Casual {
                let Arguments { games, seed, .. } = *arguments;
                let trial = batch::trial(&self.level, bot, seed)?;
                bots[bot.name()]["insight"] = insight::of_bot(runner, &trial, games, seed)?;
            }
        }
        let (title, text) = (&self.level.title, level::write(&self.level));
        Ok(json!({ "title": title, "level": text, "players": players, "bots": bots }))
    }

    fn print(
        &self,
        number: usize,
        arguments: &Arguments,
        runner: &Runner,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let Self { level, insight, unfinished, boosted } = self;
        let games = insight.tally.games;
        writeln!(out, "{}", format!("Level {number}  {}", printable(&level.title)).trim_end())?;
        writeln!(
            out,
            "games    {games} finished, {boosted} of them with boosters; {unfinished} left unfinished"
        )?;
        let bots = self.bots(arguments, runner)?;
        let players = (games > 0).then_some(("players", &insight.tally));
        for (who, tally) in players.into_iter().chain(bots.iter().map(|(bot, it)| (bot.name(), it)))
        {
            let rate = batch::rate_in_words(tally.win_rate(), tally.win_rate_interval());
            let score = format!("mean score {:.0}", tally.mean_score());
            writeln!(out, "{who:9}{}", if level.goals.is_empty() { score } else { rate })?;
        }
        if let Some((_, done)) = insight.typical_loss() {
            writeln!(out, "losses   the median one did {done}% of the goals")?;
        }
        if games > 0 && !bots.is_empty() {
            writeln!(
                out,
                "shuffles in {} of the games",
                percent(insight.tally.share(insight.shuffled_games))
            )?;
            let casual = batch::trial(level, Bot::Casual, arguments.seed)?;
            self.print_heat(&runner.study(&casual, arguments.games), out)?;
        }
        Ok(writeln!(out)?)
    }

    fn print_heat(&self, casual: &Insight, out: &mut dyn Write) -> io::Result<()> {
        let [players, bot] = [&self.insight, casual].map(|it| insight::heat_lines(it, &self.level));
        writeln!(out, "\nHow often each cell stayed uncleared, in percent")?;
        writeln!(out, "{:1$}      casual", " players", players[0].len())?;
        let row = |(players, bot): (&String, &String)| format!("{players}     {bot}");
        players.iter().zip(&bot).try_for_each(|rows| writeln!(out, "{}", row(rows).trim_end()))
    }
}
