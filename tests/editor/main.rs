//! The editor's model. Its page is tested in a browser, by the scripts beside this file.

mod drafts;
mod lab;
mod packs;
mod painting;
mod sharing;
#[path = "../support/shelf.rs"]
mod shelf;
mod sketching;
mod storage;

use tilefall::internals::editor::{Brush, Draft, Mirror, Stroke};
use tilefall::internals::format::level;

fn draft(text: &str) -> Draft {
    Draft::blank().retyped(text)
}

/// `draft` after one stroke over these cells.
fn painted(draft: &Draft, brush: &str, mirror: Mirror, cells: &[usize]) -> Draft {
    let stroke = Stroke::begin(
        Brush::named(brush, draft.level().rule_set()).unwrap(),
        mirror,
        draft.level(),
        cells[0],
    );
    let paint = |level: &mut _| {
        cells.iter().for_each(|&cell| stroke.paint(level, cell));
        Ok(())
    };
    draft.edited(paint).unwrap()
}

/// The board's tokens, with `/` between its rows.
fn picture(draft: &Draft) -> String {
    let board = &draft.level().board;
    let tokens: Vec<_> = (0..board.grid().area()).map(|cell| level::token(board, cell)).collect();
    tokens.chunks(board.grid().cols()).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}
