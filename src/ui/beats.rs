//! When each part of a wave is seen. The engine clears a wave at once, but on the screen a rocket
//! takes time to cross the board, and a flyer to reach its target.

use crate::layers::engine::{Blast, BlastShape, Board, Cells, Change, Clearing, Grid};

/// How long a rocket takes to cross one cell. All other times are multiples of it.
pub const TICK_MS: u32 = 32;
/// How long a flyer is in the air.
pub const FLIGHT_MS: u32 = 16 * TICK_MS;
/// How long a rainbow's rays take to reach their jewels.
const RAY_MS: u32 = 8 * TICK_MS;
/// No blast waits longer than this for the one that sets it off, so that a long chain stays quick.
const LATEST_MS: u32 = 28 * TICK_MS;
/// The most cells that one beat hits, and the most specials that go off in it. A slow phone draws
/// that many within a frame or two.
const MOST_HITS: usize = 10;
const MOST_SPECIALS: usize = 2;

/// The parts of a wave in their order, each with its time in milliseconds. `board` is the one that
/// the wave clears. Together they hold all of the wave, each thing once.
pub fn split(board: &Board, wave: &Clearing) -> Vec<(u32, Clearing)> {
    let (hit_at, starts) = schedule(board, wave);
    let last = hit_at.iter().chain(&starts).fold(0, |last, &at| last.max(at));
    let part_at = |now: u32| {
        let cells: Cells = (0..hit_at.len()).filter(|&cell| hit_at[cell] == now).collect();
        let changes = wave.changes.iter().map(|&it| Change { cells: it.cells & cells, ..it });
        let blasts = wave.blasts.iter().zip(&starts).filter(|&(_, &start)| start == now);
        Clearing {
            wave: wave.wave,
            cleared: wave.cleared & cells,
            changes: changes.filter(|change| !change.cells.is_empty()).collect(),
            created: wave.created.iter().copied().filter(|made| cells.contains(made.0)).collect(),
            blasts: blasts.map(|(&blast, _)| blast).collect(),
            echo: None,
        }
    };
    let has_any = |part: &Clearing| {
        !(part.cleared.is_empty() && part.changes.is_empty() && part.blasts.is_empty())
    };
    let times = (0..=last).step_by(TICK_MS as usize);
    times.map(|now| (now, part_at(now))).filter(|(_, part)| has_any(part)).collect()
}

/// When each cell is hit, and when each blast starts.
fn schedule(board: &Board, wave: &Clearing) -> (Vec<u32>, Vec<u32>) {
    let grid = board.grid();
    let mut hit_at = vec![None; grid.area()];
    board.matched().iter().for_each(|cell| hit_at[cell] = Some(0));
    let (mut starts, mut firings, mut fired_at) = (Vec::new(), Vec::new(), vec![None; grid.area()]);
    for blast in &wave.blasts {
        let is_flight = matches!(blast.shape, BlastShape::Flight(_));
        let origin = if is_flight { blast.source } else { blast.cell };
        let due = hit_at[origin].unwrap_or(0).min(LATEST_MS);
        // All the blasts of one special start together, and it stays on the board until then.
        let start =
            *fired_at[origin].get_or_insert_with(|| take_beat(due, &mut firings, MOST_SPECIALS));
        let start = start.max(due);
        hit_at[origin] = hit_at[origin].map(|at| at.max(start));
        for cell in blast.area {
            let arrival = start + travel(grid, blast, cell);
            hit_at[cell] = Some(hit_at[cell].map_or(arrival, |at: u32| at.min(arrival)));
        }
        starts.push(start);
    }
    let mut hit_at = Vec::from_iter(hit_at.into_iter().map(Option::unwrap_or_default));
    thin_out(wave.cells(), &mut hit_at);
    // A 2×2 piece is one drawing, so all of it changes with its first hit.
    for change in wave.changes.iter().filter(|change| change.element.mechanic().is_large) {
        let first = change.cells.iter().map(|cell| hit_at[cell]).min().unwrap_or(0);
        change.cells.iter().for_each(|cell| hit_at[cell] = first);
    }
    (hit_at, starts)
}

/// Puts off the hits that do not fit in their beat, and keeps their order.
fn thin_out(mut waiting: Cells, hit_at: &mut [u32]) {
    let mut taken = Vec::new();
    while let Some(cell) = waiting.iter().min_by_key(|&cell| hit_at[cell]) {
        hit_at[cell] = take_beat(hit_at[cell], &mut taken, MOST_HITS);
        waiting = waiting - Cells::one(cell);
    }
}

/// Takes the first beat from `due` on that has been `taken` fewer than `most` times.
fn take_beat(due: u32, taken: &mut Vec<u32>, most: usize) -> u32 {
    let mut beat = due;
    while taken.iter().filter(|&&at| at == beat).count() >= most {
        beat += TICK_MS;
    }
    taken.push(beat);
    beat
}

/// How long a blast takes to reach one of its cells.
fn travel(grid: &Grid, blast: &Blast, cell: usize) -> u32 {
    let ((row, col), (from_row, from_col)) = (grid.place(cell), grid.place(blast.cell));
    let steps = row.abs_diff(from_row).max(col.abs_diff(from_col)) as u32;
    match blast.shape {
        BlastShape::Flight(_) => FLIGHT_MS,
        BlastShape::Neighbours => 0,
        BlastShape::Kind(_) => RAY_MS,
        _ => steps * TICK_MS,
    }
}
