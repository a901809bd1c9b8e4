//! Replay codes and level links: what is whole opens, and what is not is refused with the reason.

use tilefall::internals::engine::Action::{Hammer, Shuffle, Swap, Switch, TimeUp};
use tilefall::internals::format::link::Link;
use tilefall::internals::format::replay::Replay;
use tilefall::internals::format::{checksum, link, replay};

use crate::{EVERYTHING, played, read, refusal};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Any bytes as a code with a right checksum.
fn seal(body: &[u8]) -> String {
    let bytes = [body, &checksum(body).to_le_bytes()].concat();
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect();
    let symbol = |six: &[u8]| {
        let padded = format!("{:0<6}", str::from_utf8(six).unwrap());
        char::from(ALPHABET.as_bytes()[usize::from_str_radix(&padded, 2).unwrap()])
    };
    bits.as_bytes().chunks(6).map(symbol).collect()
}

#[test]
fn a_code_has_the_documented_layout() {
    let text = b"moves: 30\nkinds: 5\nsize: 8x8\n";
    let actions = [Swap(3, 11), Hammer(5), Switch(1, 2), Shuffle, TimeUp];
    let encoded = [3, 11, 250, 5, 251, 1, 2, 252, 253];
    assert_eq!(
        replay::write_parts(&read(""), 0x0102_0304, &actions),
        seal(&[&[1, 4, 3, 2, 1, 29, 0], &text[..], &encoded].concat())
    );
    assert_eq!(link::write_level(&read("")), seal(&[b"L", &text[..]].concat()));
}

#[test]
fn a_code_opens_as_people_pass_it_on() {
    let game = played(EVERYTHING, 5);
    let code = replay::write(&game);
    let (head, tail) = code.split_at(76);
    for passed in [
        format!(" {code}\n"),
        format!("\u{feff}{code}\r\n"),
        format!("{head}\r\n  {tail}"),
        format!("{code}=="),
        format!("{code}==\n"),
        format!("https://example.com/play/?lang=zh#replay={code}"),
    ] {
        assert_eq!(replay::read(&passed).as_ref(), Ok(&game), "{passed}");
    }
}

#[test]
fn every_cut_and_every_slip_is_noticed() {
    // Three lengths, for the three ways in which base64 can end.
    for turns in 3..6 {
        let code = replay::write(&played("", turns));
        let assert_damaged = |bad: String| {
            assert!(refusal(replay::read(&bad)).contains("cut short or mistyped"), "{bad}");
        };
        for at in 0..code.len() {
            let (head, tail) = (&code[..at], &code[at + 1..]);
            assert_damaged(head.to_owned());
            assert_damaged(format!("{head}{tail}"));
            for symbol in ALPHABET.chars().filter(|&symbol| !code[at..].starts_with(symbol)) {
                assert_damaged(format!("{head}{symbol}{tail}"));
            }
        }
        ALPHABET.chars().for_each(|symbol| assert_damaged(format!("{code}{symbol}")));
    }
}

#[test]
fn a_character_that_no_code_holds_is_named() {
    assert!(refusal(replay::read("AQc！AA")).ends_with("“！”, which is character 4"));
}

#[test]
fn a_well_formed_code_with_an_illegal_action_is_refused() {
    let level = read("moves: 1\nboosters: 1 hammer 1 switch\n1 1 2 1\n3 4 5 3\n4 x 3 5l");
    for (actions, number, why) in [
        (&[Swap(0, 4)][..], 1, "makes no run"),
        (&[Swap(3, 4)], 1, "not neighbours"),
        (&[Swap(11, 15)], 1, "off the board"),
        (&[Switch(0, 11)], 1, "cannot move"),
        (&[Hammer(9)], 1, "nothing to hit"),
        (&[Hammer(11), Hammer(0)], 2, "more boosters than the start allows"),
        (&[Shuffle], 1, "more boosters than the start allows"),
        (&[Swap(2, 3), Hammer(0)], 2, "the game was over"),
        (&[TimeUp], 1, "no clock"),
    ] {
        let said = refusal(replay::read(&replay::write_parts(&level, 7, actions)));
        assert!(said.starts_with(&format!("action {number} ")) && said.ends_with(why), "{said}");
    }
}

