//! Lays the elements that a level writes as lines, each by the shape of its line.

use super::drafting::Drawing;
use super::pick;
use super::shapes::{self, Spot, cells_where, mirrored};
use crate::layers::engine::{Cells, Element, Feature, Grid, Layer, Part, Piece, Shape};

/// The points of each of an element's lines.
type Lines = Vec<Vec<usize>>;

/// Lays `element`, which is one of `all` the level's elements. `None` if it did not fit.
pub(super) fn lay(drawing: &mut Drawing, element: Element, all: &[Element]) -> Option<()> {
    let line = element.mechanic().line?;
    let lines = match line.shape {
        Shape::Tokens => vec![Vec::new()],
        Shape::Cell => entries(drawing)?,
        Shape::Pair => fences(drawing),
        Shape::Jump => jumps(drawing),
        Shape::Path => tracks(drawing)?,
        Shape::Rectangle if element.layer() == Layer::Buried => graves(drawing)?,
        Shape::Rectangle => screens(drawing),
    };
    let mut model = Feature::new(element, Vec::new());
    for part in line.parts {
        match *part {
            Part::Count => model.count = (25 + 5 * drawing.growth) as u16,
            Part::Kind => model.kind = 1 + drawing.rng.below(drawing.kinds.into()) as u8,
            Part::Makes(can_make) => model.makes = Some(product(drawing, can_make, all)?),
            Part::Every => (model.every, model.wait) = (3, 3),
            Part::Word(_) => {}
        }
    }
    (!lines.is_empty()).then_some(())?;
    for points in lines {
        drawing.board.add_feature(Feature { points, ..model.clone() });
    }
    Some(())
}

/// What a feature makes: one of the level's own obstacles, or else a special, or else any other.
fn product(drawing: &mut Drawing, can_make: fn(Piece) -> bool, all: &[Element]) -> Option<Piece> {
    let rule_set = drawing.board.rule_set();
    let is_mild =
        |it: &Element| it.is_special() || matches!(it.layer(), Layer::Cover | Layer::Floor);
    let others: Vec<_> = Element::all().filter(|it| it.is_in(rule_set)).filter(is_mild).collect();
    let makeable = |elements: &[Element]| -> Vec<Piece> {
        let pieces = elements.iter().map(|&element| drawing.piece(element, 0, 1));
        pieces.filter(|&piece| can_make(piece)).collect()
    };
    let (own, others) = (makeable(all), makeable(&others));
    own.first().copied().or_else(|| pick(&others, drawing.rng))
}

fn with_mirrored(grid: &Grid, mut lines: Lines) -> Lines {
    let image = |points: &Vec<usize>| points.iter().map(|&cell| mirrored(grid, cell)).collect();
    let images: Lines = lines.iter().map(image).collect();
    let cells = |points: &[usize]| points.iter().copied().collect::<Cells>();
    for image in images {
        if lines.iter().all(|points| cells(points) != cells(&image)) {
            lines.push(image);
        }
    }
    lines
}

/// The highest and the lowest cell of a column.
fn ends(drawing: &Drawing, col: usize) -> Option<(usize, usize)> {
    let cells = drawing.board.grid().column(col) - drawing.board.holes();
    cells.first().zip(cells.last())
}

fn entries(drawing: &mut Drawing) -> Option<Lines> {
    let grid = *drawing.board.grid();
    let col = 1 + drawing.rng.below((grid.cols() - 1) / 2);
    Some(with_mirrored(&grid, vec![vec![ends(drawing, col)?.0]]))
}

/// Lanes, shelves, or a cup.
fn fences(drawing: &mut Drawing) -> Lines {
    let grid = *drawing.board.grid();
    let (row, design) = (2 + drawing.rng.below(grid.rows() / 2) as i32, drawing.rng.below(3));
    let has_wall_at_right = |at: Spot| match design {
        0 => at.left == at.reach - 2 + at.reach % 2 && at.end > 1,
        1 => false,
        _ => at.across == 2 && at.left < at.right && (row - 1..=row).contains(&at.top),
    };
    let has_wall_below = |at: Spot| match design {
        0 => false,
        1 => (1..3).contains(&at.left) && at.top == row || at.across == 0 && at.top == row - 2,
        _ => at.across < 2 && at.top == row,
    };
    let beside = cells_where(&grid, has_wall_at_right).iter().map(|cell| vec![cell, cell + 1]);
    let below =
        cells_where(&grid, has_wall_below).iter().map(|cell| vec![cell, cell + grid.cols()]);
    let large = drawing.board.elements().filter(|element| element.mechanic().is_large);
    let room =
        large.fold(grid.all() - drawing.board.holes(), |room, it| room - drawing.board.cells(it));
    let mut walls = with_mirrored(&grid, beside.chain(below).collect());
    walls.retain(|pair| pair.iter().all(|&cell| cell < grid.area() && room.contains(cell)));
    walls
}

