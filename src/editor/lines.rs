//! Draws and erases the elements that a level writes as lines, by the shape of each line.

use super::Mirror;
use crate::layers::engine::{Board, Cells, Element, Feature, Grid, Layer, Level, Shape};
use crate::layers::format::level;

/// The example of an element's line, which gives a new one its numbers.
pub(super) fn example(element: Element) -> Option<Feature> {
    let text = format!("rules: 2\n{}: {}", element.name(), element.mechanic().line?.example);
    level::read_unchecked(&text).ok()?.board.features().first().cloned()
}

/// Draws an element along a trail of cells, in place of any of its kind that is in the way. To draw
/// the very same again takes it away.
pub(super) fn draw(level: &mut Level, element: Element, trail: &[usize], mirror: Mirror) {
    let (board, mut new) = (&mut level.board, Vec::<Feature>::new());
    let (Some(model), Some(line)) = (example(element), element.mechanic().line) else { return };
    for points in points_of(line.shape, board.grid(), trail) {
        for nth in 0..4 {
            let image = points.iter().map(|&cell| mirror.images(board.grid(), cell)[nth]).collect();
            let feature = Feature { points: image, ..model.clone() };
            if !new.iter().any(|earlier| clash(board, earlier, &feature)) {
                new.push(feature);
            }
        }
    }
    let is_there =
        |feature: &Feature| board.features().iter().any(|old| is_same(board, old, feature));
    let lifts = new.iter().all(is_there);
    remove(board, |board, old| new.iter().any(|feature| clash(board, old, feature)));
    for feature in new.into_iter().filter(|_| !lifts) {
        if element.layer() == Layer::Buried {
            bury(board, board.area_of(&feature));
        }
        board.add_feature(feature);
    }
}

/// Whether a line that is drawn, and not painted, lies on a cell.
pub(super) fn lie_on(board: &Board, cell: usize) -> bool {
    board.features().iter().any(|feature| is_drawn_on(board, feature, cell))
}

/// Takes away every such line.
pub(super) fn erase(board: &mut Board, cell: usize) {
    remove(board, |board, feature| is_drawn_on(board, feature, cell));
}

fn is_drawn_on(board: &Board, feature: &Feature, cell: usize) -> bool {
    !feature.points.is_empty() && board.area_of(feature).contains(cell)
}

fn remove(board: &mut Board, goes: impl Fn(&Board, &Feature) -> bool) {
    for element in board.elements() {
        let own = board.features_of(element).cloned();
        let (gone, kept): (Vec<_>, Vec<_>) = own.partition(|feature| goes(board, feature));
        if !gone.is_empty() {
            board.remove_features(element);
            kept.into_iter().for_each(|feature| board.add_feature(feature));
        }
    }
}

fn shape_of(feature: &Feature) -> Option<Shape> {
    feature.element.mechanic().line.map(|line| line.shape)
}

fn is_same(board: &Board, a: &Feature, b: &Feature) -> bool {
    let has_direction = matches!(shape_of(a), Some(Shape::Jump | Shape::Path));
    a.element == b.element
        && if has_direction { a.points == b.points } else { board.area_of(a) == board.area_of(b) }
}

/// Whether a board cannot have both.
fn clash(board: &Board, a: &Feature, b: &Feature) -> bool {
    a.element == b.element
        && match shape_of(a) {
            Some(Shape::Pair) => is_same(board, a, b),
            Some(Shape::Jump) => a.points.iter().zip(&b.points).any(|(a, b)| a == b),
            _ => board.area_of(a).meets(board.area_of(b)),
        }
}

/// What is buried needs a floor over it.
fn bury(board: &mut Board, cells: Cells) {
    for floor in Element::all().filter(|element| element.layer() == Layer::Floor).take(1) {
        (cells - board.cells(floor) - board.holes())
            .iter()
            .for_each(|it| board.put(it, floor.into()));
    }
}

/// The points of each line that a trail stands for.
fn points_of(shape: Shape, grid: &Grid, trail: &[usize]) -> Vec<Vec<usize>> {
    let (start, end) = (trail[0], trail[trail.len() - 1]);
    match shape {
        Shape::Cell => vec![vec![end]],
        Shape::Rectangle => vec![vec![start, end]],
        Shape::Path if trail.len() > 1 => {
            let turns = trail.windows(3).filter(|it| it[0] + it[2] != 2 * it[1]).map(|it| it[1]);
            vec![[start].into_iter().chain(turns).chain([end]).collect()]
        }
        Shape::Jump if start != end => vec![vec![start, end]],
        Shape::Pair if start != end => edges(grid, start, end),
        _ => Vec::new(),
    }
}

/// A rectangle that is two cells thick stands for the seam along its middle, and any other for its
/// border.
fn edges(grid: &Grid, start: usize, end: usize) -> Vec<Vec<usize>> {
    let (area, (from, to)) = (grid.rectangle(start, end), (grid.place(start), grid.place(end)));
    let seam = match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
        (1, _) => Some(grid.cols()),
        (_, 1) => Some(1),
        _ => None,
    };
    let pairs = grid.all().iter().flat_map(|cell| [[cell, cell + 1], [cell, cell + grid.cols()]]);
    let is_edge = |&[a, b]: &[usize; 2]| {
        let are_neighbours = b < grid.area() && grid.distance(a, b) == 1;
        are_neighbours
            && match seam {
                Some(step) => b - a == step && area.contains(a) && area.contains(b),
                None => area.contains(a) != area.contains(b),
            }
    };
    pairs.filter(is_edge).map(Vec::from).collect()
}
