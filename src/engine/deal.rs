//! Dealing and shuffling: laying tiles so that no run appears.

use super::{Board, Cells, Rng, Tile, refill::quiet_kind};

const SHUFFLE_TRIES: usize = 10;
/// The rarest legal swap that dealing can give turns up once in about 43 deals, so this many in
/// a row miss it less than once in ten billion times.
const DEAL_TRIES: usize = 1000;
/// How often one deal may take tiles back before it gives up.
const REPAIRS: usize = 400;

impl Board {
    /// Gives each tile in `cells` a new kind that completes no run. Bombs and stars stay what
    /// they are. On failure it names the cell that no kind would fit.
    pub(super) fn deal(&mut self, cells: Cells, kinds: u8, rng: &mut Rng) -> Result<(), usize> {
        self.take_back(cells);
        let (mut waiting, mut repairs) = (cells, 0);
        while let Some(cell) = waiting.first() {
            let mut kind = quiet_kind(self, cell, kinds, rng);
            if kind.is_none() && repairs < REPAIRS {
                repairs += 1;
                let grid = self.grid();
                let near = |down, across| grid.rows_near(cell, down) & grid.cols_near(cell, across);
                let in_the_way = (near(0, 2) | near(2, 0)) & cells;
                self.take_back(in_the_way);
                waiting |= in_the_way;
                kind = quiet_kind(self, cell, kinds, rng);
            }
            self.set_tile(cell, self.tile(cell).with_kind(kind.ok_or(cell)?));
            waiting.set(cell, false);
        }
        Ok(())
    }

    fn take_back(&mut self, cells: Cells) {
        for cell in cells & self.tiles.kinds().any() {
            self.set_tile(cell, self.tile(cell).with_kind(0));
        }
    }

    /// Deals `cells` until there is a legal swap, and tells whether that came about.
    pub(super) fn deal_playable(
        &mut self,
        cells: Cells,
        kinds: u8,
        rng: &mut Rng,
    ) -> Result<bool, usize> {
        for _ in 0..if cells.is_empty() { 1 } else { DEAL_TRIES } {
            self.deal(cells, kinds, rng)?;
            if !self.legal_swaps().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Ends an endless cascade by dealing the plain tiles anew.
    pub(super) fn deal_without_runs(&mut self, kinds: u8, rng: &mut Rng) {
        let coloured = self.tiles.kinds().any();
        if self.deal(self.loose_plain_tiles(), kinds, rng).is_err() || !self.matched().is_empty() {
            // Specials or locked tiles force a run. With every kind open, only the two tiles to
            // the left and the two above can rule one out, so three kinds always suffice.
            let dealt = self.deal(coloured, kinds, rng);
            debug_assert!(dealt.is_ok());
        }
    }

    /// The board rearranged to have no run and a legal swap, if any deal can do that.
    /// Acorns stay where they are, so that a shuffle never undoes a player's work.
    pub(super) fn shuffled(&self, kinds: u8, rng: &mut Rng) -> Option<Self> {
        if let Some(board) = (0..SHUFFLE_TRIES).find_map(|_| self.try_shuffle(rng)) {
            return Some(board);
        }
        let mut board = self.clone();
        (board.deal_playable(self.loose_plain_tiles(), kinds, rng) == Ok(true)).then_some(board)
    }

    fn try_shuffle(&self, rng: &mut Rng) -> Option<Self> {
        let cells = self.open() - self.acorns();
        let mut board = self.clone();
        let mut bag = Vec::new();
        for cell in cells {
            bag.push(self.tile(cell));
            board.set_tile(cell, Tile::EMPTY);
        }
        rng.shuffle(&mut bag);
        for cell in cells {
            let fitting = bag.iter().position(|&tile| !board.would_run(cell, tile))?;
            board.set_tile(cell, bag.remove(fitting));
        }
        (!board.legal_swaps().is_empty()).then_some(board)
    }

    pub(super) fn loose_plain_tiles(&self) -> Cells {
        (self.tiles.kinds().any() & self.open()) - self.specials()
    }
}

#[cfg(test)]
mod tests {
    use crate::layers::engine::{Board, Grid, Rng, Special, Tile};

    /// No seed is known that leaves such a run after wave 50, so no whole game can test this.
    #[test]
    fn a_run_of_specials_is_dealt_away_too() {
        let mut board = Board::filled(Grid::default(), Tile::plain(1));
        (0..3).for_each(|cell| board.set_tile(cell, Tile::plain(1).upgraded(Special::Bomb)));
        let specials = board.specials();
        board.deal_without_runs(3, &mut Rng::new(1, 1));
        assert!(board.matched().is_empty());
        assert!(board.tiles().iter().all(|tile| (1..=3).contains(&tile.kind())));
        assert_eq!(board.specials(), specials);
    }
}
