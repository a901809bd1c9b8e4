//! Packs the style sheet, the levels and the translations, so that adding a level or a language is
//! adding one file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/content/order.rs"]
mod order;

fn main() {
    for watched in ["style.css", "styles", "levels", "locales"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let out = Output::new();
    out.write("style.css", &pack_style(Path::new("style.css")));
    out.write("campaign.rs", &pack_campaign(&out));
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

/// Each level's id and title, and a file for each chapter in which form feeds part its levels.
fn pack_campaign(out: &Output) -> String {
    let mut levels: Vec<_> = files("levels", "level").into_iter().collect();
    levels.sort_by_key(|(name, _)| order::number_and_id(name).0);
    let (mut index, mut texts) = (Vec::new(), Vec::new());
    for (name, text) in &levels {
        let id = order::number_and_id(name).1;
        let lines: Vec<_> = content_lines(text).map(single_spaced).collect();
        let title = lines.iter().find_map(|line| line.strip_prefix("title: ")).unwrap_or(id);
        index.push(format!("({id:?}, {title:?})"));
        texts.push(lines.join("\n"));
    }
    let chapters: Vec<_> = (1..)
        .zip(texts.chunks(order::CHAPTER_LENGTH))
        .map(|(number, texts)| out.file(&format!("chapter-{number}"), &texts.join("\x0c"), false))
        .collect();
    list("INDEX", "(&str, &str)", &index) + &list("CHAPTERS", "File", &chapters)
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
