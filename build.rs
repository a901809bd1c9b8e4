//! Packs the style sheet, the levels and the translations for `include_str!`, so that adding a
//! level or a language is adding one file.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write =
        |name: &str, text: String| fs::write(out.join(name), text).expect("OUT_DIR is writable");
    for watched in ["style.css", "styles", "levels", "locales"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    write("style.css", pack_style(Path::new("style.css")));
    write("levels.txt", pack_levels());
    write("locales.rs", pack_locales());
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

/// Drops comments and spare white space, and inlines `@import`, which an adopted sheet ignores.
fn pack_style(path: &Path) -> String {
    let mut css = read(path);
    while let Some(start) = css.find("/*") {
        let length = css[start..].find("*/").expect("every comment is closed") + 2;
        css.replace_range(start..start + length, "");
    }
    css = single_spaced(&css);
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

/// For each level its id, which is its file name after the number, then its lines. Form feeds part them.
fn pack_levels() -> String {
    let paragraph = |(name, text): (&String, &String)| {
        let id = name.split_once('-').map_or(name.as_str(), |(_, id)| id);
        let lines: Vec<_> = content_lines(text).map(single_spaced).collect();
        format!("{id}\n{}", lines.join("\n"))
    };
    files("levels", "level").iter().map(paragraph).collect::<Vec<_>>().join("\x0c")
}

/// The sorted keys once, then each language's values in that order, English first.
fn pack_locales() -> String {
    let with_editor = env::var_os("CARGO_FEATURE_EDITOR").is_some();
    let entries = |text: &str| -> BTreeMap<String, String> {
        let split = |line: &str| {
            let (key, value) = line.split_once('=').unwrap_or_else(|| panic!("no `=` in: {line}"));
            (key.trim().to_owned(), value.trim().to_owned())
        };
        let shipped = |(key, _): &(String, String)| with_editor || !key.starts_with("editor.");
        content_lines(text).map(split).filter(shipped).collect()
    };
    let mut locales: Vec<_> =
        files("locales", "txt").into_iter().map(|(code, text)| (code, entries(&text))).collect();
    locales.sort_by_key(|(code, _)| code != "en");
    let mut keys: Vec<&str> =
        locales.iter().flat_map(|(_, entries)| entries.keys().map(String::as_str)).collect();
    keys.sort_unstable();
    keys.dedup();

    let mut source = format!("const KEYS: &str = {:?};\n", keys.join("\n"));
    source += "const LOCALES: &[(&str, &str)] = &[";
    for (code, entries) in &locales {
        let values: Vec<_> = keys.iter().map(|&key| entries.get(key).map_or("", |v| v)).collect();
        write!(source, "({code:?}, {:?}),", values.join("\n")).expect("a String takes any text");
    }
    source + "];\n"
}
