//! Features: the elements that a level writes as a line of their own, such as `wall: c3 d3`.

use super::Board;
use crate::layers::engine::{Cells, Element, Grid, Piece, Shape, Tile};

/// One such line, with the state that play has left it in. Each element uses the fields that its
/// line has, and the others stay zero.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// What it is.
    pub element: Element,
    /// The cells that the line names.
    pub points: Vec<usize>,
    /// The hits or tiles that it still takes.
    pub count: u16,
    /// The kind that it counts.
    pub kind: u8,
    /// What it brings onto the board.
    pub makes: Option<Piece>,
    /// How many moves it takes to make that.
    pub every: u8,
    /// How many of those moves are still to come.
    pub wait: u8,
    /// Whether what it makes is the next tile to enter at its cell.
    pub armed: bool,
}

impl Feature {
    /// A feature that names these cells, and has nothing else set.
    pub fn new(element: Element, points: Vec<usize>) -> Self {
        Self { element, points, count: 0, kind: 0, makes: None, every: 0, wait: 0, armed: false }
    }

    /// Its cells in order, from its first point through each of the others.
    pub fn path(&self, grid: &Grid) -> Vec<usize> {
        let mut path = Vec::new();
        for &point in &self.points {
            let mut cell = path.last().copied().unwrap_or(point);
            while cell != point {
                let stride =
                    if grid.place(cell).0 == grid.place(point).0 { 1 } else { grid.cols() };
                cell = if point > cell { cell + stride } else { cell - stride };
                path.push(cell);
            }
            if path.is_empty() {
                path.push(point);
            }
        }
        // A ring may be written back to where it began.
        if path.len() > 2 && path.first() == path.last() {
            path.pop();
        }
        path
    }
}

impl Board {
    /// The features, in the order in which they were written.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The cells that a feature of this board covers.
    pub fn area_of(&self, feature: &Feature) -> Cells {
        match (feature.element.mechanic().line.map(|line| line.shape), &feature.points[..]) {
            (Some(Shape::Tokens), _) => self.cells(feature.element),
            (Some(Shape::Rectangle), &[a, b]) => self.grid.rectangle(a, b),
            (Some(Shape::Path), _) => feature.path(&self.grid).into_iter().collect(),
            (_, points) => points.iter().copied().collect(),
        }
    }

    /// The first feature of this element that covers a cell.
    pub fn feature_at(&self, element: Element, cell: usize) -> Option<&Feature> {
        self.features_of(element).find(|feature| self.area_of(feature).contains(cell))
    }

    /// Adds a feature, unless it names a cell off the board. Whether it makes sense is for
    /// [`Level::check`](crate::layers::engine::Level::check) to say.
    pub fn add_feature(&mut self, feature: Feature) {
        if feature.points.iter().all(|&cell| cell < self.grid.area()) {
            self.set_cells(feature.element, self.cells(feature.element) | self.area_of(&feature));
            self.features.push(feature);
            self.refresh_layout();
        }
    }

    /// Takes away every feature of an element.
    pub fn remove_features(&mut self, element: Element) {
        self.features.retain(|feature| feature.element != element);
        self.erase(element, self.grid.all());
        self.refresh_layout();
    }

    /// The feature at `index`, to change anything but its element and its points.
    #[cfg(feature = "editor")]
    pub(crate) fn feature_mut(&mut self, index: usize) -> &mut Feature {
        &mut self.features[index]
    }

    pub(crate) fn features_of(&self, element: Element) -> impl Iterator<Item = &Feature> {
        self.features.iter().filter(move |feature| feature.element == element)
    }

    /// The index of the feature of this element that lies on `cells`.
    pub(super) fn find_feature(&self, element: Element, cells: Cells) -> Option<usize> {
        let lies_there =
            |feature: &Feature| feature.points.first().is_none_or(|&at| cells.contains(at));
        self.features.iter().position(|feature| feature.element == element && lies_there(feature))
    }

    /// The tile that enters the board at `cell`. It disarms the feature that supplies it, if one does.
    #[inline]
    pub(crate) fn take_entering(&mut self, cell: usize) -> Tile {
        let armed =
            self.features.iter_mut().find(|feature| feature.armed && feature.points == [cell]);
        let piece = armed.and_then(|feature| {
            feature.armed = false;
            feature.makes
        });
        piece.map_or(Tile::UNDEALT, |piece| Tile::UNDEALT.turned_into(piece))
    }
}
