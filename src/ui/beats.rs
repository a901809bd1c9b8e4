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
/// The most cells that one beat hits. A slow phone draws that many within a frame or two.
const MOST_HITS: u32 = 10;
/// A blast's own rockets or flash take as long to draw as this many hits.
const HITS_TO_A_BLAST: u32 = 3;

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
    let mut starts = Vec::new();
    for blast in &wave.blasts {
        let is_flight = matches!(blast.shape, BlastShape::Flight(_));
        let origin = if is_flight { blast.source } else { blast.cell };
        let start = hit_at[origin].unwrap_or(0).min(LATEST_MS);
        for cell in blast.area {
            let arrival = start + travel(grid, blast, cell);
            hit_at[cell] = Some(hit_at[cell].map_or(arrival, |at: u32| at.min(arrival)));
        }
        starts.push(start);
    }
    let mut hit_at = Vec::from_iter(hit_at.into_iter().map(Option::unwrap_or_default));
    thin_out(wave.cells(), &mut hit_at, &mut starts);
    // A 2×2 piece is one drawing, so all of it changes with its first hit.
    for change in wave.changes.iter().filter(|change| change.element.mechanic().is_large) {
        let first = change.cells.iter().map(|cell| hit_at[cell]).min().unwrap_or(0);
        change.cells.iter().for_each(|cell| hit_at[cell] = first);
    }
    (hit_at, starts)
}

/// Puts off what does not fit in its beat, and all that follows by as much, so that nothing is hit
/// before the rocket or the flyer has reached it.
fn thin_out(hit: Cells, hit_at: &mut [u32], starts: &mut [u32]) {
    let hits = hit_at.iter_mut().enumerate().filter(|it| hit.contains(it.0)).map(|it| (it.1, 1));
    let mut waiting = Vec::from_iter(starts.iter_mut().map(|at| (at, HITS_TO_A_BLAST)).chain(hits));
    let (mut now, mut load, mut lag) = (0, 0, 0);
    while let Some(next) = (0..waiting.len()).min_by_key(|&nth| *waiting[nth].0) {
        let (at, weight) = waiting.remove(next);
        if *at + lag > now {
            (now, load) = (*at + lag, 0);
        } else if load + weight > MOST_HITS {
            (now, load, lag) = (now + TICK_MS, 0, lag + TICK_MS);
        }
        (*at, load) = (now, load + weight);
    }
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
