//! The grid of cells. A `.cell` stays put and carries the data, the focus and the name; the
//! `.tile` inside it takes the transforms.

use super::cell::{extras, paint_extras, paint_kind};
use crate::layers::engine::{Board, Cells, Fall, Grid, Tile};
use crate::layers::text::Language;
use crate::layers::ui::{Projection, narration};
use crate::layers::web::dom::El;

/// A transition lasts this many times as long as its motion, and is cut off by
/// [`land`](BoardView::land) before it ends. An ending would wake the main thread for four frames.
const TAIL: u32 = 20;

pub struct BoardView {
    pub element: El,
    rows: Vec<El>,
    cells: Vec<El>,
    tiles: Vec<El>,
    painted: Board,
    /// The cells whose attributes or names must be written whatever `painted` says.
    unpainted: Cells,
    unnamed: Cells,
    marked: Cells,
    /// The tiles that have been set in motion, and not yet landed.
    moving: Cells,
    cursor: usize,
    selected: Option<usize>,
}

impl BoardView {
    pub fn new(parent: &El) -> Self {
        let element = parent.add("div", "board");
        element.attr("role", "grid").attr("part", "board");
        Self {
            element,
            rows: Vec::new(),
            cells: Vec::new(),
            tiles: Vec::new(),
            painted: Board::filled(Grid::default(), Tile::EMPTY),
            unpainted: Cells::NONE,
            unnamed: Cells::NONE,
            marked: Cells::NONE,
            moving: Cells::NONE,
            cursor: 0,
            selected: None,
        }
    }

    /// Makes the cells for a board of this size. It returns the old rows for the caller to remove,
    /// since removing the focused cell runs the page's listeners.
    pub fn resize(&mut self, grid: &Grid) -> Vec<El> {
        self.unnamed = grid.all();
        if !self.cells.is_empty() && grid == self.painted.grid() {
            return Vec::new();
        }
        let old_rows = std::mem::take(&mut self.rows);
        (self.cells, self.tiles) = Default::default();
        let model = El::new("div", "cell");
        model.attr("role", "gridcell").attr("part", "cell").attr("tabindex", "-1");
        model
            .state("aria-selected", false)
            .add("div", "tile")
            .attr("part", "tile")
            .add("div", "gem");
        for _ in 0..grid.rows() {
            let row = self.element.add("div", "row");
            row.attr("role", "row");
            for _ in 0..grid.cols() {
                let cell = row.adopt(model.copy());
                self.tiles.extend(cell.find(".tile"));
                self.cells.push(cell);
            }
            self.rows.push(row);
        }
        self.painted = Board::filled(*grid, Tile::EMPTY);
        (self.unpainted, self.marked, self.moving) = (grid.all(), Cells::NONE, Cells::NONE);
        (self.cursor, self.selected) = (0, None);
        self.cells[0].attr("tabindex", "0");
        old_rows
    }

    pub fn cell(&self, cell: usize) -> &El {
        &self.cells[cell]
    }

    pub fn index_of(&self, element: &El) -> Option<usize> {
        self.cells.iter().position(|cell| cell == element)
    }

    /// The board as it is on the screen.
    pub fn painted(&self) -> &Board {
        &self.painted
    }

    /// Brings the cells in `which` up to date with `board`, and returns those that changed.
    pub fn paint(&mut self, board: &Board, which: Cells) -> Cells {
        let mut changed = Cells::NONE;
        for cell in which {
            let new_extras = extras(board, cell) != extras(&self.painted, cell);
            if new_extras {
                paint_extras(&self.cells[cell], board, cell);
            }
            let new_tile = board.tile(cell) != self.painted.tile(cell);
            if new_extras || new_tile || self.unpainted.contains(cell) {
                paint_kind(&self.cells[cell], board, cell);
                self.painted.set_terrain(cell, board.terrain(cell));
                self.painted.set_tile(cell, board.tile(cell));
                self.painted.set_ice(cell, board.ice(cell));
                changed.set(cell, true);
            }
        }
        self.unpainted = self.unpainted - which;
        self.unnamed |= changed;
        changed
    }

    /// Names the cells that have changed, or with `all` every cell.
    pub fn name_cells(&mut self, language: Language, all: bool) {
        for cell in if all { self.painted.grid().all() } else { self.unnamed } {
            self.cells[cell].attr("aria-label", &narration::cell(language, &self.painted, cell));
        }
        self.unnamed = Cells::NONE;
    }

    /// Moves the tab stop and the selection.
    pub fn point(&mut self, cursor: usize, selected: Option<usize>) {
        if cursor != self.cursor {
            self.cells[self.cursor].attr("tabindex", "-1");
            self.cells[cursor].attr("tabindex", "0");
        }
        if selected != self.selected {
            for cell in [self.selected, selected].into_iter().flatten() {
                let on = Some(cell) == selected;
                self.cells[cell].class("selected", on).state("aria-selected", on);
            }
        }
        (self.cursor, self.selected) = (cursor, selected);
    }

