//! Imports point one way.

use crate::source::{after, code, files};

/// Each layer may use those before it.
const LAYERS: [&str; 7] = ["engine", "text", "format", "content", "session", "ui", "web"];
const BROWSER_CRATES: [&str; 4] = ["web_sys", "js_sys", "wasm_bindgen", "gloo_"];

fn may_use(user: &str, used: &str) -> bool {
    let rank = |module| LAYERS.iter().position(|&layer| layer == module);
    match user {
        _ if user == used => true,
        "editor" => true,
        "bot" => used == "engine",
        "coach" => matches!(used, "engine" | "format" | "bot"),
        // Only in a module that has the coach built in.
        "web" if used == "coach" => true,
        "generator" => matches!(used, "engine" | "bot"),
        _ => rank(user).zip(rank(used)).is_some_and(|(user, used)| used < user),
    }
}

/// The module, the depth below `src` and the code of each file in a module of the library.
fn modules() -> Vec<(String, usize, String)> {
    let mut found = Vec::new();
    for (path, text) in files("src", "rs") {
        let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_str().unwrap()).collect();
        if !matches!(parts[0], "lib.rs" | "v2.rs" | "bin" | "compat") {
            let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
            found.push((parts[0].to_owned(), depth, code(&text)));
        }
    }
    found
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let mut arrows = 0;
    for (module, depth, code) in modules() {
        // A braced `crate::layers::{…}` reads as no name, and so fails too.
        for root in ["crate::layers::".to_owned(), "super::".repeat(depth)] {
            for used in after(&code, &root, char::is_alphanumeric) {
                assert!(may_use(&module, used), "{module} uses {root}{used}");
                arrows += 1;
            }
        }
    }
    assert!(arrows > 50, "the imports were found");
}

#[test]
fn only_the_web_layer_and_the_editor_name_browser_crates() {
    for (module, _, code) in modules() {
        let names_one = BROWSER_CRATES.iter().any(|name| code.contains(name));
        assert!(!names_one || module == "web" || module == "editor", "{module}");
    }
}

#[test]
fn the_date_and_the_time_are_passed_in() {
    for (module, _, code) in modules() {
        assert!(!code.contains("std::time"), "{module} reads a clock");
    }
}

#[test]
fn no_layer_reaches_the_public_names() {
    for (module, _, code) in modules() {
        for used in after(&code, "crate::", char::is_alphanumeric) {
            assert_eq!(used, "layers", "{module} uses crate::{used}");
        }
    }
}
