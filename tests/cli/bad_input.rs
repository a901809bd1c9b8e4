//! What every command does with bad flags, bad bytes and closed pipes.

use std::io::{self, Write};

use super::{command, file, finish, tilefall};

const READERS: [&str; 7] = [
    "play -",
    "inspect -",
    "check -",
    "simulate -",
    "tune - --win-rate 1",
    "certify -",
    "replay -",
];

#[test]
fn a_bad_flag_is_bad_usage_and_names_the_value_and_the_range() {
    for (line, cause) in [
        ("play --kinds 2", "from 3 to 6, not “2”"),
        ("play --rows 0", "from 3 to 12, not “0”"),
        ("simulate --rows 500", "from 3 to 12, not “500”"),
        ("play --seed abc", "from 0 to 4294967295, not “abc”"),
        ("simulate --seed -1", "from 0 to 4294967295, not “-1”"),
        ("simulate --games 0", "from 1 to 4294967295, not “0”"),
        ("simulate --threads 0", "from 1 to 256, not “0”"),
        ("simulate --bot clever", "random, greedy, planner"),
        ("tune - --win-rate 60", "above 0 and at most 1"),
        ("tune - --win-rate NaN", "above 0 and at most 1"),
        ("tune -", "--win-rate"),
        ("check", "FILE"),
        ("", "Usage"),
    ] {
        let ran = tilefall(line, "");
        ran.fails(2, cause);
        assert_eq!(ran.out, "", "{line}");
    }
}

#[test]
fn flags_that_contradict_the_level_are_bad_input() {
    tilefall("simulate - --kinds 3", "goal: 5 purple").fails(1, "only the first 3 kinds");
}

#[test]
fn bad_bytes_are_bad_input() {
    for line in READERS {
        let ran = tilefall(line, b"moves: 5\n\xc3\x28\xff");
        ran.fails(
            1,
            if line == "replay -" { "damaged" } else { "standard input: line 2, column 1" },
        );
        assert_eq!(ran.out, "", "{line}");
    }
}

#[test]
fn an_error_passes_no_control_character_to_the_terminal() {
    let ran = tilefall("check -", "\x1b[2J: 1");
    ran.fails(1, "unknown key");
    assert!(!ran.err.contains('\x1b'));
}

#[test]
fn endless_input_is_refused_at_its_limit() {
    for line in READERS.into_iter().chain(["play"]) {
        let mut child = command(line.split(' ')).spawn().unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        let accepted = (0..1000).take_while(|_| stdin.write_all(&[b'A'; 8192]).is_ok()).count();
        assert!(accepted < 1000, "{line} read 8 MB");
        finish(child, b"").fails(1, "over the limit");
    }
}

#[test]
fn a_closed_pipe_is_no_fault_and_hides_none() {
    file("piped.level", "goal: 5 red");
    for (line, status) in [
        ("play", 0),
        ("play --json", 0),
        ("inspect piped.level", 0),
        ("check piped.level", 0),
        ("simulate --games 1", 0),
        ("tune piped.level --win-rate 1 --games 1", 0),
        ("check piped.level absent.level", 1),
        ("certify piped.level --games 1 --planner-games 1", 1),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = command(line.split(' '));
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(finish(command.spawn().unwrap(), b"").status, status, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_bad_input() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    for (name, cause) in [("check", "cannot be read"), ("replay", "damaged")] {
        let child = command([OsStr::new(name), OsStr::from_bytes(b"\xff")]).spawn().unwrap();
        finish(child, b"").fails(1, cause);
    }
}
