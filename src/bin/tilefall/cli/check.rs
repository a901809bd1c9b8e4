//! `tilefall check`: validates levels and packs, and prints their normal forms.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tilefall::v2::format::{level, pack};

use super::failure::{Failure, complain};
use super::input::{self, BadFile, Levels};

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files and packs
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// A file, and its normal form or its fault.
type Checked<'a> = (&'a Path, Result<String, BadFile>);

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let normal_form = |file: &Path| {
        input::levels(file).map(|levels| match levels {
            Levels::One(level) => level::write(&level),
            Levels::Pack(pack) => pack::write(&pack),
        })
    };
    let checked: Vec<Checked> =
        arguments.files.iter().map(|file| (file.as_path(), normal_form(file))).collect();
    let printed = if json {
        writeln!(out, "{}", json!({ "levels": checked.iter().map(entry).collect::<Value>() }))
    } else {
        print(&checked, out)
    };

    // A bad level decides the exit status, even if nobody read the good ones.
    let faults: Vec<_> = checked.iter().filter_map(|(_, result)| result.as_ref().err()).collect();
    let Some((last, earlier)) = faults.split_last() else { return Ok(printed?) };
    earlier.iter().for_each(|fault| complain(&fault.to_string()));
    Err(Failure::new(last))
}

fn print(checked: &[Checked], out: &mut dyn Write) -> io::Result<()> {
    for (file, result) in checked {
        match result {
            Ok(text) if checked.len() == 1 => write!(out, "{text}")?,
            Ok(text) => writeln!(out, "# {}\n{text}", input::name(file))?,
            Err(_) => {}
        }
    }
    Ok(())
}

fn entry((file, result): &Checked) -> Value {
    let file = file.to_string_lossy();
    match result {
        Ok(text) if pack::is_pack(text) => json!({ "file": file, "valid": true, "pack": text }),
        Ok(text) => json!({ "file": file, "valid": true, "level": text }),
        Err(BadFile { cause, place, .. }) => json!({
            "file": file,
            "valid": false,
            "error": cause,
            "line": place.map(|place| place.line),
            "column": place.map(|place| place.column),
        }),
    }
}
