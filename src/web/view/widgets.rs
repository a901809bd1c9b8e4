//! Icons, buttons and the small pictures of pieces.

use super::{cell::Paint, drawing};
use crate::layers::engine::{Board, Count, Goal, Grid, Position, RuleSet, Tile};
use crate::layers::format::level;
use crate::layers::text::Language;
use crate::layers::ui::dialog::Stop;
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
    let button = bare_button(parent, class, &command.write());
    button.attr("part", &format!("button {}", command.name()));
    button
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
    let piece = parent.add("span", "piece");
    show_cell(&piece, &board);
    piece
}

/// Makes a `.piece` a picture of the first cell of a board.
fn show_cell(piece: &El, board: &Board) {
    piece.add("span", "tile").add("span", "gem");
    Paint::of(board, 0).write(piece, &Paint::default());
}

/// A picture of what a goal asks for: the drawing that has the goal's word, or else a cell.
pub fn goal_piece(parent: &El, goal: Goal) -> El {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    let piece = parent.add("span", "piece");
    match goal {
        Goal::Points(_) => _ = piece.attr("class", "star lit"),
        Goal::Clear => _ = drawing::draw(&piece, "clear", 0),
        Goal::Collect { kind, .. } => {
            board.set_tile(0, Tile::plain(kind));
            show_cell(&piece, &board);
        }
        Goal::All(element) | Goal::Count(element, _) => {
            if !drawing::draw(&piece, element.word(), 0) {
                let count = match element.mechanic().count {
                    // All its layers make it easier to see at this size.
                    Count::Layers { most } => most,
                    count => count.unwritten().max(1),
                };
                board.put(0, element.times(count));
                show_cell(&piece, &board);
            }
        }
    }
    piece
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

/// A level on a map.
pub fn stop_button(parent: &El, stop: &Stop) -> El {
    let button = command_button(parent, "stop", Command::Level(stop.stage));
    name(&button, &stop.name);
    button.flag("disabled", stop.stars.is_none()).class("primary", stop.next);
    button.class("hard", stop.is_hard).add("b", "").number(stop.stage.number as u64);
    match stop.stars {
        Some(0) if stop.is_puzzle => {}
        Some(_) if stop.is_puzzle => icon(&button, "solved"),
        Some(won) => _ = stars(&button, won),
        None => icon(&button, "locked"),
    }
    button
}
