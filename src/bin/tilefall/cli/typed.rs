//! What a player types at `tilefall play`.

use std::io::{self, BufRead, Read};

use tilefall::v2::engine::{Action, Booster, Grid};
use tilefall::v2::format::options;

/// Far longer than any command.
const LONGEST_LINE: usize = 200;

/// One line's meaning.
pub enum Request {
    Act(Action),
    Hint,
    Help,
    Board,
    Quit,
}

/// Waits for a line, and gives its meaning or what is wrong with it. The end of the input quits.
pub fn next(input: &mut dyn BufRead, grid: &Grid) -> io::Result<Result<Request, String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(Ok(Request::Quit));
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        return Err(io::Error::other(format!("a line is over the limit of {LONGEST_LINE} bytes")));
    }
    Ok(parse(&String::from_utf8_lossy(&line).to_lowercase(), grid))
}

fn parse(line: &str, grid: &Grid) -> Result<Request, String> {
    let words = words(line);
    let cells = |words: &[&str]| -> Result<Vec<usize>, String> {
        words.iter().map(|word| cell(word, grid)).collect()
    };
    let action = match words[..] {
        [] | ["board"] => return Ok(Request::Board),
        ["hint"] => return Ok(Request::Hint),
        ["help" | "?"] => return Ok(Request::Help),
        ["quit" | "q" | "exit"] => return Ok(Request::Quit),
        ["fire", place] => Action::Fire(cell(place, grid)?),
        ["fire", ..] => return Err("fire takes one cell".to_owned()),
        [first, ref rest @ ..] => match (Booster::named(first), rest) {
            (Some(booster), _) => booster.aimed_at(&cells(rest)?).ok_or_else(|| {
                format!(
                    "{first} takes {}",
                    ["no cell", "one cell", "two cells"][booster.cells_needed()]
                )
            })?,
            (None, [second]) => Action::Swap(cell(first, grid)?, cell(second, grid)?),
            _ => return Err(format!("“{}” is no move; type two cells, or help", line.trim())),
        },
    };
    Ok(Request::Act(action))
}

/// Cuts `c4 d4`, `c4-d4`, `c4,d4` and `c4d4` alike. A minus sign stays with its number.
fn words(line: &str) -> Vec<&str> {
    let parted = line.split(|mark: char| mark.is_whitespace() || ",，\u{feff}".contains(mark));
    let mut words = Vec::new();
    for word in parted.filter(|word| !word.is_empty()) {
        let ends_cell =
            |pair: &[u8]| pair[0].is_ascii_digit() && matches!(pair[1], b'a'..=b'z' | b'-');
        match word.as_bytes().windows(2).position(ends_cell) {
            Some(last) => words.extend([&word[..=last], word[last + 1..].trim_start_matches('-')]),
            None => words.push(word),
        }
    }
    words
}

/// A cell by its name or by its index.
fn cell(word: &str, grid: &Grid) -> Result<usize, String> {
    let last = grid.area() - 1;
    let named = grid.cell_named(word);
    let indexed = || options::number("cell", word, 0..=last as u64).ok().map(|cell| cell as usize);
    named.or_else(indexed).ok_or_else(|| {
        format!("a cell is a1 to {}, or 0 to {last}, not “{word}”", grid.cell_name(last))
    })
}
