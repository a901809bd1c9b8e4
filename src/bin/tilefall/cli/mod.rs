//! One module for each command, and those that they share.

mod batch;
mod certify;
mod check;
mod curve;
mod failure;
mod flags;
mod generate;
mod input;
mod insight;
mod inspect;
mod meter;
mod notation;
mod pack;
mod picture;
mod play;
mod replay;
mod review;
mod simulate;
mod solve;
mod study;
mod tune;
mod typed;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Plays, checks and measures Tilefall levels.
#[derive(Parser)]
#[command(name = "tilefall", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object on standard output
    #[arg(long, global = true)]
    json: bool,
}

const AFTER_HELP: &str = "A FILE or CODE of - is read from standard input.
Exit status: 0 fine, 1 bad input, 2 bad usage.";

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal
    Play(play::Arguments),
    /// Show the runs, legal swaps and falls of a board exactly as written
    Inspect(inspect::Arguments),
    /// Validate levels and packs, and print each in its normal form
    Check(check::Arguments),
    /// Print one pack that holds a folder's levels
    Pack(pack::Arguments),
    /// Have a bot play many games
    Simulate(simulate::Arguments),
    /// Find the moves or the goals, and the star marks, that give a bot a win rate
    Tune(tune::Arguments),
    /// Make a level with some elements and a win rate
    Generate(generate::Arguments),
    /// Measure levels from players' replay codes, beside the bots
    Study(study::Arguments),
    /// Check that levels meet their targets or the campaign's rules, and draw their difficulty curve
    Certify(certify::Arguments),
    /// Check a replay code, and print its result
    Replay(replay::Arguments),
    /// Tell how well the game in a replay code was played, and how lucky it was
    Review(review::Arguments),
    /// Find the fewest moves that win a level without chance
    Solve(solve::Arguments),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let out = &mut io::stdout();
    let done = match command {
        Command::Play(arguments) => play::run(&arguments, json, out),
        Command::Inspect(arguments) => inspect::run(&arguments, json, out),
        Command::Check(arguments) => check::run(&arguments, json, out),
        Command::Pack(arguments) => pack::run(&arguments, json, out),
        Command::Simulate(arguments) => simulate::run(&arguments, json, out),
        Command::Tune(arguments) => tune::run(&arguments, json, out),
        Command::Generate(arguments) => generate::run(&arguments, json, out),
        Command::Study(arguments) => study::run(&arguments, json, out),
        Command::Certify(arguments) => certify::run(&arguments, json, out),
        Command::Replay(arguments) => replay::run(&arguments, json, out),
        Command::Review(arguments) => review::run(&arguments, json, out),
        Command::Solve(arguments) => solve::run(&arguments, json, out),
    };
    match done.and_then(|()| Ok(out.flush()?)) {
        Ok(()) | Err(Failure::ReaderLeft) => ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => {
            failure::complain(&cause);
            ExitCode::from(2)
        }
        Err(Failure::Because(cause)) => {
            failure::complain(&cause);
            ExitCode::FAILURE
        }
    }
}
