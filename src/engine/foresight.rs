//! What a player can tell of a position, without knowing what chance will bring.

use super::{Action, Cells, Count, Ending, MAX_KINDS, Position, Refill, Rng, Step};

impl Position {
    /// Where a legal action leads if no new tile comes: its own wave, and the cascade of the tiles
    /// that are on the board already.
    pub(crate) fn foresee(
        &self,
        action: Action,
        rng: &mut Rng,
        record: Option<&mut Vec<Step>>,
    ) -> Self {
        let mut next = self.clone();
        next.rules.refill = Refill::None;
        let played = next.play(action, rng, record);
        debug_assert!(played.is_ok());
        next.rules = self.rules;
        // The real board would be refilled or shuffled.
        next.ending.take_if(|it| *it == Ending::NoSwap && self.rules.refill != Refill::None);
        next
    }

    /// The position with a guess in place of each jewel that is shut away.
    pub(crate) fn guessed(&self, rng: &mut Rng) -> Self {
        let mut guess = self.clone();
        let hidden = self.board.shut() & self.board.jewels();
        if !hidden.is_empty() && guess.board.deal(hidden, self.rules.kinds, rng).is_err() {
            hidden.iter().for_each(|cell| guess.board.set_kind(cell, 1));
        }
        guess
    }

    /// 128 bits that tell apart the positions of one game: all that shows on the board, and what
    /// the goals still need. The score and the moves left are no part of it.
    pub(crate) fn fingerprint(&self) -> [u64; 2] {
        let (board, mut print) = (&self.board, Fingerprint([1, 2]));
        (1..=self.rules.kinds.min(MAX_KINDS as u8)).for_each(|it| print.cells(board.of_kind(it)));
        for element in board.elements() {
            print.add(element as u64);
            print.cells(board.cells(element));
            if element.mechanic().count != Count::None {
                let count = |cell| u64::from(board.count(element, cell));
                board.cells(element).iter().for_each(|cell| print.add(count(cell)));
            }
        }
        for feature in board.features() {
            print.add(u64::from(feature.count) << 8 | u64::from(feature.wait));
        }
        self.goals().iter().for_each(|&goal| print.add(self.left(goal)));
        print.0
    }
}

/// Two hashes, with the finalisers of SplitMix64 and MurmurHash3.
struct Fingerprint([u64; 2]);

impl Fingerprint {
    fn add(&mut self, word: u64) {
        let mix = |mut state: u64, factors: [u64; 2]| {
            for factor in factors {
                state = (state ^ state >> 31).wrapping_mul(factor);
            }
            state ^ state >> 32
        };
        let [first, second] = self.0.map(|state| state.wrapping_add(0x9e37_79b9_7f4a_7c15));
        self.0 = [
            mix(first ^ word, [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb]),
            mix(second.wrapping_add(word), [0xff51_afd7_ed55_8ccd, 0xc4ce_b9fe_1a85_ec53]),
        ];
    }

    fn cells(&mut self, cells: Cells) {
        cells.0.into_iter().for_each(|word| self.add(word));
    }
}
