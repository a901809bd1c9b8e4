//! Draws a board. How an element is laid follows from its row in the table of elements.

use super::shapes::{self, Motif, Spot, cells_where, mirrored};
use super::{Order, fittings, pick};
use crate::layers::engine::{
    Board, Cells, Count, Element, Goal, Goals, Layer, Level, Piece, Rng, Shape, Tile,
};

const MOST_GOALS: usize = 3;
/// One board in this many is lopsided.
const LOPSIDED_EVERY: usize = 6;
/// Fewer pieces than this make no figure.
const FEWEST_IN_A_FIGURE: usize = 6;

/// How much work a draft is to be.
#[derive(Clone, Copy)]
pub(super) struct Heft {
    step: usize,
    /// Whether the obstacles alone are too little, so that it asks for a colour too.
    asks_colour: bool,
    /// Whether they are too little even beside that, so that they may be there without a goal.
    pub is_slight: bool,
}

/// For each step: the kinds, how much a motif grows, and the most hits of a piece.
const STEPS: [(u8, i32, i32); 6] =
    [(4, -1, 1), (4, 0, 2), (5, -1, 1), (5, 0, 2), (5, 1, 2), (5, 1, 3)];

impl Default for Heft {
    fn default() -> Self {
        Self { step: 3, asks_colour: false, is_slight: false }
    }
}

impl Heft {
    pub fn heavier(self) -> Self {
        match self.step + 1 {
            step if step < STEPS.len() => Self { step, ..self },
            _ => Self { asks_colour: true, is_slight: self.asks_colour, ..Self::default() },
        }
    }

    pub fn lighter(self) -> Self {
        Self { step: self.step.saturating_sub(1), ..self }
    }
}

/// A board in the making.
pub(super) struct Drawing<'a> {
    pub board: Board,
    pub rng: &'a mut Rng,
    pub kinds: u8,
    pub growth: i32,
    pub most_hits: i32,
    pub is_lopsided: bool,
}

/// A level with its goals but not yet its numbers, and its idea. `None` if the elements did not fit.
pub(super) fn draft(
    order: &Order,
    elements: &[Element],
    heft: Heft,
    rng: &mut Rng,
) -> Option<(Level, String)> {
    let shape = |element: &Element| element.mechanic().line.map(|line| line.shape);
    let has = |wanted| elements.iter().any(|element| shape(element) == Some(wanted));
    let grid = order.grid(has(Shape::Tokens), rng)?;
    let is_lopsided = rng.below(LOPSIDED_EVERY) == 0;
    let mut board = Board::filled(grid, Tile::UNDEALT).under(order.rule_set);
    let holes = match has(Shape::Jump) && grid.cols() >= 9 && rng.below(2) == 0 {
        true => cells_where(&grid, shapes::TWINS),
        false => shapes::outline(&grid, is_lopsided, rng),
    };
    holes.iter().for_each(|cell| board.reset(cell, true));

    let (kinds, growth, most_hits) = STEPS[heft.step];
    let mut drawing = Drawing { board, rng, kinds, growth, most_hits, is_lopsided };
    // Large pieces need room, and fittings go round what is there.
    let mut in_turn = elements.to_vec();
    in_turn.sort_by_key(|it| (!it.mechanic().is_large, it.layer() == Layer::Fitting));
    let mut ideas = Vec::new();
    for element in in_turn {
        let figure = drawing.lay(element, elements)?;
        let word = format!("{}s", element.name());
        let word = if element.mechanic().goals == Goals::Yield { &word } else { element.word() };
        ideas.push(figure.map_or(word.to_owned(), |figure| format!("{word} in {figure}")));
    }
    // A later piece may have taken an earlier one's place.
    elements.iter().all(|&element| !drawing.board.cells(element).is_empty()).then_some(())?;

    let goals = goals(&mut drawing, elements, heft);
    let moves = Some(18 + drawing.rng.below(9) as u32);
    let mut level = Level { board: drawing.board, goals, moves, ..Level::default() };
    level.rules.kinds = kinds;
    level.check().ok().map(|()| (level, ideas.join(", ")))
}

/// Whether a level has many pieces of an element, and not just a few.
pub(super) fn makes_figures(element: Element) -> bool {
    let mechanic = element.mechanic();
    let is_plentiful = mechanic.goals.has_all() && !mechanic.is_large && mechanic.leaving.is_none();
    is_plentiful
        && matches!(element.layer(), Layer::Floor | Layer::Blocker | Layer::Tile | Layer::Cover)
}

/// The counts are only a start for the tuner.
fn goals(drawing: &mut Drawing, elements: &[Element], heft: Heft) -> Vec<Goal> {
    let is_supplied = |element| {
        let mut made = drawing.board.features().iter().filter_map(|feature| feature.makes);
        made.any(|piece| piece.element == element)
    };
    let of_element = |&element: &Element| match element.mechanic().goals {
        Goals::None => None,
        Goals::Yield => Some(Goal::Count(element, 24)),
        Goals::AllOrCount if is_supplied(element) => Some(Goal::Count(element, 6)),
        Goals::All | Goals::AllOrCount => Some(Goal::All(element)),
    };
    let mut goals: Vec<_> = elements.iter().filter_map(of_element).take(MOST_GOALS).collect();
    let colours = if goals.is_empty() { 2 } else { usize::from(heft.asks_colour) };
    let first = drawing.rng.below(drawing.kinds.into());
    let kind = |nth| ((first + nth) % usize::from(drawing.kinds)) as u8 + 1;
    goals.extend((0..colours).map(|nth| Goal::Collect { kind: kind(nth), count: 40 }));
    goals
}

