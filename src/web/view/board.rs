//! The grid of cells. A `.cell` stays put and carries the data, the focus and the name; the
//! `.tile` inside it takes the transforms.

use super::paths::{self, Journey};
use super::{cell::Paint, features::FeatureView};
use crate::layers::engine::{Board, Cells, Fall, Grid, RuleSet, Spawn, Tile};
use crate::layers::text::Language;
use crate::layers::ui::{Mark, Projection, narration};
use crate::layers::web::dom::El;

/// The tiles of a column that are higher than this many set out together.
const MOST_LAGS: u32 = 5;

pub struct BoardView {
    pub element: El,
    features: FeatureView,
    rows: Vec<El>,
    cells: Vec<El>,
    tiles: Vec<El>,
    paints: Vec<Paint>,
    /// The board that was last painted from.
    painted: Board,
    /// The cells whose attributes or names must be written whatever `paints` says.
    unpainted: Cells,
    unnamed: Cells,
    marked: Cells,
    /// The cells whose marks were last taken off, which the browser may have yet to notice.
    unmarked: Cells,
    journeys: Vec<Journey>,
    cursor: usize,
    selected: Option<usize>,
}

impl BoardView {
    pub fn new(parent: &El) -> Self {
        let features = FeatureView::new(parent);
        let element = parent.add("div", "board");
        element.attr("role", "grid").attr("part", "board");
        Self {
            element,
            features,
            rows: Vec::new(),
            cells: Vec::new(),
            tiles: Vec::new(),
            paints: Vec::new(),
            painted: Board::filled(Grid::default(), Tile::EMPTY),
            unpainted: Cells::NONE,
            unnamed: Cells::NONE,
            marked: Cells::NONE,
            unmarked: Cells::NONE,
            journeys: Vec::new(),
            cursor: 0,
            selected: None,
        }
    }

