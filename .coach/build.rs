//! The coach shows no text, so its one language is empty.

use std::path::PathBuf;
use std::{env, fs};

const LOCALES: &str =
    r#"static LOCALES: [Locale; 1] = [Locale::new("en", "", File::new("", Some("")))];"#;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("locales.rs"), LOCALES).expect("OUT_DIR is writable");
}