/// Of two boards, the left feeds the right. On one, the outer columns feed the inner.
fn jumps(drawing: &Drawing) -> Lines {
    let (grid, holes) = (drawing.board.grid(), drawing.board.holes());
    let jump = |from, to| Some(vec![ends(drawing, from)?.1, ends(drawing, to)?.0]);
    let half = grid.cols() / 2;
    if !holes.is_empty() && holes == cells_where(grid, shapes::TWINS) {
        return (0..half).filter_map(|col| jump(col, half + 1 + col)).collect();
    }
    with_mirrored(grid, (0..half / 2).filter_map(|col| jump(col, half - 1 - col)).collect())
}

/// A row, two columns or a ring, where nothing is in the way.
fn tracks(drawing: &mut Drawing) -> Option<Lines> {
    let (board, grid) = (&drawing.board, *drawing.board.grid());
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut designs: Vec<Lines> = Vec::new();
    for row in 1..rows - 1 {
        let cells = grid.rectangle(row * cols, (row + 1) * cols - 1) - board.holes();
        designs.extend(cells.first().zip(cells.last()).map(|(from, to)| vec![vec![from, to]]));
    }
    for inset in 1..rows.min(cols).div_ceil(2) - 1 {
        let (first, last) = (inset * cols + inset, (rows - 1 - inset) * cols + inset);
        designs.push(with_mirrored(&grid, vec![vec![last, first]]));
        let ring = [first, mirrored(&grid, first), mirrored(&grid, last), last, first];
        designs.push(vec![ring.to_vec()]);
    }
    let room = board.open() & board.occupied();
    let is_clear = |points: &Vec<usize>| {
        points.windows(2).all(|leg| (grid.rectangle(leg[0], leg[1]) - room).is_empty())
    };
    designs.retain(|lines| lines.iter().all(is_clear));
    pick(&designs, drawing.rng)
}

/// Pairs of small rectangles, under a floor that reaches a little beyond them.
fn graves(drawing: &mut Drawing) -> Option<Lines> {
    let (grid, holes) = (*drawing.board.grid(), drawing.board.holes());
    let (mut lines, mut taken) = (Lines::new(), Cells::NONE);
    for _ in 0..(2 + drawing.growth).min(2) {
        let height = 1 + drawing.rng.below(2);
        let fits = |at: Spot| at.left + 2 < at.right && at.top > 1 && at.bottom >= height as i32;
        let corners =
            cells_where(&grid, fits).iter().map(|at| vec![at, at + height * grid.cols() + 1]);
        let areas = |lines: &Lines| {
            lines.iter().fold(Cells::NONE, |cells, ends| cells | grid.rectangle(ends[0], ends[1]))
        };
        let pairs = corners.map(|corners| with_mirrored(&grid, vec![corners]));
        let pair =
            pick(&Vec::from_iter(pairs.filter(|it| !areas(it).meets(holes | taken))), drawing.rng)?;
        taken |= areas(&pair);
        lines.extend(pair);
    }
    let floor = Element::all().find(|element| element.layer() == Layer::Floor)?;
    for cell in (taken | grid.around(taken)) - holes {
        let piece = drawing.piece(floor, cell, 1 + i32::from(taken.contains(cell)));
        drawing.board.put(cell, piece);
    }
    Some(lines)
}

/// The bottom of the board, or its two lower corners.
fn screens(drawing: &mut Drawing) -> Lines {
    let grid = *drawing.board.grid();
    let (first, last) = ((grid.rows() - grid.rows() / 3) * grid.cols(), grid.area() - 1);
    match drawing.rng.below(2) {
        0 => vec![vec![first, last]],
        _ => with_mirrored(
            &grid,
            vec![vec![first - grid.cols(), last + grid.cols() / 3 - grid.cols()]],
        ),
    }
}
