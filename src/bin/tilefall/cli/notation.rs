//! How a move is printed.

use tilefall::v2::engine::{Action, Grid};

/// The two cells of a swap, or the one of a fire.
pub fn cells(action: Action) -> Vec<usize> {
    match action {
        Action::Swap(from, to) => vec![from, to],
        Action::Fire(cell) => vec![cell],
        _ => Vec::new(),
    }
}

/// As `tilefall play` takes it.
pub fn typed(grid: &Grid, action: Action) -> String {
    let names = Vec::from_iter(cells(action).into_iter().map(|cell| grid.cell_name(cell)));
    format!("{}{}", if matches!(action, Action::Fire(_)) { "fire " } else { "" }, names.join(" "))
}
