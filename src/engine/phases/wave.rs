//! What one wave takes off the board.

use super::matches::Matches;
use super::{Blast, Chain};
use crate::layers::engine::board::in_fewest_words;
use crate::layers::engine::goal::Progress;
use crate::layers::engine::mechanics::{Elements, HitBy};
use crate::layers::engine::{Action, Board, Cells, Change, Element, MAX_KINDS, Mask, Tile, Verb};

const POINTS_PER_TILE: u64 = 10;

/// What sets a wave off, besides the matches on the board.
#[derive(Clone, Copy)]
pub(crate) enum Trigger {
    Cascade,
    /// A tile has moved from the first cell to the second; specials combine.
    Swap(usize, usize),
    /// Two tiles have changed places; specials do not combine.
    Switch(usize, usize),
    /// These cells are hit directly.
    Strike(Cells),
    /// The wave before left this behind.
    Echo(Blast),
}

impl From<Action> for Trigger {
    fn from(action: Action) -> Self {
        match action {
            Action::Swap(from, to) => Self::Swap(from, to),
            Action::Switch(a, b) => Self::Switch(a, b),
            Action::Hammer(cell) | Action::Fire(cell) => Self::Strike(Cells::one(cell)),
            Action::Shuffle | Action::Extra | Action::TimeUp => Self::Cascade,
        }
    }
}

/// Everything that one wave clears, hits and makes, before anything falls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clearing {
    /// The wave's number in its turn, from 1.
    pub wave: u32,
    /// The cells whose jewels and specials are cleared, and score.
    pub cleared: Cells,
    /// What happens to the other elements.
    pub changes: Vec<Change>,
    /// The specials that appear once the clearing is done.
    pub created: Vec<(usize, Tile)>,
    /// The specials that go off, in the order in which they reach each other.
    pub blasts: Vec<Blast>,
    /// A blast that this wave leaves for the next.
    pub echo: Option<Blast>,
}

impl Clearing {
    /// What the wave scores.
    #[inline]
    pub fn points(&self) -> u64 {
        self.cleared.len() as u64 * POINTS_PER_TILE * u64::from(self.wave)
    }

    /// Every cell that the wave clears, hits or empties.
    pub fn cells(&self) -> Cells {
        self.cleared | self.changed(|change| change.is_hit() || change.verb == Verb::Leave)
    }

    /// The obstacles that take a hit, but for those in or under a cleared tile.
    pub fn hit(&self) -> Cells {
        self.changed(Change::is_hit) - self.cleared
    }

    /// The tiles that leave the board without a hit, as acorns do.
    pub fn departed(&self) -> Cells {
        self.changed(|change| {
            change.verb == Verb::Leave && Elements::TILES.contains(change.element)
        })
    }

    /// The cells in which the wave gathers one of an element, for a goal that counts it.
    pub fn gathered(&self, element: Element) -> Cells {
        self.changed(|change| change.element == element && !change.gathered().is_empty())
    }

    /// The cells of the changes that are `wanted`.
    pub(crate) fn changed(&self, wanted: impl Fn(&Change) -> bool) -> Cells {
        let changes = self.changes.iter().filter(|change| wanted(change));
        changes.fold(Cells::NONE, |cells, change| cells | change.cells)
    }

    /// Becomes the next wave on `board`, and tells whether there is one. Its lists are used again,
    /// so that a run of waves seldom allocates.
    #[inline]
    pub(crate) fn find(
        &mut self,
        board: &Board,
        progress: &Progress,
        trigger: &Trigger,
        number: u32,
        makes_specials: bool,
    ) -> bool {
        (self.wave, self.cleared, self.echo) = (number, Cells::NONE, None);
        self.changes.clear();
        self.created.clear();
        self.blasts.clear();
        in_fewest_words!(board.grid(), |WORDS| {
            self.find_in::<WORDS>(board, progress, trigger, makes_specials)
        })
    }

    fn find_in<const WORDS: usize>(
        &mut self,
        board: &Board,
        progress: &Progress,
        trigger: &Trigger,
        makes_specials: bool,
    ) -> bool {
        let matches = Matches::<WORDS>::find(board);
        let (swapped, strikes) = match *trigger {
            Trigger::Cascade => (Mask::NONE, false),
            Trigger::Swap(a, b) | Trigger::Switch(a, b) => (Mask::one(a) | Mask::one(b), false),
            Trigger::Strike(_) | Trigger::Echo(_) => (Mask::NONE, true),
        };
        let (matched, is_echo) = (matches.cells.resized(), matches!(trigger, Trigger::Echo(_)));
        let mut wave = Wave { board, matched, blasted: Cells::NONE, is_echo, clearing: self };
        let mut cleared = matches.cells & board.open().resized();
        if strikes || (matches.cells | swapped).meets(board.specials().resized()) {
            wave.run_blasts(progress, trigger);
            cleared |= (wave.blasted & board.clearable()).resized();
        }
        if matches.cells.is_empty() && wave.blasted.is_empty() && board.leaving().is_empty() {
            return false;
        }
        wave.clearing.cleared = cleared.resized();
        if makes_specials {
            matches.make_specials(board, swapped, &mut wave.clearing.created);
        }
        for element in board.obstacles() {
            (element.mechanic().on_wave)(element, &mut wave);
        }
        true
    }
}

