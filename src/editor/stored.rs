//! The draft between visits.
//!
//! It is a [`Record`] whose values are JSON strings: `level` is the last level that could be read,
//! each `undo` is an earlier text, oldest first, and `text` is the draft as typed.

use super::{Draft, History};
use crate::format::record::Record;
use crate::format::{Error, level};
use crate::session::Saves;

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
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let mut bytes = 0;
    let recent = history.past().iter().rev().take(UNDO_STEPS).take_while(|draft| {
        bytes += draft.text().len();
        bytes <= UNDO_BYTES
    });
    let mut record = Record::default();
    record.push("level", &quoted(&level::write(history.draft().level())));
    for draft in &history.past()[history.past().len() - recent.count()..] {
        record.push("undo", &quoted(draft.text()));
    }
    record.push("text", &quoted(history.draft().text()));
    saves.write(SLOT, record);
}

fn read(record: &Record) -> Result<History, Error> {
    let damaged = || Error::new("save-damaged", &[]);
    let unquoted = |value: Option<&str>| {
        value.and_then(|value| serde_json::from_str::<String>(value).ok()).ok_or_else(damaged)
    };
    let shown = Draft::blank().retyped(&unquoted(record.get("level"))?);
    let draft = |value| unquoted(value).map(|text| shown.retyped(&text));
    let earlier = record.entries().filter(|entry| entry.0 == "undo").map(|entry| Some(entry.1));
    let mut drafts = earlier.chain([record.get("text")]).map(draft);
    let mut history = History::new(drafts.next().ok_or_else(damaged)??);
    for draft in drafts {
        history.record(draft?, None);
    }
    Ok(history)
}
