//! `tilefall pack`: makes one pack of a folder of levels.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;
use tilefall::v2::campaign::number_and_id;
use tilefall::v2::format::pack::{self, PackFile};

use super::failure::Failure;
use super::input::{self, BadFile};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of NN-id.level files, or of folders of them, which become chapters
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What the pack's progress is stored under [default: the folder's name]
    #[arg(long)]
    id: Option<String>,
    /// The pack's title
    #[arg(long, default_value = "")]
    title: String,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let folder = &arguments.folder;
    let mut pack = PackFile::default();
    add_levels(&mut pack, folder)?;
    if pack.levels.is_empty() {
        for chapter in entries(folder)?.iter().filter(|path| path.is_dir()) {
            if entries(chapter)?.iter().any(|path| is_level(path)) {
                pack.add_chapter(number_and_id(&name(chapter.file_name())).1);
                add_levels(&mut pack, chapter)?;
            }
        }
    }
    if pack.levels.is_empty() {
        return Err(Failure::new(format!("{}: holds no .level file", input::name(folder))));
    }
    let own_name = name(fs::canonicalize(folder).unwrap_or_default().file_name());
    pack.id = pack::id(arguments.id.as_ref().unwrap_or(&own_name))?;
    pack.title = arguments.title.replace(char::is_control, " ");
    // Reading it back holds it to a pack's limits.
    let text = pack::write(&pack::read(&pack::write(&pack))?);
    if json {
        writeln!(out, "{}", json!({ "pack": text }))?
    } else {
        write!(out, "{text}")?
    }
    Ok(())
}

fn add_levels(pack: &mut PackFile, folder: &Path) -> Result<(), Failure> {
    for file in entries(folder)?.iter().filter(|path| is_level(path)) {
        let level = input::level(file)?;
        let id = pack::id(number_and_id(&name(file.file_stem())).1);
        id.and_then(|id| pack.add_level(&id, &level))
            .map_err(|error| BadFile::new(file, &error))?;
    }
    Ok(())
}

/// What is in a folder, in the order of the numbers that the names start with, and then by name.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let listed = fs::read_dir(folder).and_then(|list| list.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<_> = listed.map_err(|error| {
        Failure::new(format!("{}: cannot be read: {error}", input::name(folder)))
    })?;
    // An archive from a Mac brings a hidden twin of each file.
    paths.retain(|path| !name(path.file_name()).starts_with('.'));
    paths.sort_by_key(|path| {
        let stem = name(path.file_stem());
        (stem.parse().unwrap_or(number_and_id(&stem).0), stem)
    });
    Ok(paths)
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("level"))
}

fn name(part: Option<&std::ffi::OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}
