//! What one wave takes off the board.

use super::{Blast, Board, Cells, Tile, groups, matches::Runs};

const POINTS_PER_TILE: u64 = 10;

/// What sets a wave off, besides the runs on the board.
#[derive(Clone, Copy)]
pub(super) enum Trigger {
    Cascade,
    /// A tile has moved from the first cell to the second; specials combine.
    Swap(usize, usize),
    /// Two tiles have changed places; specials do not combine.
    Switch(usize, usize),
    /// These cells are hit directly.
    Strike(Cells),
}

/// Everything that one wave clears, hits and makes, before anything falls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clearing {
    /// The wave's number in its turn, from 1.
    pub wave: u32,
    /// The cells whose tiles are cleared. Ice under them loses a layer.
    pub cleared: Cells,
    /// The locks, crates and moss that take a hit.
    pub hit: Cells,
    /// The acorns that leave.
    pub acorns: Cells,
    /// The specials that appear once the clearing is done.
    pub created: Vec<(usize, Tile)>,
    /// The specials that go off, in the order in which they reach each other.
    pub blasts: Vec<Blast>,
}

impl Clearing {
    /// What the wave scores.
    #[inline]
    pub fn points(&self) -> u64 {
        self.cleared.len() as u64 * POINTS_PER_TILE * u64::from(self.wave)
    }

    /// Every cell that the wave changes.
    pub fn cells(&self) -> Cells {
        self.cleared | self.hit | self.acorns
    }

    /// The next wave on `board`, or `None` if the board is quiet.
    pub(super) fn find(
        board: &Board,
        trigger: Trigger,
        wave: u32,
        makes_specials: bool,
    ) -> Option<Self> {
        let runs = Runs::find(board);
        let matched = runs.cells();
        let acorns = board.ready_acorns();
        let (mut struck, mut swapped, mut blasts) = (matched, Cells::NONE, Vec::new());
        match trigger {
            Trigger::Cascade => {}
            Trigger::Strike(cells) => struck |= cells,
            Trigger::Switch(a, b) => swapped = Cells::one(a) | Cells::one(b),
            Trigger::Swap(from, to) => {
                swapped = Cells::one(from) | Cells::one(to);
                blasts = Blast::of_swap(board, from, to);
            }
        }
        if (struck | acorns).is_empty() && blasts.is_empty() {
            return None;
        }

        // A pair's own blasts give way to what the pair does.
        let spent = if blasts.is_empty() { Cells::NONE } else { swapped };
        struck = blasts.iter().fold(struck | spent, |struck, blast| struck | blast.area);
        let mut armed = (board.specials() & board.open()) - spent;
        while let Some(cell) = (armed & struck).first() {
            armed.set(cell, false);
            if let Some(special) = board.tile(cell).special() {
                let blast = Blast::single(board, special, cell);
                struck |= blast.area;
                blasts.push(blast);
            }
        }

        let breakable = board.crates() | board.moss();
        let mut hit = struck & (breakable | board.locks());
        if !breakable.is_empty() {
            hit |= board.grid().around(matched & board.open()) & breakable;
        }
        let created =
            if makes_specials { groups::new_specials(board, &runs, swapped) } else { Vec::new() };
        let cleared = (struck & board.open()) - board.acorns();
        Some(Self { wave, cleared, hit, acorns, created, blasts })
    }
}

impl Board {
    /// Carries out a clearing, and leaves the gaps open.
    pub fn clear(&mut self, clearing: &Clearing) {
        self.tiles.remove(clearing.cleared | clearing.acorns);
        for cell in clearing.cleared & self.iced() {
            self.set_ice(cell, self.ice(cell) - 1);
        }
        for cell in clearing.hit {
            self.set_terrain(cell, self.terrain(cell).after_hit());
        }
        for &(cell, tile) in &clearing.created {
            self.set_tile(cell, tile);
        }
    }
}
