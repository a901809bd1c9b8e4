//! Packs the style sheet, the levels, the worlds and the translations, so that adding a level or a
//! language is adding one file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/content/order.rs"]
mod order;

fn main() {
    for watched in ["style.css", "styles", "levels", "worlds", "locales"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let out = Output::new();
    out.write("style.css", &pack_style(Path::new("style.css")));
    out.write("campaign.rs", &pack_campaign(&out));
    out.write("adventure.rs", &pack_adventure(&out));
    out.write("puzzles.rs", &pack_puzzles(&out));
    out.write("locales.rs", &pack_locales(&out));
}

struct Output {
    folder: PathBuf,
    /// Whether all content is built in. Only a page can fetch what is not.
    bundled: bool,
}

impl Output {
    fn new() -> Self {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        let content = folder.join("content");
        if content.exists() {
            fs::remove_dir_all(&content).expect("OUT_DIR is writable");
        }
        fs::create_dir(content).expect("OUT_DIR is writable");
        let native = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch != "wasm32");
        Self { folder, bundled: native || env::var_os("CARGO_FEATURE_BUNDLED").is_some() }
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.join(name), text).expect("OUT_DIR is writable");
    }

    /// The source of a `text::File`. One that is not built in goes to `content/`, where
    /// `npm run build` finds it.
    fn file(&self, name: &str, text: &str, always_needed: bool) -> String {
        let built_in = (self.bundled || always_needed).then_some(text);
        if built_in.is_none() {
            self.write(&format!("content/{name}"), text);
        }
        format!("File::new({name:?}, {built_in:?})")
    }
}

/// The source of a static list.
fn list(name: &str, of: &str, items: &[String]) -> String {
    format!("static {name}: [{of}; {}] = [{}];\n", items.len(), items.join(","))
}

fn read(path: &Path) -> String {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.trim_start_matches('\u{feff}').to_owned()
}

/// The files of one type in a folder, by name without the ending.
fn files(folder: &str, ending: &str) -> BTreeMap<String, String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == ending));
    wanted.map(|path| (stem(&path), read(&path))).collect()
}

fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_comments(mut text: String, opening: &str, closing: &str) -> String {
    while let Some(start) = text.find(opening) {
        let length = text[start..].find(closing).expect("every comment is closed") + closing.len();
        text.replace_range(start..start + length, "");
    }
    text
}

/// Drops comments and spare white space, and inlines `@import`, which an adopted sheet ignores.
fn pack_style(path: &Path) -> String {
    let mut css = single_spaced(&without_comments(read(path), "/*", "*/"));
    for mark in ["{", "}", ";", ",", ">"] {
        css = css.replace(&format!(" {mark}"), mark).replace(&format!("{mark} "), mark);
    }
    css = css.replace(": ", ":").replace("( ", "(").replace(" )", ")").replace(";}", "}");
    while let Some(start) = css.find("@import \"") {
        let length = css[start..].find(';').expect("every import ends") + 1;
        let name = css[start..].split('"').nth(1).expect("every import names a file");
        let imported = pack_style(&path.with_file_name(name));
        css.replace_range(start..start + length, &imported);
    }
    css
}

/// The id and the text of each level in a folder, in playing order.
fn levels(folder: &str) -> Vec<(String, String)> {
    let mut levels: Vec<_> = files(folder, "level").into_iter().collect();
    levels.sort_by_key(|(name, _)| order::number_and_id(name).0);
    let pack = |(name, text): (String, String)| (order::number_and_id(&name).1.into(), bare(&text));
    levels.into_iter().map(pack).collect()
}

/// A text without its comments, blank lines and spare white space.
fn bare(text: &str) -> String {
    content_lines(text).map(single_spaced).collect::<Vec<_>>().join("\n")
}

/// A chapter's file: its levels and then any `more` parts, with form feeds between them.
fn chapter(levels: &[(String, String)], more: &[String]) -> String {
    Vec::from_iter(levels.iter().map(|level| &level.1).chain(more).cloned()).join("\x0c")
}

