//! The attributes by which the style sheet draws a cell, on the board or in a picture.

use crate::layers::engine::{Board, Count, Layer};
use crate::layers::text::show;
use crate::layers::web::dom::El;

/// What a cell's element was last given.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Paint {
    attributes: Vec<(String, String)>,
    is_empty: bool,
}

impl Paint {
    /// Besides `data-type`, a special is `data-special`, a blocker or a cover `data-terrain`, and
    /// any other element `data-NAME`, with its count if it has one.
    pub fn of(board: &Board, cell: usize) -> Self {
        let mut attributes = Vec::new();
        let mut set = |name: &str, value: String| attributes.push((format!("data-{name}"), value));
        set("type", show(&board.tile(cell).kind()));
        if board.holes().contains(cell) {
            set("terrain", "hole".to_owned());
        }
        for element in board.elements().filter(|&element| board.cells(element).contains(cell)) {
            let (name, form) = (element.name(), element.mechanic().count);
            let count = board.count(element, cell);
            let written = if form == Count::None { String::new() } else { show(&count) };
            match element.layer() {
                _ if element.is_special() => set("special", name.to_owned()),
                Layer::Blocker | Layer::Cover if count == u16::from(form.unwritten()) => {
                    set("terrain", name.to_owned())
                }
                Layer::Blocker | Layer::Cover => set("terrain", name.to_owned() + &written),
                _ => set(name, written),
            }
        }
        Self { attributes, is_empty: board.tile(cell).is_empty() && board.open().contains(cell) }
    }

    /// Changes an element that was given `old` to this.
    pub fn write(&self, element: &El, old: &Self) {
        for (name, _) in &old.attributes {
            if self.attributes.iter().all(|new| new.0 != *name) {
                element.maybe(name, None);
            }
        }
        for (name, value) in self.attributes.iter().filter(|new| !old.attributes.contains(new)) {
            element.attr(name, value);
        }
        element.class("empty", self.is_empty);
    }
}
