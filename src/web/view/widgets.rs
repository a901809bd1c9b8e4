//! Icons, buttons and the small pictures of pieces.

use super::cell::Paint;
use crate::layers::engine::{Board, Count, Feature, Goal, Grid, Position, RuleSet, Tile};
use crate::layers::format::level;
use crate::layers::text::Language;
use crate::layers::ui::{Command, narration};
use crate::layers::web::dom::El;

/// Each line of the file holds an icon's names, and its strokes on a 24×24 grid.
fn icon_path(name: &str) -> &'static str {
    for line in include_str!("icons.txt").split('\n') {
        let (names, path) = line.split_once(':').unwrap_or_default();
        if names.split(' ').any(|known| known == name) {
            return path;
        }
    }
    ""
}

pub fn icon(parent: &El, name: &str) {
    let svg = parent.add_svg("svg");
    svg.attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
    svg.add_svg("path");
    set_icon(parent, name);
}

pub fn set_icon(parent: &El, name: &str) {
    if let Some(path) = parent.find("path") {
        path.attr("d", icon_path(name));
    }
}

/// A button that sends `command`, with nothing in it yet.
pub fn bare_button(parent: &El, class: &str, command: &str) -> El {
    let button = parent.add("button", class);
    button.attr("data-do", command).attr("part", "button");
    button
}

pub fn command_button(parent: &El, class: &str, command: Command) -> El {
    bare_button(parent, class, &command.write())
}

/// Gives a control an icon and a text.
pub fn label(control: &El, icon_name: &str, text: &str) {
    icon(control, icon_name);
    control.add("span", "").text(text);
}

/// Names a button that shows only an icon.
pub fn name(button: &El, name: &str) {
    button.attr("aria-label", name).attr("title", name);
}

/// A picture of the cell that a level file writes as `token`.
pub fn piece(parent: &El, token: &str) -> El {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    if level::read_token(&mut board, 0, token).is_none() {
        board = board.under(RuleSet::Second);
        level::read_token(&mut board, 0, token);
    }
    picture(parent, &board)
}

/// A picture of the first cell of a board.
fn picture(parent: &El, board: &Board) -> El {
    let piece = parent.add("span", "piece");
    piece.add("span", "tile").add("span", "gem");
    Paint::of(board, 0).write(&piece, &Paint::default());
    piece
}

/// A picture of what a goal asks for.
pub fn goal_piece(parent: &El, goal: Goal) -> El {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    match goal {
        Goal::Points(_) => return parent.add("span", "star lit"),
        Goal::Collect { kind, .. } => board.set_tile(0, Tile::plain(kind)),
        Goal::All(element) | Goal::Count(element, _) => match element.mechanic().count {
            _ if element.mechanic().letter.is_none() => {
                board.add_feature(Feature::new(element, vec![0]))
            }
            // All its layers make it easier to see at this size.
            Count::Layers { most } => board.put(0, element.times(most)),
            count => board.put(0, element.times(count.unwritten().max(1))),
        },
        Goal::Clear => {}
    }
    picture(parent, &board)
}

/// A goal's picture, and how much of it is left.
pub struct GoalChip {
    pub element: El,
    pub goal: Goal,
    count: El,
}

impl GoalChip {
    pub fn new(parent: &El, goal: Goal) -> Self {
        let element = parent.add("span", "goal");
        goal_piece(&element, goal);
        let count = element.attr("role", "img").add("b", "");
        Self { element, goal, count }
    }

    pub fn show(&self, position: &Position, language: Language) {
        let (left, name) =
            (position.left(self.goal), narration::goal(language, position, self.goal));
        self.element.class("met", left == 0).attr("aria-label", &name);
        self.count.number(left);
    }
}

/// Three stars, of which `lit` shine.
pub fn stars(parent: &El, lit: u8) -> El {
    let row = parent.add("span", "stars");
    for nth in 0..3 {
        row.add("span", "star").class("lit", nth < lit);
    }
    row
}
