//! Groups of matches, and the specials that they leave.

use super::matches::Matches;
use crate::layers::engine::{Board, Mask, Tile};

/// What a group of matches has in it, which decides the special that it leaves.
pub(crate) struct Group {
    /// The length of its longest row, up to 5; 0 if it has none of three.
    pub across: usize,
    /// The same for its columns.
    pub down: usize,
}

impl<const WORDS: usize> Matches<WORDS> {
    /// Lists the specials that the groups leave. `swapped` holds the cells that the player moved.
    #[inline]
    pub(super) fn make_specials(
        &self,
        board: &Board,
        swapped: Mask<WORDS>,
        made: &mut Vec<(usize, Tile)>,
    ) {
        let crossings = self.across.cells() & self.down.cells();
        let mut seeds = self.across.at_least(4) | self.down.at_least(4) | crossings | self.squares;
        while let Some(seed) = seeds.first() {
            let group = self.group_of(seed);
            seeds = seeds - group;
            let [across, down] = [self.across, self.down].map(|lines| {
                (3..=5).rev().find(|&length| group.meets(lines.at_least(length))).unwrap_or(0)
            });
            let special = (board.rule_set().book().special_for)(Group { across, down });
            let wanted = (group & swapped)
                .first()
                .or_else(|| (group & crossings).first())
                .or_else(|| group.iter().nth((group.len() - 1) / 2))
                .unwrap_or(seed);
            let free = group & board.open().resized();
            let nearest = || free.iter().min_by_key(|&cell| board.grid().distance(cell, wanted));
            if let Some(cell) = free.contains(wanted).then_some(wanted).or_else(nearest) {
                made.push((cell, board.tile(cell).turned_into(special.into())));
            }
        }
    }

    /// The matches that share tiles with the one through `seed`. Those that merely touch stay apart.
    pub fn group_of(&self, seed: usize) -> Mask<WORDS> {
        let cols = self.down.stride;
        let right = self.across.links() | self.squares | self.squares << cols;
        let below = self.down.links() | self.squares | self.squares << 1;
        let mut group = Mask::one(seed);
        loop {
            let before = group;
            for (links, stride) in [(right, 1), (below, cols)] {
                group |= (group & links) << stride | ((group >> stride) & links);
            }
            if group == before {
                return group;
            }
        }
    }
}
