//! Dealing and shuffling: laying tiles so that no match appears.

use super::refill::quiet_kind;
use crate::layers::engine::{Board, Cells, Rng, Tile};

const SHUFFLE_TRIES: usize = 10;
/// The rarest legal swap that dealing can give turns up once in about 43 deals, so this many in
/// a row miss it less than once in ten billion times.
const DEAL_TRIES: usize = 1000;
/// How often one deal may take tiles back before it gives up.
const REPAIRS: usize = 400;

impl Board {
    /// Gives each tile in `cells` a new kind that completes no match. Marks stay on their
    /// jewels. On failure it names the cell that no kind would fit.
    pub(crate) fn deal(&mut self, cells: Cells, kinds: u8, rng: &mut Rng) -> Result<(), usize> {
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
            self.set_kind(cell, kind.ok_or(cell)?);
            waiting.flip(cell);
        }
        Ok(())
    }

    fn take_back(&mut self, cells: Cells) {
        for cell in cells & self.jewels() {
            self.set_kind(cell, 0);
        }
    }

    /// Deals `cells` until there is a legal move, and tells whether that came about.
    pub(crate) fn deal_playable(
        &mut self,
        cells: Cells,
        kinds: u8,
        rng: &mut Rng,
    ) -> Result<bool, usize> {
        for _ in 0..if cells.is_empty() { 1 } else { DEAL_TRIES } {
            self.deal(cells, kinds, rng)?;
            if self.has_move() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Ends an endless cascade by dealing the plain tiles anew.
    pub(crate) fn deal_without_matches(&mut self, kinds: u8, rng: &mut Rng) {
        let coloured = self.jewels();
        if self.deal(self.loose_plain_tiles(), kinds, rng).is_err() || !self.matched().is_empty() {
            // Marked or covered jewels force a match. With every kind open, only the tile to the
            // left and the one above can rule out their own, so three kinds always suffice.
            let dealt = self.deal(coloured, kinds, rng);
            debug_assert!(dealt.is_ok());
        }
    }

    /// The board rearranged to have no match and a legal move, if any deal can do that.
    /// Loose obstacles stay where they are, so that a shuffle never undoes a player's work.
    pub(crate) fn shuffled(&self, kinds: u8, rng: &mut Rng) -> Option<Self> {
        if let Some(board) = (0..SHUFFLE_TRIES).find_map(|_| self.try_shuffle(rng)) {
            return Some(board);
        }
        let mut board = self.clone();
        (board.deal_playable(self.loose_plain_tiles(), kinds, rng) == Ok(true)).then_some(board)
    }

    fn try_shuffle(&self, rng: &mut Rng) -> Option<Self> {
        let cells = self.clearable();
        let mut board = self.clone();
        let mut bag = Vec::new();
        for cell in cells {
            bag.push(self.tile(cell));
            board.set_tile(cell, Tile::EMPTY);
        }
        rng.shuffle(&mut bag);
        for cell in cells {
            let fitting = bag.iter().position(|&tile| !board.would_match(cell, tile))?;
            board.set_tile(cell, bag.remove(fitting));
        }
        board.has_move().then_some(board)
    }
}

#[cfg(test)]
mod tests {
    use crate::layers::engine::{Board, Element, Grid, Rng, Tile};

    /// No seed is known that leaves such a run after wave 50, so no whole game can test this.
    #[test]
    fn a_run_of_specials_is_dealt_away_too() {
        let mut board = Board::filled(Grid::default(), Tile::plain(1));
        (0..3).for_each(|cell| board.put(cell, Element::JewelBomb.into()));
        let specials = board.specials();
        board.deal_without_matches(3, &mut Rng::new(1, 1));
        assert!(board.matched().is_empty());
        assert!(board.tiles().iter().all(|tile| (1..=3).contains(&tile.kind())));
        assert_eq!(board.specials(), specials);
    }
}
