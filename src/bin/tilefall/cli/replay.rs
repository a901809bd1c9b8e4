//! `tilefall replay`: plays a code through, and prints where it leads.

use std::ffi::OsString;
use std::io::Write;

use serde_json::{Map, Value};
use tilefall::v2::format::{level, summary};

use super::failure::Failure;
use super::input;
use super::picture::{self, Painter};

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay code, or a whole #replay= link
    code: OsString,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let game = input::game(&arguments.code)?;

    if json {
        let mut state: Map<_, _> =
            serde_json::from_str(&summary::state(&game)).map_err(Failure::new)?;
        // Scripts compare this output whole, so a rules 1 game prints as it did in version 0.1.0.
        state.retain(|name, value| name != "rules" || *value != 1);
        return Ok(writeln!(out, "{}", Value::Object(state))?);
    }
    writeln!(out, "{}", level::write(game.level()))?;
    writeln!(out, "Seed {}, actions {}\n", game.seed(), game.actions().len())?;
    writeln!(out, "{}", Painter::for_stdout().board(game.position().board()))?;
    writeln!(out, "{}", picture::counters(game.position()))?;
    Ok(writeln!(out, "{}", picture::verdict(game.position()))?)
}
