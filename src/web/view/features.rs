//! The overlay for what a level writes as lines: walls, portals, belts and the like. It is a grid
//! like the board's, in which each feature is one or more `.part`s that cover its cells.

use super::{drawing, widgets};
use crate::layers::engine::{Board, Cells, Feature, Grid, Shape};
use crate::layers::format::level::sample_token;
use crate::layers::text::show;
use crate::layers::ui::narration;
use crate::layers::web::dom::El;

pub struct FeatureView {
    element: El,
    shown: Option<Board>,
}

impl FeatureView {
    pub fn new(frame: &El) -> Self {
        let element = frame.add("div", "features");
        element.attr("aria-hidden", "true");
        Self { element, shown: None }
    }

    /// Forgets the last board, so that the next is not drawn as a change of it.
    pub fn clear(&mut self) {
        self.element.text("");
        self.shown = None;
    }

    /// Draws a board's features, if they are not those shown. One whose state has moved on is
    /// `changed`, and one that has left is `gone` until the next time.
    pub fn paint(&mut self, board: &Board) {
        let old = self.shown.as_ref().unwrap_or(board);
        let has_not_moved = |feature| old.area_of(feature) == board.area_of(feature);
        if self.shown.is_some()
            && old.features() == board.features()
            && board.features().iter().all(has_not_moved)
        {
            return;
        }
        self.element.text("");
        for feature in board.features() {
            self.add(board, feature).class("changed", !old.features().contains(feature));
        }
        for feature in old.features() {
            let is_it =
                |new: &Feature| new.element == feature.element && new.points == feature.points;
            if !board.features().iter().any(is_it) {
                self.add(old, feature).class("gone", true);
            }
        }
        self.shown = Some(board.clone());
    }

    fn add(&self, board: &Board, feature: &Feature) -> El {
        let (grid, name) = (board.grid(), feature.element.name());
        let whole = self.element.add("div", "feature");
        whole.attr("data-feature", name);
        let step = |from, to| {
            let cells = Cells::one(from) | Cells::one(to);
            part(&whole, grid, cells).attr("data-way", narration::way(from, to));
        };
        match (feature.element.mechanic().line.map(|line| line.shape), &feature.points[..]) {
            (Some(Shape::Pair), &[a, b]) => step(a, b),
            (Some(Shape::Path), _) => {
                let path = feature.path(grid);
                path.windows(2).for_each(|pair| step(pair[0], pair[1]));
                if let [first, _, .., last] = path[..]
                    && grid.distance(last, first) == 1
                {
                    step(last, first);
                }
            }
            (Some(Shape::Jump), &[from, to]) => {
                let earlier = board.features_of(feature.element).take_while(|&it| it != feature);
                whole.style_number("--nth", earlier.count() as i32 + 1);
                for (cell, end) in [(from, "mouth"), (to, "exit")] {
                    part(&whole, grid, Cells::one(cell)).class(end, true);
                }
            }
            (shape, _) => {
                let part = part(&whole, grid, board.area_of(feature));
                // The cells draw one that has tokens.
                if shape != Some(Shape::Tokens) {
                    drawing::draw(&part, name, feature.count);
                }
                tag(&part, feature);
            }
        }
        whole
    }
}

/// A box over a rectangle of cells.
fn part(whole: &El, grid: &Grid, cells: Cells) -> El {
    let part = whole.add("div", "part");
    if let (Some(first), Some(last)) = (cells.first(), cells.last()) {
        let ((top, left), (bottom, right)) = (grid.place(first), grid.place(last));
        part.style_number("grid-row-start", top as i32 + 1);
        part.style_number("grid-row-end", bottom as i32 + 2);
        part.style_number("grid-column-start", left as i32 + 1);
        part.style_number("grid-column-end", right as i32 + 2);
    }
    part
}

/// Shows what a feature makes and in how many moves, or else the jewels that it still takes.
fn tag(part: &El, feature: &Feature) {
    let (token, count) = match feature.makes {
        Some(piece) => (sample_token(piece), feature.wait.into()),
        None if feature.kind != 0 => (show(&feature.kind), feature.count),
        None => return,
    };
    let tag = part.add("span", "tag");
    tag.attr("data-count", &show(&count)).class("armed", feature.armed);
    widgets::piece(&tag, &token);
}
