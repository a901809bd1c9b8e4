//! `tilefall solve`: the fewest moves that win a level without chance.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};
use tilefall::v2::coach::{Finding, MOST_POSITIONS, Search, Solution};
use tilefall::v2::engine::Level;

use super::failure::Failure;
use super::{flags, input, meter, notation};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file with `refill: none` that names every tile
    file: PathBuf,
    /// How many positions to look at before giving up
    #[arg(long, value_name = "N", default_value_t = MOST_POSITIONS)]
    #[arg(value_parser = flags::number("limit", 1..=50_000_000))]
    limit: u32,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { file, limit } = arguments;
    let level = input::level(file)?;
    let refuse = |cause: String| Failure::new(format!("{}: {cause}", input::name(file)));
    let mut search = Search::of_level(&level, *limit).map_err(|cause| refuse(cause.to_string()))?;
    let solution = match meter::showing("solving", |progress| search.finish(progress)) {
        Finding::Solved(solution) => Some(solution),
        Finding::TooBig { ruled_out } => return Err(refuse(too_big(*limit, ruled_out))),
        _ => None,
    };
    if json {
        let moves = solution.as_ref().map(|solution| &solution.moves);
        let report = json!({
            "solvable": solution.is_some(),
            "moves": moves.map(Vec::len),
            "solution": moves.map(|all| Value::from_iter(all.iter().copied().map(notation::cells))),
            "solutions": solution.as_ref().map_or(0, |solution| solution.ways),
            "positions": search.looked_at(),
        });
        return Ok(writeln!(out, "{report}")?);
    }
    Ok(writeln!(out, "{}", in_words(&level, solution))?)
}

fn too_big(limit: u32, ruled_out: u32) -> String {
    let known = match ruled_out {
        0 => String::new(),
        moves => format!("; it takes more than {}", count(moves.into(), "move")),
    };
    format!("too big to solve within {limit} positions{known}. Try a higher --limit")
}

fn in_words(level: &Level, solution: Option<Solution>) -> String {
    let Some(Solution { moves, ways, .. }) = solution else {
        return format!("It cannot be won in {}.", count(level.moves.unwrap_or(0).into(), "move"));
    };
    let (fewest, ways) = (count(moves.len() as u64, "move"), count(ways, "way"));
    let mut text = format!("It can be won in {fewest} and no fewer, in {ways}.");
    for (number, action) in (1..).zip(moves) {
        text += &format!("\n{number:3}. {}", notation::typed(level.board.grid(), action));
    }
    text
}

fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
