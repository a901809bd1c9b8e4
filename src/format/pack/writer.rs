//! A pack's normal form.

use super::{PackFile, Season};

/// One text for each pack, however it was typed.
pub fn write(pack: &PackFile) -> String {
    let mut text = format!("pack: {}\n", pack.id);
    if !pack.title.is_empty() {
        text += &format!("title: {}\n", pack.title);
    }
    text += &dates(pack.season);
    for (index, chapter) in pack.chapters.iter().enumerate() {
        if index > 0 || *chapter != Default::default() {
            text += format!("\nchapter: {}", chapter.title).trim_end();
            text += &format!("\n{}", dates(chapter.season));
        }
        for level in pack.levels.iter().filter(|level| level.chapter == index) {
            text += &format!("\nlevel: {}\n{}", level.id, level.text);
        }
    }
    text
}

fn dates(season: Season) -> String {
    let lines = [("opens", season.opens), ("closes", season.closes)];
    lines.into_iter().filter_map(|(key, date)| Some(format!("{key}: {}\n", date?))).collect()
}