    /// Makes the cells for a board of this size. It returns the old rows for the caller to remove,
    /// since removing the focused cell runs the page's listeners.
    pub fn resize(&mut self, grid: &Grid) -> Vec<El> {
        self.unnamed = grid.all();
        self.features.clear();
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
        self.paints = vec![Paint::default(); grid.area()];
        (self.unpainted, self.marked) = (grid.all(), Cells::NONE);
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

    /// Brings the features and the cells in `which` up to date with `board`, and returns the cells
    /// that changed.
    pub fn paint(&mut self, board: &Board, which: Cells) -> Cells {
        self.features.paint(board);
        self.paint_cells(board, which)
    }

    pub fn paint_cells(&mut self, board: &Board, which: Cells) -> Cells {
        let mut changed = Cells::NONE;
        for cell in which {
            let paint = Paint::of(board, cell);
            if paint != self.paints[cell] || self.unpainted.contains(cell) {
                paint.write(&self.cells[cell], &self.paints[cell]);
                self.paints[cell] = paint;
                changed.set(cell, true);
            }
        }
        // A feature's state shows in the names of its cells alone.
        self.unnamed |=
            if board.features() == self.painted.features() { changed } else { board.grid().all() };
        self.unpainted = self.unpainted - which;
        self.painted = board.clone();
        changed
    }

    /// Names the cells that have changed, or with `all` every cell.
    pub fn name_cells(&mut self, language: Language, all: bool) {
        let named = if all { Cells::NONE } else { self.painted.grid().all() - self.unnamed };
        for (cell, element) in self.cells.iter().enumerate().filter(|it| !named.contains(it.0)) {
            element.attr("aria-label", &narration::cell(language, &self.painted, cell));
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

    /// As [`paint`](Self::paint), and what changes fades in.
    pub fn fade_in(&mut self, board: &Board, which: Cells) {
        self.paint(board, which).iter().for_each(|cell| self.animate(cell, "fade"));
    }

    /// Starts one of the style sheet's cell animations. The mark stays until `unmark`.
    pub fn mark(&mut self, cells: Cells, mark: Mark) {
        let animation = match mark {
            Mark::Pop => "pop",
            Mark::Leave => "leave",
            Mark::Born => "born",
            Mark::Grow => "grow",
            Mark::Shake => "shake",
        };
        match mark {
            // They keep their `data-type` until the next paint, to be seen going.
            Mark::Pop | Mark::Leave => {
                cells.iter().for_each(|cell| _ = self.cells[cell].class("empty", true));
                self.unpainted |= cells;
            }
            Mark::Shake => self.start_afresh(cells),
            Mark::Born | Mark::Grow => {}
        }
        cells.iter().for_each(|cell| self.animate(cell, animation));
    }

    pub fn hint(&mut self, from: usize, to: usize) {
        self.start_afresh(Cells::one(from) | Cells::one(to));
        for (cell, other) in [(from, to), (to, from)] {
            let way = if cell == other { "fire" } else { narration::way(cell, other) };
            self.animate(cell, &["hint-", way].concat());
        }
    }

    pub fn unmark(&mut self) {
        self.journeys.drain(..).for_each(|journey| journey.cancel());
        if !self.marked.is_empty() {
            self.unmarked = std::mem::take(&mut self.marked);
            self.unmarked.iter().for_each(|cell| _ = self.cells[cell].maybe("data-fx", None));
        }
    }

    /// Lets these cells play an animation again that they have just played.
    fn start_afresh(&self, cells: Cells) {
        if self.unmarked.meets(cells) {
            self.element.reflow();
        }
    }

    pub fn press(&self, cell: usize, pressed: bool) {
        self.cells[cell].class("pressed", pressed);
    }

    /// Puts a tile this many columns and rows from its cell.
    pub fn follow(&self, cell: usize, (cols, rows): (f64, f64)) {
        self.transform(cell, ((cols * 100.0) as i32, (rows * 100.0) as i32), "slide", 0);
    }

    /// Moves a tile over another cell.
    pub fn slide(&self, cell: usize, to: usize, ms: u32) {
        self.transform(cell, self.between(cell, to), "slide", ms);
    }

    /// Starts falls whose cells have been painted with their outcome: each tile is put back where
    /// it came from, and then let go.
    pub fn drop_tiles(&self, falls: &[Fall], spawned: &[Spawn], ms: u32) {
        // New tiles queue up above the board, the lowest of a column first.
        for new in spawned {
            let (x, y) = self.between(new.cell, new.path[0]);
            self.transform(new.cell, (x, y - 100 * (new.queue as i32 + 1)), "fall", 0);
        }
        falls.iter().for_each(|fall| self.slide(fall.to, fall.from, 0));
        let landings = falls.iter().map(|fall| fall.to).chain(spawned.iter().map(|new| new.cell));
        match self.painted.rule_set() {
            RuleSet::First => self.let_go(landings.collect(), ms),
            _ => self.let_drop(landings.collect(), ms),
        }
    }

    /// Tiles gather speed, each of a column just after the one below it. The lowest is squashed.
    fn let_drop(&self, cells: Cells, ms: u32) {
        self.element.reflow();
        let (grid, lag) = (self.painted.grid(), ms / 25);
        let (falling, mut below) = (ms - MOST_LAGS * lag, vec![0; grid.cols()]);
        for cell in Vec::from_iter(cells).into_iter().rev() {
            let (tile, nth) = (&self.tiles[cell], &mut below[grid.place(cell).1]);
            let delay = lag * MOST_LAGS.min(*nth);
            tile.style("transition", &format!("transform {falling}ms var(--drop) {delay}ms"));
            tile.style("transform", "");
            if *nth == 0 {
                tile.find(".gem").inspect(|gem| paths::squash(gem, falling));
            }
            *nth += 1;
        }
    }

    /// As [`drop_tiles`](Self::drop_tiles), but each tile follows its path, all at one speed.
    pub fn travel(&mut self, falls: &[Fall], spawned: &[Spawn], step_ms: u32) {
        let old = falls.iter().map(|fall| (fall.to, &fall.path, None));
        let new = spawned.iter().map(|new| (new.cell, &new.path, Some(new.queue)));
        for (cell, path, queue) in old.chain(new) {
            let (tile, grid) = (&self.tiles[cell], self.painted.grid());
            self.journeys.push(paths::travel(tile, grid, path, queue, step_ms));
        }
    }

    /// Deals tiles out from the middle of the board.
    pub fn scatter(&self, cells: Cells, ms: u32) {
        let grid = self.painted.grid();
        let middle = grid.rows() / 2 * grid.cols() + grid.cols() / 2;
        cells.iter().for_each(|cell| self.slide(cell, middle, 0));
        self.let_go(cells, ms);
    }

    fn let_go(&self, cells: Cells, ms: u32) {
        self.element.reflow();
        cells.iter().for_each(|cell| self.transform(cell, (0, 0), "fall", ms));
    }

    fn animate(&mut self, cell: usize, animation: &str) {
        self.cells[cell].attr("data-fx", animation);
        self.marked.set(cell, true);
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
        paths::between(self.painted.grid(), from, to)
    }

    /// Moves a tile to an offset from its cell, in hundredths of a cell.
    fn transform(&self, cell: usize, offset: (i32, i32), easing: &str, ms: u32) {
        let transform = if offset == (0, 0) { String::new() } else { paths::translate(offset) };
        let eased = || format!("transform {ms}ms var(--{easing})");
        let transition = if ms == 0 { "none".to_owned() } else { eased() };
        self.tiles[cell].style("transition", &transition).style("transform", &transform);
    }
}
