//! The lines that write features, such as `portal: a8 > e1`. Their forms come from the table of
//! elements.

use super::line::{Span, is_separator};
use super::token::{piece_text, read_piece};
use crate::layers::engine::{
    Board, Element, Feature, Grid, KIND_NAMES, Line, Part, Shape, kind_name,
};
use crate::layers::format::Error;

/// The most hits or jewels that a line may ask for.
pub const MAX_COUNT: u64 = 999;
/// The most moves that a line may wait.
pub const MAX_EVERY: u64 = 99;

/// The element whose lines have this key.
pub(super) fn element_for(key: &str) -> Option<(Element, &'static Line)> {
    Element::all()
        .filter(|element| element.name() == key)
        .find_map(|element| Some((element, element.mechanic().line?)))
}

/// A feature's whole line.
pub fn feature_text(grid: &Grid, feature: &Feature) -> String {
    let mut text = format!("{}:", feature.element.name());
    let Some(line) = feature.element.mechanic().line else { return text };
    for (nth, &cell) in feature.points.iter().enumerate() {
        let leads_on = nth > 0 && matches!(line.shape, Shape::Jump | Shape::Path);
        text += if leads_on { " > " } else { " " };
        text += &grid.cell_name(cell);
    }
    for part in line.parts {
        text += &match part {
            Part::Count => format!(" {}", feature.count),
            Part::Word(word) => format!(" {word}"),
            Part::Kind => format!(" {}", kind_name(feature.kind).unwrap_or("?")),
            Part::Makes(_) => format!(" {}", feature.makes.map(piece_text).unwrap_or_default()),
            Part::Every if feature.wait == feature.every => format!(" every {}", feature.every),
            Part::Every => format!(" every {} next {}", feature.every, feature.wait),
        };
    }
    text + if feature.armed { " armed" } else { "" }
}

/// Reads the value of an element's line, for a board that is already laid.
pub(super) fn read(
    element: Element,
    line: &Line,
    value: &Span,
    board: &Board,
) -> Result<Feature, Error> {
    let is_arrow = |character| matches!(character, '>' | '-' | '→' | '〉' | '》');
    let all =
        value.split(&|_, character| is_separator(character) || is_arrow(character), &|_| false);
    let bad_form = |word: Option<&Span>| {
        Error::new("line", &[&element.name(), &line.example, &value.text])
            .at(word.unwrap_or(value).place)
    };
    let cell_count = match line.shape {
        Shape::Tokens => 0,
        Shape::Cell => 1,
        Shape::Pair | Shape::Jump | Shape::Rectangle => 2,
        Shape::Path => all.len().max(2),
    };
    let (cells, rest) = all.split_at_checked(cell_count).ok_or_else(|| bad_form(None))?;
    let points = cells.iter().map(|word| cell(board.grid(), word)).collect::<Result<_, _>>()?;
    let mut feature = Feature::new(element, points);

    let mut words = rest.iter().peekable();
    let is =
        |word: &Span, name: &str| word.text.trim_end_matches('s') == name.trim_end_matches('s');
    for part in line.parts {
        let word = words.next().ok_or_else(|| bad_form(None))?;
        let wrong = || bad_form(Some(word));
        match part {
            Part::Count => feature.count = word.number("count", 1..=MAX_COUNT)? as u16,
            Part::Word(name) => is(word, name).then_some(()).ok_or_else(wrong)?,
            Part::Kind => {
                feature.kind =
                    KIND_NAMES.iter().position(|name| is(word, name)).ok_or_else(wrong)? as u8 + 1
            }
            Part::Makes(can_make) => {
                let piece =
                    read_piece(&word.text, board.rule_set()).filter(|&piece| can_make(piece));
                let refused =
                    || Error::new("line-makes", &[&element.name(), &word.text]).at(word.place);
                feature.makes = Some(piece.ok_or_else(refused)?);
            }
            Part::Every => {
                let moves = words.next().filter(|_| is(word, "every")).ok_or_else(wrong)?;
                feature.every = moves.number("every", 1..=MAX_EVERY)? as u8;
                feature.wait = feature.every;
                words.next_if(|word| is(word, "moves"));
                if let Some(word) = words.next_if(|word| is(word, "next")) {
                    let moves = words.next().ok_or_else(|| bad_form(Some(word)))?;
                    feature.wait = moves.number("next", 1..=feature.every.into())? as u8;
                }
                feature.armed =
                    words.next_if(|word| is(word, "armed") && line.shape == Shape::Cell).is_some();
            }
        }
    }
    words.next().map_or(Ok(feature), |extra| Err(bad_form(Some(extra))))
}

fn cell(grid: &Grid, word: &Span) -> Result<usize, Error> {
    let unknown =
        || Error::new("line-cell", &[&word.text, &grid.cell_name(grid.area() - 1)]).at(word.place);
    grid.cell_named(&word.text).ok_or_else(unknown)
}