#[test]
fn a_well_sealed_code_with_a_bad_body_is_refused() {
    let start = [1, 7, 0, 0, 0, 0, 0];
    assert!(replay::read(&seal(&start)).is_ok());
    for (body, why) in [
        (Vec::new(), "in the middle of an entry"),
        (start[..6].to_vec(), "in the middle of an entry"),
        (vec![1, 7, 0, 0, 0, 9, 0, b'#'], "in the middle of an entry"),
        ([&start[..], &[3]].concat(), "in the middle of an entry"),
        ([&start[..], &[251, 3]].concat(), "in the middle of an entry"),
        ([&start[..], &[255, 3]].concat(), "damaged"),
        ([&start[..5], b"\x08\0kinds: 2"].concat(), "kinds must be"),
        (vec![2, 7, 0, 0, 0, 0, 0], "its level is not one of rules 2"),
        (vec![3, 7, 0, 0, 0, 0, 0], "has version 3, and this game reads up to version 2"),
    ] {
        let said = refusal(replay::read(&seal(&body)));
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_link_holds_a_code_or_a_levels_own_text() {
    let level = read(EVERYTHING);
    assert_eq!(link::read_level(&link::write_level(&level)), Ok(level.clone()));
    assert_eq!(link::read_level(EVERYTHING), Ok(level));
    assert_eq!(link::read_level("moves=5"), Ok(read("moves: 5")));
}

#[test]
fn a_bad_link_is_refused_with_the_reason() {
    let code = link::write_level(&read(EVERYTHING));
    assert!(refusal(link::read_level(&code[..200])).contains("cut short"));
    assert!(refusal(link::read_level(&replay::write(&played("", 1)))).contains("holds no level"));
    assert!(refusal(link::read_level(&seal(b"Lmoves: 0"))).starts_with("line 1, column 8"));
}

/// What chat programs, trackers and writers put after a link.
const TAILS: [&str; 10] = [
    ".",
    ").",
    "。",
    "…",
    "?utm_source=x",
    "&fbclid=AAAAAA",
    "#more",
    " see you",
    "%20see",
    "\nFrom: me",
];

#[test]
fn a_code_ends_where_its_checksum_says() {
    let (level, game) = (read(EVERYTHING), played(EVERYTHING, 5));
    let (level_code, replay_code) = (link::write_level(&level), replay::write(&game));
    let (as_level, as_replay) = (
        Link::Level(level.clone().into()),
        Link::Replay(Replay::open(&replay_code).unwrap().into()),
    );
    for tail in TAILS {
        assert_eq!(link::read_level(&format!("{level_code}{tail}")).as_ref(), Ok(&level), "{tail}");
        assert_eq!(replay::read(&format!("{replay_code}{tail}")).as_ref(), Ok(&game), "{tail}");
        for head in ["#NAME=", "#NAME%3D", "NAME=", "https://example.com/?level=3%23NAME%3d"] {
            let link = |name, code| format!("{}{code}{tail}", head.replace("NAME", name));
            assert_eq!(Link::read(&link("level", &level_code)).as_ref(), Ok(&as_level));
            assert_eq!(Link::read(&link("replay", &replay_code)).as_ref(), Ok(&as_replay));
            assert_eq!(replay::read(&link("replay", &replay_code)).as_ref(), Ok(&game));
        }
    }
    let (head, tail) = level_code.split_at(76);
    for wrap in ["\r\n", "%0D%0A"] {
        assert_eq!(Link::read(&format!("#level={head}{wrap}{tail}")).as_ref(), Ok(&as_level));
    }
    assert!(refusal(Link::read("https://example.com/?level=3#top")).contains("neither"));
}

#[test]
fn a_cut_link_is_called_incomplete_whatever_follows_it() {
    let level = format!("#level={}", link::write_level(&read(EVERYTHING)));
    for link in [level, format!("#replay={}", replay::write(&played(EVERYTHING, 5)))] {
        for tail in TAILS.into_iter().chain([""]) {
            let said = refusal(Link::read(&format!("{}{tail}", &link[..100])));
            assert!(said.contains("is incomplete") && !said.contains("checksum"), "{tail}: {said}");
        }
    }
}

#[test]
fn a_code_tells_its_start_before_any_action_is_played() {
    let level = read("moves: 1");
    let entry = Replay::open(&replay::write_parts(&level, 9, &[TimeUp; 50_000])).unwrap();
    assert_eq!((entry.level(), entry.seed(), entry.actions().len()), (&level, 9, 50_000));
    assert!(refusal(entry.finish()).starts_with("action 1 "));
}

#[test]
fn a_code_played_in_slices_gives_the_same_game() {
    let game = played("", 25);
    let mut sliced = Replay::open(&replay::write(&game)).unwrap();
    assert_eq!([10; 4].map(|count| sliced.advance(count).unwrap()), [false, false, true, true]);
    assert_eq!(sliced.finish(), Ok(game.clone()));

    let spoiled = [&game.actions()[..12], &[Shuffle]].concat();
    let mut sliced = Replay::open(&replay::write_parts(game.level(), 7, &spoiled)).unwrap();
    assert_eq!(sliced.advance(10), Ok(false));
    assert!(refusal(sliced.advance(10)).starts_with("action 13 "));
}
