//! Packs and a host's words: what reads, and how what does not is refused.

use tilefall::internals::format::{Date, pack, words};

use crate::{refusal, utf16};

const STORED: &str = include_str!("../fixtures/v2/tea.pack");

#[test]
fn a_version_1_pack_opens_whole_and_is_its_own_normal_form() {
    let tea = pack::read(STORED).unwrap();
    assert_eq!([&tea.id, &tea.title], ["tea-house", "The Tea House #1"]);
    let levels = tea.levels.iter().map(|level| (&*level.id, &*level.title, level.chapter));
    assert!(levels.eq([("welcome", "", 0), ("first-cup", "茶", 1), ("kettle", "", 2)]));
    assert_eq!(tea.season.closes, Some(Date { year: 2027, month: 12, day: 31 }));
    assert_eq!(tea.chapters[2].season.opens, Some(Date { year: 2027, month: 6, day: 1 }));
    assert_eq!(pack::write(&tea), STORED);
}

#[test]
fn a_pack_reads_as_people_type_and_save_it() {
    let clean = pack::read(STORED);
    let typed = STORED
        .replace("pack: tea-house", "# ours\n  PACK ＝ Tea  House")
        .replace("level: kettle", "Level,Kettle,,")
        .replace("chapter: Summer", "\"Chapter\";\"Summer\"")
        .replace("2027-06-01", "2027/6/1");
    for ending in ["\n", "\r\n", "\r"] {
        let bytes = utf16(&format!("\u{feff}{}", typed.replace('\n', ending)), u16::to_be_bytes);
        assert_eq!(pack::read(&pack::decode(&bytes).unwrap()), clean);
    }
    assert!(pack::is_pack(&typed) && !pack::is_pack("title: level: 1\nmoves: 3"));
}

#[test]
fn a_bad_pack_is_refused_with_its_line_and_cause() {
    for (text, expected) in [
        ("", "line 1, column 1: a pack must begin with its id"),
        ("level: a", "line 1, column 1: a pack must begin with its id"),
        ("pack: a", "line 1, column 1: “a” has no level"),
        ("pack: a/b", "line 1, column 7: an id must"),
        ("pack: a\nmoves: 5", "line 2, column 1: “moves” cannot stand here"),
        ("pack: a\n1 2 3", "line 2, column 1: “1 2 3” cannot stand here"),
        ("pack: a\ntitle: b\ntitle: c", "line 3, column 1: the key “title” is repeated"),
        ("pack: a\nlevel:", "line 2, column 7: an id must"),
        ("pack: a\nlevel: b\nlevel: B", "line 3, column 8: the level “b” has the id of an"),
        ("pack: a\nlevel: b\n\n# five\nmoves: 0", "line 5, column 8: moves must be"),
        ("pack: a\nlevel: b\nlevel: c\ngoal: ice", "line 4, column 7: the goal “ice” cannot"),
        ("pack: a\nlevel: b\nmoves: unlimited", "line 2, column 8: the level “b” needs a move"),
        ("pack: a\nlevel: b\nchapter: Two", "line 3, column 1: “Two” has no level"),
        ("pack: a\nopens: 2027-02-29", "line 2, column 8: a date must be like"),
        ("pack: a\nopens: 01/02/2027", "line 2, column 8: a date must be like"),
        ("pack: a\nopens: 2027-02-02\nchapter: b\ncloses: 2027-02-01", "line 4, column 9: with"),
    ] {
        let said = refusal(pack::read(text));
        assert!(said.starts_with(expected), "{text}\n{said}");
    }
}

#[test]
fn a_pack_has_limits() {
    let with = |levels| {
        let lines: String = (0..levels).map(|nth| format!("level: {nth}\nsize: 3x3\n")).collect();
        pack::read(&format!("pack: a\n{lines}"))
    };
    assert_eq!(with(pack::MAX_LEVELS).unwrap().levels.len(), 2000);
    assert!(refusal(with(pack::MAX_LEVELS + 1)).ends_with("more than 2000 levels"));
    assert!(refusal(pack::decode(&vec![b'#'; pack::MAX_BYTES + 1])).ends_with("limit of 4 MiB"));
}

#[test]
fn words_read_as_people_type_and_save_them() {
    let typed =
        "\u{feff}# ours\r\n\r\n Name.Red＝ 茶壶 = 1\r\nsay.moves.other: {0} #\r\ndo.menu\tMap";
    let read = words::read_bytes(&utf16(typed, u16::to_le_bytes));
    assert_eq!(read.unwrap(), "name.red= 茶壶 = 1\nsay.moves= {0} #\ndo.menu=Map\n");
}

#[test]
fn every_language_is_a_good_file_of_words() {
    for file in std::fs::read_dir("locales").unwrap() {
        words::read_bytes(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
    }
}

#[test]
fn bad_words_are_refused_with_their_line_and_cause() {
    for (text, expected) in [
        ("do.menu = a\nhello", "line 2, column 1: a line must be like KEY = TEXT, not “hello”"),
        ("\nname.rde = a", "line 2, column 1: there is no text with the key “name.rde”"),
        ("say.moves = é {3}", "line 1, column 15: the text “say.moves” has no {3} to fill in"),
        (&"#".repeat(words::MAX_BYTES + 1), "line 1, column 1: the words are over the limit"),
    ] {
        let said = refusal(words::read(text));
        assert!(said.starts_with(expected), "{said}");
    }
}
