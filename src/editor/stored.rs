//! The draft between visits.
//!
//! It is a [`Record`] whose values are JSON: `text` is the draft as typed, `level` is the last level
//! that could be read, and `undo` lists earlier texts, newest first.

use serde::de::DeserializeOwned;
use serde_json::Value;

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

/// The stored draft. One that cannot be read is set aside, and `saves` then has a notice.
pub fn load(saves: &mut Saves) -> Option<History> {
    saves.read(SLOT, &|record| read(&record))
}

/// Stores the draft and the steps that led to it.
pub fn save(saves: &mut Saves, history: &History) {
    let mut bytes = 0;
    let earlier = history.past().iter().rev().take(UNDO_STEPS).map(Draft::text);
    let earlier = earlier.take_while(|text| {
        bytes += text.len();
        bytes <= UNDO_BYTES
    });
    let mut record = Record::default();
    record.set("text", Value::from(history.draft().text()));
    record.set("level", Value::from(level::write(history.draft().level())));
    record.set("undo", earlier.collect::<Value>());
    saves.write(SLOT, record);
}

fn read(record: &Record) -> Result<History, Error> {
    let shown = Draft::blank().retyped(&entry::<String>(record, "level")?);
    let mut texts: Vec<String> = entry(record, "undo")?;
    texts.insert(0, entry(record, "text")?);
    let mut history = History::new(shown.retyped(&texts.pop().unwrap_or_default()));
    texts.iter().rev().for_each(|text| history.record(shown.retyped(text), None));
    Ok(history)
}

fn entry<T: DeserializeOwned>(record: &Record, name: &str) -> Result<T, Error> {
    let value = record.get(name).and_then(|json| serde_json::from_str(json).ok());
    value.ok_or_else(|| Error::new("save-damaged", &[]))
}