/// A wave that is being worked out. Each element on the board adds what happens to it, in the
/// order of the table.
pub(crate) struct Wave<'a> {
    /// The board as the wave begins.
    pub board: &'a Board,
    matched: Cells,
    blasted: Cells,
    /// Whether the first blast is one that the wave before left behind.
    is_echo: bool,
    pub clearing: &'a mut Clearing,
}

impl Wave<'_> {
    /// Sets off what the trigger and the matches reach, and all that follows from that.
    fn run_blasts(&mut self, progress: &Progress, trigger: &Trigger) {
        let (board, matched) = (self.board, self.matched);
        let mut chain = Chain::new(board, std::mem::take(&mut self.clearing.blasts));
        match *trigger {
            Trigger::Strike(cells) => chain.reach = cells,
            Trigger::Echo(blast) => chain.add(blast),
            Trigger::Swap(from, to) if chain.armed.contains(from) || chain.armed.contains(to) => {
                (board.rule_set().book().swap_special)(&mut chain, from, to);
            }
            Trigger::Swap(..) | Trigger::Switch(..) | Trigger::Cascade => {}
        }
        chain.spread(matched);
        if !chain.flights.is_empty() {
            let taken = board.obstacles().fold(matched, |cells, it| cells | self.hits_on(it));
            chain.land_flights(progress, taken);
        }
        (self.blasted, self.clearing.blasts) = (chain.reach, chain.blasts);
    }

    /// The cells of an element that this wave hits, going by its mechanic's `hit_by`.
    pub fn hits_on(&self, element: Element) -> Cells {
        let (board, matched) = (self.board, self.matched);
        let beside = |tiles: Cells| board.layout().beside(tiles & board.open());
        let hit = match element.mechanic().hit_by {
            HitBy::Nothing => Cells::NONE,
            HitBy::Blast => self.blasted,
            HitBy::MatchThrough => self.blasted | matched,
            HitBy::MatchBeside => self.blasted | beside(matched),
            HitBy::OwnKindBeside => (1..=MAX_KINDS as u8).fold(self.blasted, |hit, kind| {
                let near = beside(matched & board.of_kind(kind)) & board.cells(element);
                hit | near
                    .iter()
                    .filter(|&cell| board.count(element, cell) == u16::from(kind))
                    .collect()
            }),
            HitBy::Clearing => self.clearing.cleared,
        };
        hit & board.exposed(element)
    }

    /// The blasts that specials make.
    pub fn special_blasts(&self) -> impl Iterator<Item = &Blast> {
        self.clearing.blasts.iter().skip(self.is_echo.into())
    }

    /// The cells of each group of matches that has one of `cells`.
    pub fn groups_on(&self, cells: Cells) -> Cells {
        let mut groups = Cells::NONE;
        while let Some(seed) = ((cells & self.matched) - groups).first() {
            groups |= Matches::find(self.board).group_of(seed);
        }
        groups
    }

    /// Adds a change, unless it is in no cell.
    pub fn change(&mut self, element: Element, verb: Verb, cells: Cells) {
        if !cells.is_empty() {
            self.clearing.changes.push(Change { element, verb, cells });
        }
    }
}

impl Board {
    /// Carries out a clearing, and leaves the gaps open.
    pub fn clear(&mut self, clearing: &Clearing) {
        self.remove_tiles(clearing.cleared);
        clearing.changes.iter().for_each(|change| self.apply(change));
        for &(cell, tile) in &clearing.created {
            self.set_tile(cell, tile);
        }
    }

    /// The cells where a hit does something.
    pub fn hittable(&self) -> Cells {
        let blastable = |element: &Element| {
            !matches!(element.mechanic().hit_by, HitBy::Nothing | HitBy::Clearing)
        };
        self.elements()
            .filter(blastable)
            .fold(self.clearable(), |cells, element| cells | self.exposed(element))
    }

    /// The tiles that leave with the next wave, by themselves.
    #[inline]
    pub fn leaving(&self) -> Cells {
        let leaving =
            (self.present() & Elements::LEAVERS).filter_map(|element| element.mechanic().leaving);
        leaving.fold(Cells::NONE, |cells, leaving| cells | leaving(self))
    }
}
