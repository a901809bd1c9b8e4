//! However a level is typed or saved, it has one normal form.

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed};
use tilefall::internals::format::level;

use crate::{EVERYTHING, read, utf16};

const KEYS: &str = "\
title: 1, 2: Frost 霜
moves: 20
kinds: 5
goal: 1000 points
goal: 20 red
goal: ice
stars: 2500 4000
seed: 1000
refill: weighted 3 1 1 1 1
specials: off
boosters: 2 hammer 1 switch
board:
";
const ROWS: &str = "\
x   ?   ?   ?   x
?   ?i  ?ii ?i  ?
?   1b  c2  2l  ?
?   .   3   x   ?
";

fn normal(bytes: &[u8]) -> String {
    let shown = String::from_utf8_lossy(bytes);
    level::write(&level::read_bytes(bytes).unwrap_or_else(|error| panic!("{error}\n{shown}")))
}

/// Changes every line but the title, whose text is kept as typed.
fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    let changed = |line: &str| if line.contains("Frost") { line.to_owned() } else { change(line) };
    text.lines().map(|line| changed(line) + "\n").collect()
}

fn parted_by(text: &str, mark: &str) -> String {
    each_line(text, |line| match line.contains([':', '=']) {
        true => line.to_owned(),
        false => line.split_whitespace().collect::<Vec<_>>().join(mark),
    })
}

fn full_width(line: &str) -> String {
    let widen = |typed| match typed {
        ' ' => '\u{3000}',
        '.' => '。',
        '!'..='~' => char::from_u32(typed as u32 + 0xfee0).unwrap(),
        _ => typed,
    };
    line.chars().map(widen).collect()
}

type Habit = (&'static str, fn(&str) -> String);

/// In an order in which any of them can be combined.
const HABITS: [Habit; 14] = [
    ("no `board:`", |text| text.replace("board:\n", "")),
    ("thousands", |text| text.replace("1000", "1,000").replace("2500 4000", "2,500 4,000")),
    ("packed rows", |text| text.replace("?   .   3   x   ?", "?.3x?")),
    ("commas", |text| parted_by(text, ",")),
    ("equals signs", |text| each_line(text, |line| line.replace(':', " ="))),
    ("no space after keys", |text| text.replace("goal: ", "goal:")),
    ("upper case", |text| each_line(text, str::to_uppercase).replace("title", "Title")),
    ("comments", |text| format!("# moves: 3\n{text}  # the end\n")),
    ("indents", |text| text.replace('\n', "\n  ")),
    ("trailing spaces", |text| text.replace('\n', " \t\n")),
    ("a Chinese keyboard", |text| each_line(text, full_width).replace("le:", "le：")),
    ("blank lines", |text| text.replace('\n', "\n\n")),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("no last line break", |text| text.trim_end().to_owned()),
];

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn each_habit_in_each_encoding_gives_the_clean_file() {
    let clean = format!("{KEYS}{ROWS}");
    let others: [Habit; 6] = [
        ("tabs", |text| parted_by(text, "\t")),
        ("semicolons", |text| parted_by(text, ";")),
        ("commas and spaces", |text| parted_by(text, ", ")),
        ("enumeration commas", |text| parted_by(text, "、")),
        ("no-break spaces", |text| parted_by(text, "\u{a0}")),
        ("lone CR", |text| text.replace('\n', "\r")),
    ];
    for (name, habit) in HABITS.into_iter().chain(others) {
        let typed = habit(&clean);
        assert_ne!(typed, clean, "{name}");
        for bytes in encodings(&typed) {
            assert_eq!(normal(&bytes), clean, "{name}");
        }
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn habits_may_be_combined(habits in subsequence(&HABITS[..], 2..=14), encoding in 0..6usize) {
        let clean = format!("{KEYS}{ROWS}");
        let typed = habits.iter().fold(clean.clone(), |text, (_, habit)| habit(&text));
        prop_assert_eq!(normal(&encodings(&typed)[encoding]), clean);
    }

    #[test]
    fn a_slip_anywhere_gives_a_level_or_a_placed_error(at in 0..400usize, slip in "\\PC{0,3}") {
        let mut typed: Vec<_> = EVERYTHING.chars().collect();
        typed.splice(at..at + 1, slip.chars());
        match level::read(&String::from_iter(typed)) {
            Ok(level) => prop_assert_eq!(read(&level::write(&level)), level),
            Err(error) => prop_assert!(error.place.is_some()),
        }
    }
}

#[test]
fn a_sheet_saved_as_csv_gives_the_clean_file() {
    let clean = "title: Ice, \"cold\"\nmoves: 9\nkinds: 5\ngoal: 1000 points\n\
                 board:\n1 2 ?\n? x ?\n? ? ?\n";
    let rows = "1,2,?\r\n?,x,?\r\n?,?,?\r\n";
    for keys in [
        "\"title: Ice, \"\"cold\"\"\",,\r\nmoves: 9,,\r\n\"goal: 1,000 points\",,\r\n,,\r\n",
        "title,\"Ice, \"\"cold\"\"\",\r\nmoves,9,\r\ngoal,\"1,000\",points\r\nboard,,\r\n",
        "title:\t\"Ice, \"\"cold\"\"\"\t\r\nmoves:\t9\r\ngoal:\t1000\tpoints\r\n",
        "\"title\";\"Ice, \"\"cold\"\"\";\r\n\"moves\";9\r\n\"goal\";\"1000 points\"\r\n",
        "\"title\",\"Ice, \"\"cold\"\"\"\r\n\"moves\",\"9\"\r\n\"goal\",\"1000 points\"\r\n",
    ] {
        assert_eq!(normal(format!("{keys}{rows}").as_bytes()), clean);
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (typed, clean) in [
        ("size: 6 × 9", "size: 6x9"),
        ("goal: 20 Reds", "goal: 20 red"),
        ("goal: 20red", "goal: 20 red"),
        ("stars: 300,500", "stars: 300 500"),
        ("stars: 2500, 4000", "stars: 2500 4000"),
        ("refill: weighted 3,1,1,1,1", "refill: weighted 3 1 1 1 1"),
        ("boosters: 2 switches, 3 hammers", "boosters: 3 hammer 2 switch"),
        ("specials: no", "specials: off"),
        ("moves: 20 # enough", "moves: 20"),
        ("???\n???\n???", "size: 3x3"),
        ("?il ? ?\n???\n???", "?li ? ?\n???\n???"),
    ] {
        assert_eq!(read(typed), read(clean), "{typed}");
    }
}

#[test]
fn every_line_is_optional() {
    assert_eq!(normal(b""), "moves: 30\nkinds: 5\nsize: 8x8\n");
    assert_eq!(normal(b"112\n233\n445"), "moves: 30\nkinds: 5\nboard:\n1 1 2\n2 3 3\n4 4 5\n");
}

#[test]
fn without_kinds_there_are_five_or_as_many_as_are_written() {
    assert_eq!(read("123\n???\n???").rules.kinds, 5);
    assert_eq!(read("126\n???\n???").rules.kinds, 6);
}

#[test]
fn a_title_stays_as_typed() {
    for title in ["<img src=x onerror=alert(1)>", "\"Quoted\"", "No. #1 = ＡＢ，c", "{0} \\n 🍒"]
    {
        let level = read(&format!("TITLE:  {title} "));
        assert_eq!(level.title, title);
        assert_eq!(read(&level::write(&level)), level);
    }
}