    /// Starts one of the style sheet's cell animations. It lasts until `unmark`.
    pub fn mark(&mut self, cell: usize, animation: &str) {
        self.cells[cell].attr("data-fx", animation);
        self.marked.set(cell, true);
    }

    /// Takes the tiles out of `cells`, and pops those that are `animated`. They keep their
    /// `data-type` until the next paint, to be seen going.
    pub fn pop(&mut self, cells: Cells, animated: Cells) {
        cells.iter().for_each(|cell| _ = self.cells[cell].class("empty", true));
        animated.iter().for_each(|cell| _ = self.lift(cell));
        self.unpainted |= cells;
    }

    pub fn unmark(&mut self) {
        for cell in std::mem::take(&mut self.marked) {
            self.cells[cell].maybe("data-fx", None);
        }
    }

    pub fn press(&self, cell: usize, pressed: bool) {
        self.cells[cell].class("pressed", pressed);
    }

    /// Moves a tile to an offset from its cell, in hundredths of a cell, over `ms`.
    pub fn offset(&mut self, cell: usize, offset: (i32, i32), ms: u32) {
        self.transform(cell, offset, "slide", ms);
    }

    /// Moves a tile over another cell.
    pub fn slide(&mut self, cell: usize, to: usize, ms: u32) {
        self.offset(cell, self.between(cell, to), ms);
    }

    /// Starts the falls that end in `cells`, which have been painted with their outcome: each tile
    /// is put back where it came from, and then let go.
    pub fn drop_tiles(&mut self, cells: Cells, falls: &[Fall], spawned: &[(usize, Tile)], ms: u32) {
        // New tiles queue up above the board, the lowest of a column first.
        let mut queued = [0; 16];
        for &(cell, _) in spawned.iter().rev().filter(|new| cells.contains(new.0)) {
            let (row, col) = self.painted.grid().place(cell);
            queued[col] += 1;
            self.offset(cell, (0, -100 * (row as i32 + queued[col])), 0);
        }
        for fall in falls.iter().filter(|fall| cells.contains(fall.to)) {
            self.slide(fall.to, fall.from, 0);
        }
        self.let_go(cells, ms);
    }

    /// Deals the loose tiles among `cells` out from the middle of the board.
    pub fn scatter(&mut self, cells: Cells, ms: u32) {
        let (grid, loose) =
            (self.painted.grid(), (cells & self.painted.open()) - self.painted.acorns());
        let middle = grid.rows() / 2 * grid.cols() + grid.cols() / 2;
        loose.iter().for_each(|cell| self.slide(cell, middle, 0));
        self.let_go(loose, ms);
    }

    fn let_go(&mut self, cells: Cells, ms: u32) {
        self.element.reflow();
        cells.iter().for_each(|cell| self.transform(cell, (0, 0), "fall", ms));
    }

    /// Ends the motion of the tiles in `cells`, each where it was going.
    pub fn land(&mut self, cells: Cells) {
        for cell in self.moving & cells {
            self.tiles[cell].flag("data-moving", false).style("transition", "none");
        }
        self.moving = self.moving - cells;
    }

    /// Lets a tile be animated, until it is landed.
    pub fn lift(&mut self, cell: usize) -> &El {
        if !self.moving.contains(cell) {
            self.moving.set(cell, true);
            self.tiles[cell].flag("data-moving", true);
        }
        &self.tiles[cell]
    }

    /// Where the cells are on the screen now. Tiles are never measured: they may be moving.
    pub fn projection(&self) -> Projection {
        let grid = self.painted.grid();
        let (origin, cell_pixels) = self.cells[0].measure();
        let step = |cell: usize, steps: usize| {
            let (centre, _) = self.cells[cell].measure();
            ((centre.0 - origin.0) / steps as f64, (centre.1 - origin.1) / steps as f64)
        };
        let (last_col, last_row) = (grid.cols() - 1, grid.rows() - 1);
        let (across, down) = (step(last_col, last_col), step(last_row * grid.cols(), last_row));
        Projection { origin, across, down, cell_pixels }
    }

    fn between(&self, from: usize, to: usize) -> (i32, i32) {
        let (from, to) = (self.painted.grid().place(from), self.painted.grid().place(to));
        (100 * (to.1 as i32 - from.1 as i32), 100 * (to.0 as i32 - from.0 as i32))
    }

    fn transform(&mut self, cell: usize, (x, y): (i32, i32), easing: &str, ms: u32) {
        // A cell further on is one tile, which percentages measure, and one 4 px gap.
        let moved = || format!("translate(calc({x}% + {}px),calc({y}% + {}px))", x / 25, y / 25);
        let transform = if (x, y) == (0, 0) { String::new() } else { moved() };
        let eased = || format!("transform {}ms var(--{easing})", ms * TAIL);
        let transition = if ms == 0 { "none".to_owned() } else { eased() };
        self.lift(cell).style("transition", &transition).style("transform", &transform);
    }
}