/// Each level's id and title, and a file for each chapter.
fn pack_campaign(out: &Output) -> String {
    let levels = levels("levels");
    let entry = |(id, text): &(String, String)| {
        let title = text.lines().find_map(|line| line.strip_prefix("title: ")).unwrap_or(id);
        format!("({id:?}, {title:?})")
    };
    list("INDEX", "(&str, &str)", &Vec::from_iter(levels.iter().map(entry)))
        + &chapters(out, "chapter", &levels, order::CHAPTER_LENGTH)
}

/// The levels' ids, and a file for each world with its levels, its pictures and its theme.
fn pack_adventure(out: &Output) -> String {
    let levels = levels("levels/adventure");
    let folders = fs::read_dir("worlds").expect("worlds/ is there").flatten();
    let mut folders: Vec<_> = folders.map(|it| it.path()).filter(|it| it.is_dir()).collect();
    folders.sort();
    let world = |(nth, (levels, folder)): (usize, (_, PathBuf))| {
        let picture = |name| {
            let svg = without_comments(read(&folder.join(name)), "<!--", "-->");
            single_spaced(&svg).replace("> ", ">")
        };
        let theme = bare(&read(&folder.join("theme.txt")));
        let text = chapter(levels, &[picture("scene.svg"), picture("map.svg"), theme]);
        out.file(&format!("world-{nth}"), &text, false)
    };
    let worlds: Vec<_> =
        (1..).zip(levels.chunks(order::WORLD_LENGTH).zip(folders)).map(world).collect();
    ids(&levels) + &list("WORLDS", "File", &worlds)
}

/// The puzzles' ids, and a file for each chapter of them.
fn pack_puzzles(out: &Output) -> String {
    let levels = levels("levels/puzzles");
    let chapters = chapters(out, "puzzles", &levels, order::PUZZLES_TO_A_CHAPTER);
    ids(&levels) + &chapters
}

/// The source of a list of files, `NAME-1` and so on, with so many levels in each.
fn chapters(out: &Output, name: &str, levels: &[(String, String)], length: usize) -> String {
    let file = |(nth, levels)| out.file(&format!("{name}-{nth}"), &chapter(levels, &[]), false);
    list("CHAPTERS", "File", &Vec::from_iter((1..).zip(levels.chunks(length)).map(file)))
}

/// The source of a text that holds the levels' ids.
fn ids(levels: &[(String, String)]) -> String {
    let ids = Vec::from_iter(levels.iter().map(|level| level.0.as_str()));
    format!("const IDS: &str = {:?};\n", ids.join(" "))
}

/// Each language's code, name and file, English first.
fn pack_locales(out: &Output) -> String {
    let with_editor = env::var_os("CARGO_FEATURE_EDITOR").is_some();
    let mut locales: Vec<_> = files("locales", "txt").into_iter().collect();
    locales.sort_by_key(|(code, _)| code != "en");
    let pack = |(code, text): &(String, String)| {
        let texts: BTreeMap<_, _> = content_lines(text)
            .map(|line| line.split_once('=').unwrap_or_else(|| panic!("no `=` in: {line}")))
            .map(|(key, text)| (key.trim(), text.trim()))
            .filter(|(key, _)| with_editor || !key.starts_with("editor."))
            // Only a Rust program can meet these errors, so the player does not download them.
            .filter(|(key, _)| out.bundled || !key.starts_with("error.rust."))
            .collect();
        let name = texts.get("language").unwrap_or_else(|| panic!("{code} has no `language` line"));
        let lines: Vec<_> = texts.iter().map(|(key, text)| format!("{key}={text}")).collect();
        let file = out.file(&format!("language-{code}"), &lines.join("\n"), code == "en");
        format!("Locale::new({code:?}, {name:?}, {file})")
    };
    list("LOCALES", "Locale", &locales.iter().map(pack).collect::<Vec<_>>())
}
