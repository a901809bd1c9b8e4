//! Changes some lines of a file, and leaves the rest as they were typed.

use super::line::{self, Line};
use super::{read, write};
use crate::layers::engine::Level;
use crate::layers::format::typing;

/// The keys that tuning changes, in the order in which missing ones are added.
const TUNED: [&str; 4] = ["moves", "goal", "stars", "target"];

/// A level's `text` with the moves, the goals' counts, the star marks and the target of `tuned`.
pub fn amend(text: &str, tuned: &Level) -> String {
    let (before, after) = (read(text).as_ref().map(write).unwrap_or_default(), write(tuned));
    let mut text = text.to_owned();
    for key in TUNED {
        let old = values(&before, key);
        for (nth, new) in values(&after, key).iter().enumerate() {
            if old.get(nth) != Some(new) {
                text = with_value(&text, key, nth, new);
            }
        }
    }
    text
}

/// What follows `key` on each of its lines.
fn values(text: &str, key: &str) -> Vec<String> {
    let value = |typed| match line::read(typed, 1) {
        Line::Key(found, value) if found.text == key => Some(value.trimmed().text),
        _ => None,
    };
    typing::lines(text).filter_map(value).collect()
}

/// `text` with `value` on the `nth` line of that key. A comment on that line stays. If there is no
/// such line, it is added below the keys that the text begins with. A blank value takes it away.
pub(in crate::layers::format) fn with_value(
    text: &str,
    key: &str,
    nth: usize,
    value: &str,
) -> String {
    let mut lines: Vec<_> = typing::lines(text).map(str::to_owned).collect();
    let key_of = |typed: &str| match line::read(typed, 1) {
        Line::Key(found, _) => Some(found.text),
        Line::Row(_) => Some("board".to_owned()),
        Line::Blank => None,
    };
    let keys: Vec<_> = lines.iter().map(|typed| key_of(typed)).collect();
    let mut own = (0..lines.len()).filter(|&at| keys[at].as_deref() == Some(key));
    let new = format!("{key}: {value}");
    match own.nth(nth) {
        Some(at) if value.is_empty() => _ = lines.remove(at),
        None if value.is_empty() => {}
        // In a title, `#` is part of the title.
        Some(at) if matches!(key, "title" | "chapter") => lines[at] = new,
        Some(at) => {
            let uncommented = lines[at].split(['#', '＃']).next().unwrap_or_default().trim_end();
            lines[at] = new + &lines[at][uncommented.len()..];
        }
        None => {
            let above_board = keys.iter().take_while(|key| key.as_deref() != Some("board"));
            let last_key = above_board.enumerate().filter(|(_, key)| key.is_some()).last();
            lines.insert(last_key.map_or(0, |(at, _)| at + 1), new);
        }
    }
    lines.join(if text.contains("\r\n") { "\r\n" } else { "\n" })
}
