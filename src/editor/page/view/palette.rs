//! The names and pictures of brushes and elements.

use super::kit;
use crate::layers::editor::Brush;
use crate::layers::engine::{Board, Element, Goal, Goals, Grid, RuleSet, Shape, Tile, kind_name};
use crate::layers::text::Language;
use crate::layers::ui::narration;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

/// The editor's own name for an element, or else that of its goal.
pub fn element_name(element: Element, language: Language) -> String {
    let own = language.lookup(&format!("editor.brush.{}", element.name()));
    own.map_or_else(|| language.named("name", element.word()), str::to_owned)
}

/// The picture of its goal, or else an icon.
pub fn element_picture(parent: &El, element: Element) {
    match element.mechanic().goals {
        Goals::None => kit::icon(parent, element.name()),
        _ => _ = widgets::goal_piece(parent, Goal::All(element)).attr("aria-hidden", "true"),
    }
}

/// The game has no word for a tile that is yet to be dealt, and leaves a gap where it would go.
fn gap(language: Language, board: &Board, cell: usize) -> String {
    if board.tile(cell).is_undealt() {
        language.named("editor.brush", "any")
    } else {
        String::new()
    }
}

pub fn cell_name(language: Language, board: &Board, cell: usize) -> String {
    gap(language, board, cell) + &narration::cell(language, board, cell)
}

/// A brush's name, and what its paint does in the game.
pub fn describe(brush: Brush, language: Language) -> (String, String) {
    let texts =
        |key: &str| (language.named("editor.brush", key), language.named("editor.about", key));
    match brush {
        Brush::Jewel(0) => texts("any"),
        Brush::Hole => texts("hole"),
        Brush::Empty => texts("empty"),
        Brush::Eraser => texts("eraser"),
        Brush::Jewel(kind) => {
            let kind = language.named("name", kind_name(kind).unwrap_or_default());
            (language.fill("editor.brush.jewel", &[&kind]), language.named("editor.about", "jewel"))
        }
        Brush::Line(element) => {
            let shape = match brush.shape() {
                Some(Shape::Pair) => "pair",
                Some(Shape::Jump) => "jump",
                Some(Shape::Path) => "path",
                Some(Shape::Rectangle) => "rectangle",
                _ => "cell",
            };
            (element_name(element, language), language.named("editor.draw", shape))
        }
        Brush::Piece(piece) => {
            let element = piece.element;
            let count = Some(piece.count).filter(|_| piece != element.into());
            let key = element.name().to_owned()
                + &count.map(|count| count.to_string()).unwrap_or_default();
            if element.is_in(RuleSet::First)
                && language.lookup(&format!("editor.brush.{key}")).is_some()
            {
                return texts(&key);
            }
            // An element that has no texts for the editor makes do with those of the game.
            let mut board = Board::filled(Grid::default(), Tile::UNDEALT);
            board.put(0, piece);
            let name = match element.mechanic().line {
                Some(_) => language.named("name", element.word()),
                None => gap(language, &board, 0) + &narration::contents(language, &board, 0),
            };
            (name, language.named("tip", element.word()))
        }
    }
}

/// Returns its radio button.
pub fn swatch(palette: &El, brush: Brush, language: Language) -> El {
    let (label, name) = (palette.add("label", "swatch"), describe(brush, language).0);
    let radio = label.attr("title", &name).add("input", "");
    radio.attr("type", "radio").attr("name", "brush").attr("value", &brush.name());
    radio.attr("aria-label", &name);
    if brush == Brush::Eraser {
        kit::icon(&label, "eraser");
    } else if let Brush::Line(element) = brush {
        element_picture(&label, element);
    } else {
        let token = brush.sample();
        widgets::piece(&label, &token).class("undealt", token.starts_with('?'));
    }
    radio
}
