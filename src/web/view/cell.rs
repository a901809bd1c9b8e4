//! The attributes by which the style sheet draws a cell, on the board or in a picture.

use super::drawing;
use crate::layers::engine::{Board, Count, Element, Layer};
use crate::layers::text::show;
use crate::layers::web::dom::El;

/// What a cell's element was last given.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Paint {
    attributes: Vec<(String, String)>,
    /// The name of the drawing that its tile may have, and the count to show on that.
    figure: (&'static str, u16),
    is_empty: bool,
}

impl Paint {
    /// Besides `data-type`, a special is `data-special`, a blocker or a cover `data-terrain`, and
    /// any other element `data-NAME`, with its count if it has one. A count that is a kind is
    /// also `data-kind`. The first cell of a 2×2 piece is `data-large`, and draws all of it.
    pub fn of(board: &Board, cell: usize) -> Self {
        let (mut attributes, mut figure) = (Vec::new(), ("", 0));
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
            if form == Count::Kind {
                set("kind", show(&count));
            }
            if element.mechanic().is_large {
                match board.squares(element) {
                    Ok(corners) if corners.contains(cell) => set("large", String::new()),
                    Ok(_) => continue,
                    // In a picture, or in a draft, it may be less than whole.
                    Err(_) => {}
                }
            }
            if matches!(element.layer(), Layer::Blocker | Layer::Tile | Layer::Mark) {
                figure = figure_of(element, count);
            }
        }
        Self {
            attributes,
            figure,
            is_empty: board.tile(cell).is_empty() && board.open().contains(cell),
        }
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
        if self.figure != old.figure
            && let Some(tile) = element.find(".tile")
        {
            if let Some(drawing) = tile.find(".drawing") {
                drawing.0.remove();
            }
            let (name, count) = self.figure;
            let has_count = drawing::draw(&tile, name, count) && count > 0;
            tile.maybe("data-count", has_count.then_some(&show(&count)));
        }
    }
}

/// A special goes by its word, which both rockets share and the two bombs do not.
fn figure_of(element: Element, count: u16) -> (&'static str, u16) {
    let mechanic = element.mechanic();
    let runs_out = matches!(mechanic.count, Count::Hits { .. } | Count::Moves { .. });
    let name = if element.is_special() { element.word() } else { element.name() };
    (name, if runs_out || mechanic.is_large { count } else { 0 })
}
