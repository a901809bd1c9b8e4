//! The specials that groups of runs make, and where.

use super::{Board, Cells, Special, Tile, matches::Runs};

/// The specials that `runs` make. `swapped` holds the cells that the player just moved.
#[inline]
pub(super) fn new_specials(board: &Board, runs: &Runs, swapped: Cells) -> Vec<(usize, Tile)> {
    let at_least = |length| runs.across.at_least(length) | runs.down.at_least(length);
    let crossings = runs.across.cells() & runs.down.cells();
    let mut seeds = at_least(4) | crossings;
    let mut made = Vec::new();
    while let Some(seed) = seeds.first() {
        let group = group_of(runs, seed);
        seeds = seeds - group;
        let special = if group.meets(at_least(5)) {
            Special::Rainbow
        } else if group.meets(crossings) {
            Special::Star
        } else {
            Special::Bomb
        };
        let wanted = (group & swapped)
            .first()
            .or((group & crossings).first())
            .or_else(|| group.iter().nth((group.len() - 1) / 2))
            .unwrap_or(seed);
        let unlocked = (group & board.open()).iter();
        if let Some(cell) = unlocked.min_by_key(|&cell| board.grid().distance(cell, wanted)) {
            made.push((cell, board.tile(cell).upgraded(special)));
        }
    }
    made
}

/// The runs that share tiles with the one through `seed`. Runs that merely touch stay apart.
fn group_of(runs: &Runs, seed: usize) -> Cells {
    let mut group = Cells::one(seed);
    loop {
        let before = group;
        for lines in [runs.across, runs.down] {
            let links = lines.links();
            group |= (group & links) << lines.stride | ((group >> lines.stride) & links);
        }
        if group == before {
            return group;
        }
    }
}
