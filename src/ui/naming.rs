//! What a cell holds, in words. Each element has the text `tile.NAME` if it moves, and else
//! `cell.NAME`.

use crate::layers::engine::{
    Board, Count, Element, Feature, Layer, Part, Piece, Shape, Tile, kind_name,
};
use crate::layers::text::{Language, Message, key, show};

/// The layers that are told after the tile or the blocker, in this order.
const AROUND: [Layer; 3] = [Layer::Cover, Layer::Floor, Layer::Ground];

/// A tile's name, such as "red bomb".
pub fn tile(language: Language, tile: Tile) -> String {
    match tile.element() {
        Some(element) => {
            piece(language, element.times(tile.count()), one_of_kind(language, tile.kind()))
        }
        None if tile.is_empty() => language.named("tile", "empty"),
        None => one_of_kind(language, tile.kind()),
    }
}

/// What a cell holds, such as "red bomb, locked, on ice".
pub fn contents(language: Language, board: &Board, cell: usize) -> String {
    if board.holes().contains(cell) {
        return language.named("cell", "hole");
    }
    let mut words = tile(language, board.tile(cell));
    for layer in [Layer::Blocker].into_iter().chain(AROUND) {
        // One that has a line is told with the features.
        if let Some(element) =
            board.element_at(cell, layer).filter(|it| it.mechanic().line.is_none())
        {
            words = piece(language, element.times(board.count(element, cell) as u8), words);
        }
    }
    let here = board.features().iter().filter(|feature| board.area_of(feature).contains(cell));
    here.fold(words, |words, its| feature(language, board, its, cell, words))
}

fn kind(language: Language, kind: u8) -> String {
    kind_name(kind).map(|name| language.named("name", name)).unwrap_or_default()
}

fn one_of_kind(language: Language, kind: u8) -> String {
    kind_name(kind).map(|name| language.fill(&key("name", name), &[&1])).unwrap_or_default()
}

/// The text's arguments are the piece's count, if it has one, and then the words for what it is
/// on or under.
fn piece(language: Language, Piece { element, count, .. }: Piece, inner: String) -> String {
    let args = match element.mechanic().count {
        Count::None => vec![inner],
        Count::Kind => vec![kind(language, count), inner],
        _ => vec![show(&count), inner],
    };
    let group = if matches!(element.layer(), Layer::Tile | Layer::Mark) { "tile" } else { "cell" };
    let said = language.say(&Message { key: key(group, element.name()), args });
    // The editor puts a word before a jewel that has no kind yet, so a mark keeps the gap for it.
    if element.layer() == Layer::Mark { said } else { said.trim_start().to_owned() }
}

/// The text's arguments are the values of the feature's line, then the way or the cell that it
/// leads to, and last the words for the rest of the cell.
fn feature(
    language: Language,
    board: &Board,
    feature: &Feature,
    cell: usize,
    inner: String,
) -> String {
    let (element, grid) = (feature.element, board.grid());
    let Some(line) = element.mechanic().line else { return inner };
    let (mut name, mut args) = (element.name().to_owned(), Vec::new());
    for part in line.parts {
        match part {
            Part::Word(_) => {}
            Part::Count => args.push(show(&feature.count)),
            Part::Kind => args.push(kind(language, feature.kind)),
            Part::Makes(_) => args.extend(feature.makes.map(|made| thing(language, made.element))),
            Part::Every => args.push(show(&feature.wait)),
        }
    }
    let way = if line.shape == Shape::Path { feature.path(grid) } else { feature.points.clone() };
    let next = way.iter().position(|&at| at == cell).map(|nth| way[(nth + 1) % way.len()]);
    match (line.shape, next) {
        (Shape::Pair, Some(next)) => args.push(language.named("side", way_name(cell, next))),
        (Shape::Path, Some(next)) if grid.distance(cell, next) == 1 => {
            args.push(language.named("way", way_name(cell, next)));
        }
        (Shape::Path | Shape::Jump, Some(next)) => {
            name += if way.last() == Some(&cell) { ".end" } else { "" };
            args.extend([grid.place(next).0, grid.place(next).1].map(|nth| show(&(nth + 1))));
        }
        _ if feature.armed => name += ".armed",
        _ => {}
    }
    args.push(inner);
    language.say(&Message { key: key("cell", &name), args })
}

/// The name of the direction from a cell to its neighbour.
pub fn way_name(from: usize, to: usize) -> &'static str {
    match (to > from, to.abs_diff(from) == 1) {
        (true, true) => "right",
        (false, true) => "left",
        (true, false) => "down",
        (false, false) => "up",
    }
}

/// What pieces of an element are called, such as "acorns".
fn thing(language: Language, element: Element) -> String {
    language.named("name", element.word())
}
