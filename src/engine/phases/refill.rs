//! Choosing the tiles that come in from the top.

use crate::layers::engine::{Board, Cells, MAX_KINDS, Rng};

/// How new tiles get their kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refill {
    /// All kinds are equally likely.
    #[default]
    Uniform,
    /// One weight for each kind in play, then zeros.
    Weighted([u8; MAX_KINDS]),
    /// A kind's weight is 1, plus how far it trails the commonest kind on the board.
    Balanced,
    /// No new tile lands in a match, wherever some kind allows that.
    Calm,
    /// No new tile comes, and a board without a move is not shuffled. Rules 2 only.
    None,
}

impl Refill {
    /// What a level file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Weighted(_) => "weighted",
            Self::Balanced => "balanced",
            Self::Calm => "calm",
            Self::None => "none",
        }
    }

    /// Draws a kind for each of the `new` cells, in index order.
    #[inline]
    pub(crate) fn fill(self, board: &mut Board, new: Cells, kinds: u8, rng: &mut Rng) {
        let any_kind = |rng: &mut Rng| rng.below(usize::from(kinds)) as u8 + 1;
        if self == Self::Uniform {
            // The usual refill is worth a loop without the choice below.
            return new.iter().for_each(|cell| board.set_kind(cell, any_kind(rng)));
        }
        for cell in new {
            let kind = match self {
                Self::Uniform | Self::None => any_kind(rng),
                Self::Weighted(weights) => rng.weighted(&weights.map(usize::from)) as u8 + 1,
                Self::Balanced => rare_kind(board, kinds, rng),
                Self::Calm => quiet_kind(board, cell, kinds, rng).unwrap_or_else(|| any_kind(rng)),
            };
            board.set_kind(cell, kind);
        }
    }
}

fn rare_kind(board: &Board, kinds: u8, rng: &mut Rng) -> u8 {
    let counts = board.kind_counts();
    let most = counts.into_iter().fold(0, usize::max);
    rng.weighted(&counts.map(|count| most - count + 1)[..usize::from(kinds)]) as u8 + 1
}

/// A random kind that would not lie in a match in `cell`, if there is one.
pub(crate) fn quiet_kind(board: &Board, cell: usize, kinds: u8, rng: &mut Rng) -> Option<u8> {
    let completing = board.completing_kinds(cell);
    let (mut allowed, mut count) = ([0; MAX_KINDS], 0);
    for kind in 1..=MAX_KINDS as u8 {
        // A kind that is ruled out is overwritten, which spares a branch that cannot be predicted.
        allowed[count] = kind;
        count += usize::from((kind <= kinds) & (completing >> kind & 1 == 0));
    }
    (count > 0).then(|| allowed[rng.below(count)])
}
