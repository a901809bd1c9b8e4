//! The board of a level file: rows of cell tokens.

use super::line::{Span, is_separator};
use super::token::{is_token, read_token};
use crate::layers::engine::{Board, Grid, RuleSet, SIDES, Tile};
use crate::layers::format::Error;

/// The tokens of one trimmed row.
pub(super) fn split(row: &Span) -> Result<Vec<Span>, Error> {
    let packed = row.text.chars().all(|cell| matches!(cell, '0'..='9' | '?' | '.' | 'x'));
    let tokens = row.split(&|_, character| is_separator(character), &|_| packed);
    // `1,,2` is a spreadsheet's blank cell. Passing over it would shift the row silently.
    let mut since_token = 0;
    for (at, character) in row.text.char_indices() {
        since_token = if is_separator(character) { since_token } else { 0 };
        since_token += usize::from(matches!(character, ',' | ';'));
        if since_token == 2 {
            return Err(row.slice(at, at).error("blank-cell"));
        }
    }
    Ok(tokens)
}

/// The board that these rows of tokens draw. There is at least one, and none is empty.
pub(super) fn read(rows: &[Vec<Span>], rule_set: RuleSet) -> Result<Board, Error> {
    // Unknown cells are reported before the shape, or a stray line of prose would be taken for
    // the first row, and a good row blamed for not being as long.
    let grid = shape(rows);
    let mut board = Board::filled(grid.as_ref().ok().copied().unwrap_or_default(), Tile::UNDEALT)
        .under(rule_set);
    for (cell, token) in rows.iter().flatten().enumerate() {
        let cell = grid.is_ok().then_some(cell);
        read_token(&mut board, cell.unwrap_or(0), &token.text)
            .ok_or_else(|| bad_token(token, rule_set).in_cell(cell))?;
    }
    grid.and(Ok(board))
}

fn bad_token(token: &Span, rule_set: RuleSet) -> Error {
    token.error(match rule_set {
        RuleSet::First if is_token(&token.text, RuleSet::Second) => "needs-rules",
        RuleSet::First => "cell",
        RuleSet::Second if is_token(&token.text, RuleSet::First) => "rules-1-only",
        RuleSet::Second => "cell-2",
    })
}

fn shape(rows: &[Vec<Span>]) -> Result<Grid, Error> {
    let cols = rows[0].len();
    let (least, most) = (*SIDES.start() as usize, *SIDES.end() as usize);
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let place = row[cols.min(row.len() - 1)].place;
        return Err(Error::new("ragged", &[&row.len(), &cols]).at(place));
    }
    Grid::new(rows.len(), cols).ok_or_else(|| {
        let place = rows[most.min(rows.len() - 1)][0].place;
        Error::new("board-size", &[&least, &most, &rows.len(), &cols]).at(place)
    })
}

/// Whether `word` could begin a row, rather than be a key that lacks its colon.
pub(super) fn starts_row(word: &str) -> bool {
    // With these letters alone it is no key, and more likely a token that is mistyped.
    let is_old_letter =
        |letter: u8| b"xracmbsli".contains(&letter) || !letter.is_ascii_alphabetic();
    word.bytes().take_while(u8::is_ascii_alphabetic).count() < 3
        || word.bytes().all(is_old_letter)
        || is_token(word, RuleSet::Second)
}
