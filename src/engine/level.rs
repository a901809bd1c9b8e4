//! How a game starts, and the gate that checks it.

use super::phases::Trails;
use super::{
    Board, Boosters, Cells, Flaw, Goal, Grid, Position, Refill, Rng, RuleSet, Rules,
    START_SPECIALS, Tile,
};

/// What a game that picks up in the middle of another brings with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carry {
    /// The actions played before this start.
    pub turns: u32,
    /// The score at this start.
    pub score: u64,
}

/// The start of a game, as its author wrote it. The default is the classic 8×8 game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Any text, or empty.
    pub title: String,
    /// What the player is told before it, or empty.
    pub intro: String,
    /// The win rate that its author aims for, in percent.
    pub target: Option<u8>,
    /// The board before falling and dealing. It knows its rule set.
    pub board: Board,
    /// Kinds, specials and refill.
    pub rules: Rules,
    /// The move limit, if there is one.
    pub moves: Option<u32>,
    /// The seed, if the level fixes one.
    pub seed: Option<u32>,
    /// What must be done to win.
    pub goals: Vec<Goal>,
    /// The scores that give the second and the third star.
    pub star_marks: Option<[u64; 2]>,
    /// The booster allowance.
    pub boosters: Boosters,
    /// How many dealt tiles start as each of the [`START_SPECIALS`].
    pub start_specials: [u8; START_SPECIALS.len()],
    /// Set once an endless game has let go of its oldest turns.
    pub carry: Carry,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            title: String::new(),
            intro: String::new(),
            target: None,
            board: Board::filled(Grid::default(), Tile::UNDEALT),
            rules: Rules { kinds: 5, specials: true, refill: Refill::Uniform },
            moves: Some(30),
            seed: None,
            goals: Vec::new(),
            star_marks: None,
            boosters: Boosters::default(),
            start_specials: [0; _],
            carry: Carry::default(),
        }
    }
}

impl Level {
    /// The level after a change. Other crates cannot write `Level { moves, ..level }`, since a
    /// level may gain fields.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// The rules that it is played by.
    pub fn rule_set(&self) -> RuleSet {
        self.board.rule_set()
    }

    /// Tells whether the level can be played. If so, it starts with every seed.
    pub fn check(&self) -> Result<(), Flaw> {
        self.start(0).map(drop)
    }

    /// Lets the written tiles fall, deals the rest, and shuffles if there is no legal move.
    pub fn start(&self, seed: u32) -> Result<Position, Flaw> {
        self.check_as_written()?;
        // On a very tight board one seed's deal can fail where another's works. Falling back on
        // the deal that `check` tried keeps its promise.
        let board =
            self.deal(seed).or_else(|flaw| if seed == 0 { Err(flaw) } else { self.deal(0) });
        Ok(Position::new(self, board?))
    }

    fn deal(&self, seed: u32) -> Result<Board, Flaw> {
        let mut board = self.board.clone();
        if let Some(cell) = board.matched().first() {
            return Err(Flaw::WrittenRun(cell));
        }
        let (refills, mut trails) = (self.rules.refill != Refill::None, Trails::default());
        let undealt = board.settle(refills, Some(&mut trails)) | board.undealt();
        let (falls, spawned) = trails.into_moves(&board);
        let matched = board.matched();
        if let Some(cell) = matched.first() {
            let fallen = falls.iter().find(|fall| matched.contains(fall.to)).map(|fall| fall.from);
            let entered =
                spawned.iter().find(|new| matched.contains(new.cell)).map(|new| new.path[0]);
            return Err(Flaw::FallenRun(fallen.or(entered).unwrap_or(cell)));
        }

        let (kinds, rng) = (self.rules.kinds, &mut Rng::new(seed, 0));
        let written =
            |cell| falls.iter().find(|fall| fall.to == cell).map_or(cell, |fall| fall.from);
        let dealt = board.deal_playable(undealt, kinds, rng);
        let playable = dealt.map_err(|cell| Flaw::UnavoidableRun(written(cell)))?;
        let has_specials = self.place_start_specials(&mut board, undealt, rng)?;
        if playable || has_specials {
            return Ok(board);
        }
        refills.then(|| board.shuffled(kinds, rng)).flatten().ok_or(Flaw::NoSwap)
    }

    /// Turns some of the `dealt` tiles into specials, and tells whether there were any to make.
    fn place_start_specials(
        &self,
        board: &mut Board,
        dealt: Cells,
        rng: &mut Rng,
    ) -> Result<bool, Flaw> {
        for ((_, forms), count) in START_SPECIALS.iter().zip(self.start_specials) {
            for _ in 0..count {
                let plain = dealt & board.loose_plain_tiles();
                let cell = plain.iter().nth(rng.below(plain.len())).ok_or(Flaw::FewDealt)?;
                board.put(cell, forms[rng.below(forms.len())].into());
            }
        }
        Ok(self.start_specials != [0; _])
    }
}
