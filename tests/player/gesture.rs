//! Telling a tap from a drag, wherever the board lies.

use tilefall::internals::engine::{Direction, Grid};
use tilefall::internals::ui::{Drag, Gesture, Projection, Release};

/// Cells of `size` pixels, 4 apart, the first centred on (100, 100).
fn upright(size: f64) -> Projection {
    let step = size + 4.0;
    Projection { origin: (100.0, 100.0), across: (step, 0.0), down: (0.0, step), cell_pixels: size }
}

fn grid() -> Grid {
    Grid::new(6, 9).unwrap()
}

/// Presses the first cell, moves by each offset, and lets go at the last.
fn gesture(projection: Projection, path: &[(f64, f64)]) -> Release {
    let mut gesture = Gesture::press(&grid(), projection, (100.0, 100.0)).unwrap();
    let points: Vec<_> = path.iter().map(|(x, y)| (100.0 + x, 100.0 + y)).collect();
    for &point in &points {
        gesture.drag(point);
    }
    gesture.release(*points.last().unwrap())
}

#[test]
fn a_drag_begins_past_20_pixels_or_half_a_cell() {
    for (size, threshold) in [(56.0, 20.0), (24.0, 12.0)] {
        assert_eq!(gesture(upright(size), &[(threshold - 0.5, 0.0)]), Release::Tap);
        let swipe = gesture(upright(size), &[(threshold + 0.5, 0.0)]);
        assert_eq!(swipe, Release::Swipe(Direction::Right));
    }
}

#[test]
fn the_dominant_axis_at_the_release_decides() {
    for (end, direction) in [
        ((30.0, -29.0), Direction::Right),
        ((29.0, -30.0), Direction::Up),
        ((-500.0, 90.0), Direction::Left),
        ((0.0, 21.0), Direction::Down),
    ] {
        assert_eq!(gesture(upright(56.0), &[(40.0, 0.0), end]), Release::Swipe(direction));
    }
}

#[test]
fn a_short_drag_follows_and_dragging_back_is_no_tap() {
    let mut held = Gesture::press(&grid(), upright(56.0), (100.0, 100.0)).unwrap();
    assert_eq!(held.drag((103.0, 85.0)), Drag::Follow((0.0, -0.25)));
    assert_eq!(gesture(upright(56.0), &[(40.0, 0.0), (2.0, 0.0)]), Release::CalledOff);
}

#[test]
fn a_gap_belongs_to_the_nearer_cell_and_the_outside_to_none() {
    let cell = |point| upright(56.0).cell_at(&grid(), point);
    let inside = [(129.0, 100.0), (131.0, 100.0), (100.0, 131.0), (609.0, 429.0)];
    assert_eq!(inside.map(cell), [0, 1, 9, 53].map(Some));
    let outside = [(69.0, 100.0), (100.0, 69.0), (611.0, 100.0), (100.0, 431.0), (f64::NAN, 0.0)];
    assert_eq!(outside.map(cell), [None; 5]);
    assert_eq!(
        Projection { across: (0.0, 0.0), ..upright(0.0) }.cell_at(&grid(), (5.0, 5.0)),
        None
    );
}

#[test]
fn directions_are_those_of_the_board_when_it_is_mirrored_or_turned() {
    let mirrored = Projection { across: (-60.0, 0.0), ..upright(56.0) };
    let turned = Projection { across: (0.0, 60.0), down: (-60.0, 0.0), ..upright(56.0) };
    assert_eq!(gesture(mirrored, &[(-30.0, 0.0)]), Release::Swipe(Direction::Right));
    assert_eq!(gesture(turned, &[(-30.0, 0.0)]), Release::Swipe(Direction::Down));
    assert_eq!(turned.cell_at(&grid(), (40.0, 220.0)), Some(11));
}
