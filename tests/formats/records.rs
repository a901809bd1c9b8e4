//! The record that saves are written in.

use tilefall::internals::format::checksum;
use tilefall::internals::format::record::Record;

use crate::{refusal, utf16};

fn sample() -> Record {
    let mut record = Record::default();
    record.set("best", 10);
    record.set("note", "two  words 霜");
    record.set("blank", "");
    record.set("best", 4200);
    record
}

#[test]
fn a_record_has_the_documented_layout() {
    let body = "tilefall-save 1\nbest 4200\nblank \nnote two  words 霜\n";
    assert_eq!(sample().write(), format!("{body}check {}\n", checksum(body.as_bytes())));
}

#[test]
fn a_record_survives_an_editor_or_a_mail_program() {
    let text = sample().write();
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.clone().into_bytes(),
        text.trim_end().into(),
        text.replace('\n', " \n\n  ").into(),
        utf16(&from_windows, u16::to_le_bytes),
        from_windows.into(),
    ] {
        assert_eq!(Record::read_bytes(&bytes), Ok(sample()));
    }
}

#[test]
fn every_cut_and_every_slip_is_noticed() {
    let bytes = sample().write().trim_end().as_bytes().to_vec();
    for at in 0..bytes.len() {
        assert!(Record::read_bytes(&bytes[..at]).is_err(), "cut at {at}");
        let mut slipped = bytes.clone();
        slipped[at] = b'#';
        assert!(Record::read_bytes(&slipped).is_err(), "slip at {at}");
    }
}

#[test]
fn a_refusal_tells_foreign_from_newer_from_damaged() {
    let text = sample().write();
    for (bytes, why) in [
        (&b""[..], "not a Tilefall save"),
        (b"{\"best\": 1}", "not a Tilefall save"),
        (b"\x89PNG\r\n", "not a Tilefall save"),
        (b"tilefall-save 2\nanything at all", "newer Tilefall (format 2"),
        (text.replace("4200", "9200").as_bytes(), "damaged"),
        (text.replace("save 1", "save 0").as_bytes(), "damaged"),
    ] {
        let said = refusal(Record::read_bytes(bytes));
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_record_that_could_not_be_stored_again_is_refused_whatever_its_checksum() {
    // Zeros would make an export look like UTF-16, and the tab would be trimmed from a name.
    for (name, value) in [("profile/a\0\0\0", "1"), ("profile/a", "\0"), ("profile/\ta", "1")] {
        let mut record = Record::default();
        record.push(name, value);
        assert_eq!(refusal(Record::read(&record.write())), "it is damaged");
    }
}

#[test]
fn entries_may_come_in_any_order() {
    let body = "tilefall-save 1\nnote two  words 霜\nbest 10\nblank \nbest 4200\n";
    assert_eq!(Record::read(&format!("{body}check {}", checksum(body.as_bytes()))), Ok(sample()));
}
