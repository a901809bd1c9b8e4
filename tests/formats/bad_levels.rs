//! Every bad level file gets its line, its column and its cause.

use tilefall::internals::format::{Place, level};
use tilefall::internals::text::Language;

use crate::{refusal, utf16};

#[test]
fn each_fault_is_named_and_placed_in_every_language() {
    for case in include_str!("data/bad-levels.txt").replace('\r', "").split("\n\n").skip(1) {
        let (text, expected) = case.trim_end().split_once("\n! ").unwrap();
        let (place, words) = expected.split_once(' ').unwrap();
        let error = level::read(text).expect_err(text);
        let Place { line, column } = error.place.expect(text);
        assert_eq!(format!("{line}:{column}"), place, "{error}\n{text}");
        assert!(error.to_string().contains(words), "{error}\n{text}");
        assert!(Language::all().all(|language| language.lookup(&error.message.key).is_some()));

        let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(level::read_bytes(&utf16(&from_windows, u16::to_le_bytes)), Err(error));
    }
}

#[test]
fn an_error_names_its_cell_as_written() {
    let cell = |text| level::read(text).unwrap_err().cell;
    assert_eq!(cell("???\n?7?\n???"), Some(4));
    assert_eq!(cell("?1?\n?.?\n1.1"), Some(1));
    assert_eq!(cell("???\n???\n??????7"), None);
}

#[test]
fn an_encoding_that_cannot_be_read_is_refused_where_it_breaks_down() {
    let lone_surrogate = [utf16("\u{feff}moves: 5\n#", u16::to_le_bytes), vec![0, 0xd8]].concat();
    let utf32: Vec<_> = "\u{feff}moves: 5".chars().flat_map(|c| (c as u32).to_le_bytes()).collect();
    for (bytes, place) in [
        (&b"moves: 5\ntitle: caf\xe9"[..], "line 2, column 11"),
        (b"title: \xb5\xda\xd2\xbb\xb9\xd8", "line 1, column 8"),
        (b"\xff\xfem\0o", "line 1, column 2"),
        (&lone_surrogate, "line 2, column 2"),
        (&utf32, "line 1, column 1"),
    ] {
        let said = refusal(level::read_bytes(bytes));
        assert!(said.starts_with(place) && said.contains("UTF-8 or UTF-16"), "{said}");
    }
}

#[test]
fn a_title_has_a_limit() {
    let titled = |length| level::read(&format!("title: {}", "霜".repeat(length)));
    assert!(titled(level::MAX_TITLE).is_ok());
    assert!(refusal(titled(level::MAX_TITLE + 1)).contains("limit of 200 characters"));
}
