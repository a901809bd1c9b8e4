//! Input of exactly the stated size is read, and one byte more is refused for its size alone.

use tilefall::internals::format::record::{self, Record};
use tilefall::internals::format::{level, link, replay};

use crate::{played, refusal};

fn padded(text: &str, bytes: usize) -> String {
    format!("{text}{}", " ".repeat(bytes - text.len()))
}

#[test]
fn a_level_may_have_64_kib() {
    let (most, over) = (padded("moves: 5", 65_536), padded("moves: 5", 65_537));
    assert!(level::read(&most).is_ok() && level::read_bytes(most.as_bytes()).is_ok());
    for result in [
        level::read(&over),
        level::read_bytes(over.as_bytes()),
        level::read_unchecked(&over),
        link::read_level(&"A".repeat(1 << 20)),
    ] {
        assert!(refusal(result).ends_with("over the limit of 64 KiB"));
    }
}

#[test]
fn a_level_of_one_thing_repeated_to_the_limit_gets_a_short_error() {
    for (head, unit) in [
        ("", "1"),
        ("", "1 "),
        ("", "?\n"),
        ("", "霜"),
        ("", "a:"),
        ("title:", "\"a"),
        ("stars:", "1,000"),
        ("refill: weighted", " 1"),
        ("boosters:", "1a"),
        ("", "goal: ice\n"),
    ] {
        let text = head.to_owned() + &unit.repeat((level::MAX_BYTES - head.len()) / unit.len());
        let said = refusal(level::read(&text));
        assert!(said.len() < 300 && !said.contains("KiB"), "{said}");
    }
}

#[test]
fn a_replay_code_may_have_256_kib() {
    let code = replay::write(&played("", 3));
    assert!(replay::read(&padded(&code, 262_144)).is_ok());
    assert!(refusal(replay::read(&padded(&code, 262_145))).ends_with("limit of 256 KiB"));
}

#[test]
fn a_record_may_have_1_mib_and_10000_entries() {
    let mut large = Record::default();
    (0..10_000).for_each(|number| large.set(&format!("{number:090}"), number));
    assert_eq!(Record::read(&padded(&large.write(), 1 << 20)).as_ref(), Ok(&large));
    large.set("more", 1);
    assert!(refusal(Record::read(&large.write())).contains("10000"));
    let over = " ".repeat(record::MAX_BYTES + 1);
    assert!(refusal(Record::read(&over)).ends_with("limit of 1 MiB"));
    assert!(refusal(Record::read_bytes(over.as_bytes())).ends_with("limit of 1 MiB"));
}