impl Drawing<'_> {
    /// Lays one of `all` the elements, and tells in which figure, if in any. `None` if it did not fit.
    fn lay(&mut self, element: Element, all: &[Element]) -> Option<Option<&'static str>> {
        let mechanic = element.mechanic();
        match element.layer() {
            _ if makes_figures(element) => return self.lay_figure(element).map(Some),
            _ if mechanic.is_large => self.lay_squares(element)?,
            _ if mechanic.line.is_some() => fittings::lay(self, element, all)?,
            _ if mechanic.leaving.is_some() => self.scatter(element, |at| at.top < 2)?,
            Layer::Ground => self.lay_patch(element),
            _ => self.scatter(element, |at| at.top > 1)?,
        }
        Some(None)
    }

    /// The cells with a jewel that nothing is on, and that no fitting needs.
    pub fn free(&self) -> Cells {
        let (board, is_bare) =
            (&self.board, |&cell: &usize| self.board.tile(cell) == Tile::UNDEALT);
        let covers = board.elements().filter(|element| element.layer() == Layer::Cover);
        let uncovered = covers.fold(board.undealt(), |cells, cover| cells - board.cells(cover));
        (uncovered - board.layout().kept_free).iter().filter(is_bare).collect()
    }

    /// Lays an element in some motif, strongest where that is deepest.
    pub fn lay_figure(&mut self, element: Element) -> Option<&'static str> {
        let (motif, grid) = (Motif::any(self.is_lopsided, self.rng), *self.board.grid());
        let room = match element.layer() {
            Layer::Floor => grid.all() - self.board.holes() - self.lasting(),
            // The top row stays free, for new tiles to come in by.
            _ => self.free() & cells_where(&grid, |at| at.top > 0),
        };
        let depth = |cell| (motif.depth)(Spot::of(&grid, cell), self.growth);
        let figure: Vec<_> =
            room.iter().map(|cell| (cell, depth(cell))).filter(|it| it.1 > 0).collect();
        let leaves_room = element.layer() == Layer::Floor || 2 * figure.len() < room.len();
        if figure.len() < FEWEST_IN_A_FIGURE.min(grid.area() / 8) || !leaves_room {
            return None;
        }
        for (cell, depth) in figure {
            self.board.put(cell, self.piece(element, cell, depth));
        }
        Some(motif.name)
    }

    /// The cells of blockers that never go.
    fn lasting(&self) -> Cells {
        let lasting = self.board.elements().filter(|it| it.mechanic().goals == Goals::Yield);
        lasting.fold(Cells::NONE, |cells, element| cells | self.board.cells(element))
    }

    pub fn piece(&self, element: Element, cell: usize, depth: i32) -> Piece {
        let at = Spot::of(self.board.grid(), cell);
        let count = match element.mechanic().count {
            Count::None => 1,
            Count::Hits { most, .. } | Count::Layers { most } => {
                depth.min(self.most_hits).min(most.into())
            }
            Count::Moves { .. } => 12 + at.top - 2 * self.growth,
            Count::Kind => 1 + at.side % i32::from(self.kinds),
        };
        element.times(count as u8)
    }

    /// Lays a few pairs of an element that a level needs little of, none beside another.
    fn scatter(&mut self, element: Element, suits: fn(Spot) -> bool) -> Option<()> {
        let grid = *self.board.grid();
        let suited = cells_where(&grid, |at| suits(at) && at.side > 0 && at.left + 1 != at.right);
        for _ in 0..(2 + self.growth).min(grid.cols() as i32 / 3) {
            let room = self.free() - grid.around(self.board.cells(element));
            let has_twin = |&cell: &usize| {
                grid.distance(cell, mirrored(&grid, cell)) != 1
                    && room.contains(mirrored(&grid, cell))
            };
            let cell = pick(&Vec::from_iter((room & suited).iter().filter(has_twin)), self.rng)?;
            for cell in [cell, mirrored(&grid, cell)] {
                self.board.put(cell, self.piece(element, cell, 1));
            }
        }
        Some(())
    }

    /// A ground starts as a patch in the middle, to spread from.
    fn lay_patch(&mut self, element: Element) {
        let row = self.rng.below(self.board.grid().rows() - 2) as i32 + 1;
        let size = 2 - self.growth.min(0);
        let patch = cells_where(self.board.grid(), |at| at.across + (at.top - row).abs() <= size);
        (patch - self.board.holes()).iter().for_each(|cell| self.board.put(cell, element.into()));
    }

    /// Lays 2×2 pieces in pairs, or a single one that has a line of its own.
    fn lay_squares(&mut self, element: Element) -> Option<()> {
        let (grid, is_single) = (*self.board.grid(), element.mechanic().line.is_some());
        let is_corner = |at: Spot| match is_single {
            true => at.left == (grid.cols() as i32 - 2) / 2,
            false => at.left + 3 < at.right,
        };
        for _ in 0..if is_single || self.growth < 1 { 1 } else { 2 } {
            let with_twin = |corner| {
                let square = self.board.square_at(corner);
                let twin = square.iter().map(|cell| mirrored(&grid, cell));
                if is_single { square } else { square | twin.collect() }
            };
            let room = self.free() - grid.around(self.board.cells(element));
            let corners = cells_where(&grid, |at| is_corner(at) && at.top > 1 && at.bottom > 0);
            let places = corners.iter().map(with_twin).filter(|&cells| (cells - room).is_empty());
            let place = pick(&Vec::from_iter(places), self.rng)?;
            place.iter().for_each(|cell| self.board.put(cell, element.into()));
        }
        if is_single {
            fittings::lay(self, element, &[])?;
        }
        Some(())
    }
}
