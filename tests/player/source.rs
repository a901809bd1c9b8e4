//! Reads the project's own files.

use std::fs;
use std::path::PathBuf;

/// Every file with this ending in or below a folder, with its text.
pub fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(path.to_str().unwrap(), ending));
        } else if path.extension().is_some_and(|found| found == ending) {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    found.sort();
    found
}

/// Source text on one line, without its comment lines.
pub fn code(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    lines.collect::<Vec<_>>().join(" ").replace("( ", "(")
}

/// What follows each `marker` in `text`, for as long as its characters are `wanted`.
pub fn after<'a>(text: &'a str, marker: &'a str, wanted: fn(char) -> bool) -> Vec<&'a str> {
    let word = |rest: &'a str| rest.split(|letter| !wanted(letter)).next().unwrap();
    text.split(marker).skip(1).map(word).collect()
}
