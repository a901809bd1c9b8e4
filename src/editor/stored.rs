//! The project between visits.
//!
//! It is a [`Record`] whose values are JSON: `text` is the draft as typed, `level` is the last level
//! that could be read, and `undo` lists earlier texts, newest first. Once there is a pack, `packs`
//! holds the whole project and its earlier states too.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::project::{MAX_PACK_BYTES, Project, Sheet};
use super::{Draft, History};
use crate::layers::format::record::Record;
use crate::layers::format::{Error, level};
use crate::layers::session::Saves;

/// The storage name that the draft is kept under.
pub const STORAGE: &str = "level-editor";
const SLOT: &str = "draft";
/// How many steps can still be undone after a reload, and how many bytes they may take.
const UNDO_STEPS: usize = 20;
const UNDO_BYTES: usize = level::MAX_BYTES;
const PACKS_BYTES: usize = 2 * MAX_PACK_BYTES;

/// States of a project, newest first. Most differ in one level, so each level is written once.
#[derive(Default, Serialize, Deserialize)]
struct Packs {
    /// A level's chapter, its id and its text.
    levels: Vec<[String; 3]>,
    states: Vec<State>,
}

#[derive(Serialize, Deserialize)]
struct State {
    heading: Option<String>,
    /// Places in [`Packs::levels`].
    levels: Vec<usize>,
    current: usize,
}

/// The stored draft. One that cannot be read is set aside, and `saves` then has a notice.
pub fn load(saves: &mut Saves) -> Option<History> {
    saves.read(SLOT, &|record| read(&record))
}

/// Stores the project and the steps that led to it.
pub fn save(saves: &mut Saves, history: &History) {
    let past = || history.past().iter().rev().take(UNDO_STEPS);
    let mut bytes = 0;
    let earlier = past().map(|project| project.draft().text()).take_while(|text| {
        bytes += text.len();
        bytes <= UNDO_BYTES
    });
    let mut record = Record::default();
    record.set("text", Value::from(history.draft().text()));
    record.set("level", Value::from(level::write(history.draft().level())));
    record.set("undo", earlier.collect::<Value>());
    let projects = || [history.project()].into_iter().chain(past());
    if projects().any(Project::is_pack) {
        record.set("packs", serde_json::to_string(&Packs::of(projects())).unwrap_or_default());
    }
    saves.write(SLOT, record);
}

impl Packs {
    fn of<'a>(projects: impl Iterator<Item = &'a Project>) -> Self {
        let (mut packs, mut places, mut bytes) = (Self::default(), HashMap::new(), 0);
        for project in projects {
            let known = packs.levels.len();
            let mut place_of = |sheet: &'a Sheet| {
                let parts = [&sheet.chapter, &sheet.id, sheet.draft().text()];
                *places.entry(parts).or_insert_with(|| {
                    bytes += parts.map(str::len).iter().sum::<usize>();
                    packs.levels.push(parts.map(str::to_owned));
                    packs.levels.len() - 1
                })
            };
            let levels = project.sheets.iter().map(|sheet| place_of(sheet)).collect();
            if bytes > PACKS_BYTES && !packs.states.is_empty() {
                packs.levels.truncate(known);
                break;
            }
            packs.states.push(State {
                heading: project.heading.clone(),
                levels,
                current: project.current,
            });
        }
        packs
    }

    fn projects(self, shown: &Draft) -> Option<Vec<Project>> {
        let sheet =
            |[chapter, id, text]: &[String; 3]| Sheet::new(chapter, id, shown.retyped(text));
        let all: Vec<_> = self.levels.iter().map(sheet).collect();
        let project = |State { heading, levels, current }| {
            let sheets: Vec<_> =
                levels.iter().map(|&it| all.get(it).cloned()).collect::<Option<_>>()?;
            (current < sheets.len()).then_some(Project { heading, sheets, current })
        };
        self.states.into_iter().map(project).collect()
    }
}

fn read(record: &Record) -> Result<History, Error> {
    let shown = Draft::blank().retyped(&entry::<String>(record, "level")?);
    let mut projects = match record.get("packs") {
        Some(_) => entry::<Packs>(record, "packs")?.projects(&shown).ok_or_else(damaged)?,
        None => {
            let texts =
                [entry(record, "text")?].into_iter().chain(entry::<Vec<String>>(record, "undo")?);
            texts.map(|text| Project::of(shown.retyped(&text))).collect()
        }
    };
    let mut history = History::of(projects.pop().ok_or_else(damaged)?);
    projects.into_iter().rev().for_each(|project| history.record_project(project, None));
    Ok(history)
}

fn entry<T: DeserializeOwned>(record: &Record, name: &str) -> Result<T, Error> {
    record.get(name).and_then(|json| serde_json::from_str(json).ok()).ok_or_else(damaged)
}

fn damaged() -> Error {
    Error::new("save-damaged", &[])
}
