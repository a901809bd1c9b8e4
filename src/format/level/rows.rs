//! The board of a level file: rows of cell tokens.

use super::line::{Span, is_separator};
use crate::layers::engine::{Board, Grid, SIDES, Special, Terrain, Tile};
use crate::layers::format::Error;

/// How a level file writes a cell.
pub fn token(board: &Board, cell: usize) -> String {
    let (tile, terrain) = (board.tile(cell), board.terrain(cell));
    let mut token = String::from(match terrain {
        Terrain::Hole => 'x',
        Terrain::Crate(_) => 'c',
        Terrain::Moss => 'm',
        _ if tile == Tile::RAINBOW => 'r',
        _ if tile == Tile::ACORN => 'a',
        _ if tile.is_empty() => '.',
        _ if tile.is_undealt() => '?',
        _ => char::from(b'0' + tile.kind()),
    });
    token += match (terrain, tile.special()) {
        (Terrain::Crate(2), _) => "2",
        (Terrain::Crate(3..), _) => "3",
        (_, Some(Special::Bomb)) => "b",
        (_, Some(Special::Star)) => "s",
        _ => "",
    };
    token += if terrain == Terrain::Lock { "l" } else { "" };
    (0..board.ice(cell)).for_each(|_| token.push('i'));
    token
}

/// Puts what a lower-case token stands for in a cell. Suffixes may come in any order.
/// A bad token changes nothing, and gives `None`.
pub fn read_token(board: &mut Board, cell: usize, token: &str) -> Option<()> {
    let (mut tile, mut terrain, suffixes) = match token.as_bytes() {
        [b'?', rest @ ..] => (Tile::UNDEALT, Terrain::Open, rest),
        [digit @ b'1'..=b'6', rest @ ..] => (Tile::plain(digit - b'0'), Terrain::Open, rest),
        [b'r', rest @ ..] => (Tile::RAINBOW, Terrain::Open, rest),
        [b'a', rest @ ..] => (Tile::ACORN, Terrain::Open, rest),
        [b'.' | b'0', rest @ ..] => (Tile::EMPTY, Terrain::Open, rest),
        [b'c', hits @ b'1'..=b'3', rest @ ..] => (Tile::EMPTY, Terrain::Crate(hits - b'0'), rest),
        [b'c', rest @ ..] => (Tile::EMPTY, Terrain::Crate(1), rest),
        [b'm', rest @ ..] => (Tile::EMPTY, Terrain::Moss, rest),
        [b'x'] => (Tile::EMPTY, Terrain::Hole, &[][..]),
        _ => return None,
    };
    let mut ice = 0;
    for suffix in suffixes {
        let plain = tile.is_plain() || tile == Tile::UNDEALT;
        match suffix {
            b'b' if plain => tile = tile.upgraded(Special::Bomb),
            b's' if plain => tile = tile.upgraded(Special::Star),
            b'l' if terrain == Terrain::Open && !tile.is_empty() => terrain = Terrain::Lock,
            b'i' if ice < 2 => ice += 1,
            _ => return None,
        }
    }
    board.set_terrain(cell, terrain);
    board.set_tile(cell, tile);
    board.set_ice(cell, ice);
    Some(())
}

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
pub(super) fn read(rows: &[Vec<Span>]) -> Result<Board, Error> {
    // Unknown cells are reported before the shape, or a stray line of prose would be taken for
    // the first row, and a good row blamed for not being as long.
    let grid = shape(rows);
    let mut board = Board::filled(grid.as_ref().ok().copied().unwrap_or_default(), Tile::UNDEALT);
    for (cell, token) in rows.iter().flatten().enumerate() {
        let cell = grid.is_ok().then_some(cell);
        read_token(&mut board, cell.unwrap_or(0), &token.text)
            .ok_or_else(|| token.error("cell").in_cell(cell))?;
    }
    grid.and(Ok(board))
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
    word.bytes().take_while(u8::is_ascii_alphabetic).count() < 3
        || word
            .bytes()
            .all(|letter| b"xracmbsli".contains(&letter) || !letter.is_ascii_alphabetic())
}
