//! Reads the project's own files.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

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

/// The strings in Rust source, as the compiler reads them. Comments hold none.
#[derive(Default)]
pub struct Strings {
    /// Every string literal.
    pub literals: BTreeSet<String>,
    /// Each call's path, such as `Error::new`, with the literals that its arguments begin with.
    pub calls: Vec<(String, Vec<String>)>,
}

impl Strings {
    pub fn under(folder: &str) -> Self {
        let mut strings = Self::default();
        for (_, text) in files(folder, "rs") {
            strings.read(text.parse().unwrap());
        }
        strings
    }

    fn read(&mut self, tokens: TokenStream) {
        let mut path = String::new();
        for token in tokens {
            let before = std::mem::take(&mut path);
            match token {
                TokenTree::Ident(name) if before.ends_with("::") => {
                    path = format!("{before}{name}")
                }
                TokenTree::Ident(name) => path = name.to_string(),
                TokenTree::Punct(mark) if mark.as_char() == ':' => path = before + ":",
                TokenTree::Group(group) if is_doc_comment(&group) => {}
                TokenTree::Group(group) => {
                    let arguments = group.stream().into_iter().step_by(2).map_while(string);
                    self.calls.push((before, arguments.collect()));
                    self.read(group.stream());
                }
                other => self.literals.extend(string(other)),
            }
        }
    }
}

fn is_doc_comment(group: &Group) -> bool {
    let first = group.stream().into_iter().next();
    group.delimiter() == Delimiter::Bracket && first.is_some_and(|it| it.to_string() == "doc")
}

fn string(token: TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.into()).ok().map(|literal| literal.value())
}

#[test]
fn strings_are_found_whatever_stands_around_them() {
    let source = r##"
        /// "a doc"
        fn f() { let _ = '"'; /* "a comment" */ Error::new(r#"raw"#, &[format!("say \"{x}\"")]); }"##;
    let mut strings = Strings::default();
    strings.read(source.parse().unwrap());
    assert_eq!(Vec::from_iter(&strings.literals), ["raw", "say \"{x}\""]);
    assert!(strings.calls.contains(&("Error::new".to_owned(), vec!["raw".to_owned()])));
}
