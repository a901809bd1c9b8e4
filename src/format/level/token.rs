//! Tokens: how a level file writes one cell. The letters come from the table of elements.

use crate::layers::engine::{Board, Count, Element, Layer, Piece, RuleSet, Tile};
use crate::layers::format::typing::digits;
use crate::layers::text::show;

/// The layers that a token writes, in its order. A token begins with one of the first two, or
/// else with a jewel or a `.`.
const LAYERS: [Layer; 6] =
    [Layer::Blocker, Layer::Tile, Layer::Mark, Layer::Cover, Layer::Floor, Layer::Ground];

fn comes_first(element: Element) -> bool {
    LAYERS[..2].contains(&element.layer())
}

/// How a level file writes a cell.
pub fn token(board: &Board, cell: usize) -> String {
    let mut token = match board.tile(cell) {
        _ if board.holes().contains(cell) => return "x".to_owned(),
        tile if tile.is_undealt() => "?".to_owned(),
        tile if tile.is_jewel() => show(&tile.kind()),
        tile if tile.is_empty() && board.element_at(cell, Layer::Blocker).is_none() => {
            ".".to_owned()
        }
        _ => String::new(),
    };
    for element in LAYERS.into_iter().filter_map(|layer| board.element_at(cell, layer)) {
        token += &piece_text(element.times(board.count(element, cell) as u8));
    }
    token
}

/// The part of a token that writes a piece, such as `c2` or `ii`.
pub fn piece_text(Piece { element, count, kind, .. }: Piece) -> String {
    let mechanic = element.mechanic();
    let mut text = if kind == 0 { String::new() } else { show(&kind) };
    text.extend(mechanic.letter);
    match mechanic.count {
        Count::None => {}
        Count::Layers { .. } => (1..count).for_each(|_| text.extend(mechanic.letter)),
        Count::Hits { unwritten, .. } if count == unwritten => {}
        Count::Hits { .. } | Count::Moves { .. } | Count::Kind => text += &show(&count),
    }
    text
}

/// A whole token that shows a piece by itself, such as `?l` or `.ii`.
pub fn sample_token(piece: Piece) -> String {
    let under = match piece.element.layer() {
        Layer::Mark | Layer::Cover if piece.kind == 0 => "?",
        Layer::Floor | Layer::Ground => ".",
        _ => "",
    };
    under.to_owned() + &piece_text(piece)
}

/// Puts what a lower-case token stands for in a cell. Suffixes may come in any order. A token
/// that is bad, or that the board's rules lack, changes nothing and gives `None`.
pub fn read_token(board: &mut Board, cell: usize, token: &str) -> Option<()> {
    if token == "x" {
        board.reset(cell, true);
        return Some(());
    }
    let (tile, pieces) = parse(token, board.rule_set())?;
    board.reset(cell, false);
    board.set_tile(cell, tile);
    pieces.into_iter().for_each(|piece| board.put(cell, piece));
    Some(())
}

/// Whether this is a token under these rules.
pub(super) fn is_token(token: &str, rule_set: RuleSet) -> bool {
    token == "x" || parse(token, rule_set).is_some()
}

/// The one piece that a text stands for. A suffix may stand alone, as in `t9`, or follow a `?`,
/// and a mark may follow the kind that it comes on.
pub(super) fn read_piece(text: &str, rule_set: RuleSet) -> Option<Piece> {
    let (tile, pieces) = parse(text, rule_set).or_else(|| parse(&format!("?{text}"), rule_set))?;
    let [mut piece] = pieces[..] else { return None };
    piece.kind = tile.kind();
    (piece.kind == 0 || piece.element.layer() == Layer::Mark).then_some(piece)
}

/// The jewel that a token begins with, if it does, and its pieces.
fn parse(token: &str, rule_set: RuleSet) -> Option<(Tile, Vec<Piece>)> {
    let (tile, mut rest) = match token.as_bytes() {
        [b'?', ..] => (Some(Tile::UNDEALT), token.get(1..)?),
        [b'.' | b'0', ..] => (Some(Tile::EMPTY), token.get(1..)?),
        [digit @ b'1'..=b'6', ..] => (Some(Tile::plain(digit - b'0')), token.get(1..)?),
        _ => (None, token),
    };
    let mut pieces = Vec::<Piece>::new();
    while let Some(letter) = rest.chars().next() {
        let is_first = tile.is_none() && pieces.is_empty();
        let element = Element::all().find(|&element| {
            element.mechanic().letter == Some(letter)
                && element.is_in(rule_set)
                && comes_first(element) == is_first
        })?;
        let count;
        (count, rest) = read_count(element.mechanic().count, rest.get(1..)?)?;
        match pieces.iter_mut().find(|piece| piece.element.layer() == element.layer()) {
            None => pieces.push(element.times(count)),
            Some(piece)
                if piece.element == element
                    && matches!(element.mechanic().count, Count::Layers { .. }) =>
            {
                piece.count = Some(piece.count + 1)
                    .filter(|&layers| layers <= element.mechanic().count.most())?;
            }
            Some(_) => return None,
        }
    }
    let has = |layer| pieces.iter().any(|piece| piece.element.layer() == layer);
    let is_jewel = tile.is_some_and(Tile::is_jewel);
    let fits =
        (is_jewel || !has(Layer::Mark)) && (is_jewel || has(Layer::Tile) || !has(Layer::Cover));
    (fits && !token.is_empty()).then_some((tile.unwrap_or_default(), pieces))
}

/// The count at the start of `text`, and what follows it.
fn read_count(count: Count, text: &str) -> Option<(u8, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at_checked(length)?;
    let value = match count {
        _ if number.is_empty() => count.unwritten().into(),
        Count::None | Count::Layers { .. } => return None,
        _ => digits(number).filter(|_| !number.starts_with('0'))?,
    };
    (1..=count.most().into()).contains(&value).then_some((value as u8, rest))
}
