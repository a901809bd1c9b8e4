//! Icons, buttons and the small pictures of pieces.

use super::board::paint_cell;
use crate::engine::{Board, Goal, Grid, Tile};
use crate::format::level;
use crate::text::{Language, show};
use crate::web::dom::El;

/// Strokes on a 24×24 grid.
fn icon_path(name: &str) -> &'static str {
    match name {
        "menu" => "M4 7h16M4 12h16M4 17h16",
        "pause" => "M9 5v14M15 5v14",
        "play" | "resume" | "next" => "M8 5l11 7-11 7z",
        "step" => "M6 6l9 6-9 6zM19 6v12",
        "rewind" => "M18 6l-9 6 9 6zM5 6v12",
        "close" | "leave" => "M6 6l12 12M18 6L6 18",
        "sound" => "M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
        "muted" => "M4 9v6h3l5 4V5L7 9zM16 9l5 6M21 9l-5 6",
        "hint" => "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
        "undo" => "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H8",
        "restart" | "again" | "retry" => "M20 4v5h-5M20 9A8 8 0 1020 15",
        "hammer" => "M13 3l8 8-4 4-8-8zM13 11l-9 9",
        "switch" => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
        "shuffle" => "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
        "map" | "campaign" => "M6 21V4h13l-3 4 3 4H6",
        "classic" => "M7 4h10l4 5-9 11L3 9zM3 9h18",
        "timed" => "M12 6a8 8 0 10.01 0M12 10v4l3 2M9 2h6",
        "zen" => "M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10",
        "daily" => "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
        "settings" => "M4 7h16M4 17h16M9 4v6M15 14v6",
        "help" => "M8 8a4 4 0 116 3.5c-2 1-2 2-2 3.5M12 20v.01",
        "editor" => "M4 20l1-5L16 4l4 4L9 19z",
        "share" | "export" => "M12 15V3M8 7l4-4 4 4M5 13v7h14v-7",
        "import" => "M12 3v12M8 11l4 4 4-4M5 13v7h14v-7",
        "locked" => "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
        _ => "",
    }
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

/// A button with the icon and the text of its command.
pub fn button(parent: &El, class: &str, command: &str, language: Language) -> El {
    let button = bare_button(parent, class, command);
    label(&button, command, language);
    button
}

pub fn label(control: &El, command: &str, language: Language) {
    icon(control, command);
    control.add("span", "").text(&language.named("do", command));
}

/// Names a button that shows only an icon.
pub fn name(button: &El, name: &str) {
    button.attr("aria-label", name).attr("title", name);
}

/// A picture of the cell that a level file writes as `token`.
pub fn piece(parent: &El, token: &str) -> El {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    level::read_token(&mut board, 0, token);
    let piece = parent.add("span", "piece");
    piece.add("span", "tile").add("span", "gem");
    paint_cell(&piece, &board, 0);
    piece
}

/// A picture of what a goal asks for.
pub fn goal_piece(parent: &El, goal: Goal) -> El {
    let token = match goal {
        Goal::Points(_) => return parent.add("span", "star lit"),
        Goal::Collect { kind, .. } => &show(&kind),
        Goal::Ice => ".ii",
        Goal::Locks => "2l",
        Goal::Crates => "c",
        Goal::Moss => "m",
        Goal::Acorns => "a",
    };
    piece(parent, token)
}

/// Three stars, of which `lit` shine.
pub fn stars(parent: &El, lit: u8) -> El {
    let row = parent.add("span", "stars");
    for nth in 0..3 {
        row.add("span", "star").class("lit", nth < lit);
    }
    row
}
