//! Large changes, shown a batch at a time.

use tilefall::internals::engine::{Cells, Grid};
use tilefall::internals::ui::{Motion, Sweep};

const FAST_MS: f64 = 2.0;
const SLOW_MS: f64 = 30.0;

/// Runs a sweep in which each batch takes `work_ms`. Returns the batches, each with the cells that
/// are animated, and the most tiles that were in motion at once.
fn run(grid: &Grid, mut sweep: Sweep, work_ms: f64) -> (Vec<(Cells, Cells)>, usize) {
    let (mut batches, mut moving, mut most) = (Vec::new(), Cells::NONE, 0);
    loop {
        let batch = sweep.next_batch(grid);
        batches.push((batch, sweep.animated(batch)));
        moving |= sweep.animated(batch);
        most = most.max(moving.len());
        let Some(pause) = sweep.pause(work_ms) else { return (batches, most) };
        moving = moving - sweep.arrived_after(pause);
    }
}

#[test]
fn every_cell_is_shown_once_and_no_column_is_split() {
    for (rows, cols, stride) in [(12, 12, 1), (12, 12, 5), (9, 6, 2), (6, 9, 1), (8, 8, 7)] {
        let grid = Grid::new(rows, cols).unwrap();
        let cells: Cells = grid.all().iter().step_by(stride).collect();
        let (batches, _) = run(&grid, Sweep::new(cells, Motion::Travel, 250, false), FAST_MS);
        let columns = |batch: Cells| batch.iter().map(|cell| cell % cols).collect::<Cells>();
        let mut seen = Cells::NONE;
        for (batch, animated) in batches {
            assert!(!batch.is_empty() && !columns(batch).meets(columns(seen)));
            assert_eq!(animated, batch);
            seen |= batch;
        }
        assert_eq!(seen, cells);
    }
}

#[test]
fn a_small_change_is_one_full_batch_on_any_device() {
    let (grid, cells) = (Grid::default(), (0..24).collect());
    let sweep = Sweep::new(cells, Motion::InPlace, 250, true);
    assert_eq!(sweep.motion_ms(), 250);
    assert_eq!(run(&grid, sweep, SLOW_MS).0, [(cells, cells)]);
}

#[test]
fn a_slow_device_drops_every_tile_but_one_column_at_a_time() {
    let grid = Grid::new(12, 12).unwrap();
    let (batches, most) = run(&grid, Sweep::new(grid.all(), Motion::Travel, 250, true), SLOW_MS);
    assert!(batches.iter().all(|(batch, animated)| batch == animated));
    assert_eq!((batches.len(), most), (12, 12));
}

#[test]
fn pops_are_thinned_only_once_the_device_has_been_found_slow() {
    let grid = Grid::new(12, 12).unwrap();
    let popped = |work_ms| {
        let (batches, _) = run(&grid, Sweep::new(grid.all(), Motion::InPlace, 110, false), work_ms);
        batches.iter().map(|batch| batch.1.len()).collect::<Vec<_>>()
    };
    assert_eq!(popped(FAST_MS), [12; 12]);
    assert_eq!(popped(SLOW_MS), [12, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]);
}
