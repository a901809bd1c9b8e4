//! The form that each element fills in.

use super::{Element, Line, usual};
use crate::layers::engine::board::Layout;
use crate::layers::engine::phases::{Chain, Referee, Wave};
use crate::layers::engine::{Board, Cause, Cells, Feature, Flaw, Goal, Grid, Level, RuleSet};

/// Where in a cell an element lies, from the bottom up. A cell has at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Layer {
    /// Joins, parts or feeds cells, as a wall does.
    Fitting,
    /// Lies under the floor, as a relic does.
    Buried,
    /// Is the cell's own surface, as gold is.
    Ground,
    /// Lies under the tile, as ice does.
    Floor,
    /// Fills the cell in place of a tile, and stays put, as a crate does.
    Blocker,
    /// Is a tile without a kind, which swaps and falls, as an acorn does.
    Tile,
    /// Rides on a jewel, which still matches, as a timer does.
    Mark,
    /// Holds its tile in place, as a lock does.
    Cover,
    /// Shuts the whole cell away, as a curtain does.
    Screen,
}

/// The number that goes with an element's letter in a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There is none.
    None,
    /// The hits left, as in `c2`.
    Hits { most: u8, unwritten: u8 },
    /// The layers left. The letter is repeated for each, as in `ii`.
    Layers { most: u8 },
    /// The moves left, as in `t12`.
    Moves { most: u8 },
    /// A kind, as in `k3`.
    Kind,
}

impl Count {
    /// The count of a token that gives only the letter; 0 if it must give more.
    pub fn unwritten(self) -> u8 {
        match self {
            Self::None | Self::Layers { .. } => 1,
            Self::Hits { unwritten, .. } => unwritten,
            Self::Moves { .. } | Self::Kind => 0,
        }
    }

    pub fn most(self) -> u8 {
        match self {
            Self::None => 1,
            Self::Hits { most, .. } | Self::Layers { most } | Self::Moves { most } => most,
            Self::Kind => crate::layers::engine::MAX_KINDS as u8,
        }
    }

    /// Whether a hit takes one off it.
    pub fn wears(self) -> bool {
        matches!(self, Self::Hits { .. } | Self::Layers { .. })
    }
}

/// What hits an element. A hammer counts as a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HitBy {
    Nothing,
    Blast,
    /// A blast, or a match beside it.
    MatchBeside,
    /// A blast, or a match beside it of the kind that is its count.
    OwnKindBeside,
    /// A blast, or a match that its own tile is in.
    MatchThrough,
    /// The clearing of the tile in its cell.
    Clearing,
}

/// The goals that can ask for an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goals {
    None,
    /// All of it, as in `crates`.
    All,
    /// All of it, or so many, as in `12 eggs`.
    AllOrCount,
    /// So many of what it gives without end, as in `20 pearls`.
    Yield,
}

impl Goals {
    pub fn has_all(self) -> bool {
        matches!(self, Self::All | Self::AllOrCount)
    }

    pub fn has_count(self) -> bool {
        matches!(self, Self::AllOrCount | Self::Yield)
    }
}

/// When, after a move has settled, an element acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// Even after the last move.
    BeforeMoveLimit,
    /// Only if the game goes on.
    AfterMoveLimit,
}

/// What an element is made of, which gives it its sound and its shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Wood,
    Moss,
    Metal,
    Ice,
    Nut,
    Shell,
    Stone,
    Water,
    Crystal,
    Gold,
    Cloth,
    Clockwork,
}

impl Material {
    /// The name by which the style sheet tints its shards.
    pub fn name(self) -> &'static str {
        [
            "wood",
            "moss",
            "metal",
            "ice",
            "nut",
            "shell",
            "stone",
            "water",
            "crystal",
            "gold",
            "cloth",
            "clockwork",
        ][self as usize]
    }
}

/// All that the rules, the reader, the bots and the page know of one element. An element's file
/// starts from [`Mechanic::new`], and sets only what is particular to it.
pub struct Mechanic {
    /// Names it in attributes and in the keys of its texts.
    pub name: &'static str,
    /// Names its goal and its tip.
    pub word: &'static str,
    pub layer: Layer,
    /// The one rule set that has it, or `None` for both.
    pub only_in: Option<RuleSet>,
    pub material: Material,

    /// Its letter in a cell's token. That of a tile or a blocker comes first, and any other follows.
    pub letter: Option<char>,
    pub count: Count,
    /// The form of its line, if a level writes it as one.
    pub line: Option<&'static Line>,
    /// Whether each piece of it fills a 2×2 square.
    pub is_large: bool,

    pub(crate) hit_by: HitBy,
    /// Adds to a wave what happens to it. Usually each hit wears it down.
    pub(crate) on_wave: fn(Element, &mut Wave),
    /// The tiles of it that start a wave by themselves, in order to leave.
    pub(crate) leaving: Option<fn(&Board) -> Cells>,
    /// What it does when it goes off in a cell. This makes it a special.
    pub(crate) go_off: Option<fn(&mut Chain, usize)>,
    pub(crate) after_move: Option<(Moment, Act)>,
    /// Whether chance has a say in that.
    #[cfg_attr(not(feature = "bundled"), allow(dead_code))]
    pub(crate) is_random: bool,
    /// How its line joins or parts cells.
    pub(crate) lay: fn(&Feature, &Grid, &mut Layout),

    /// Refuses a level that has it in a way that makes no sense.
    pub(crate) check: Option<Check>,
    /// The same for the level's feature at an index.
    pub(crate) fits: fn(&Level, usize) -> Result<(), Cause>,

    pub goals: Goals,
    /// What the counter shows for a goal that asks for all of it.
    pub(crate) left: fn(Element, &Board) -> u64,
    /// Why a goal for it can plainly not be met, though it is on the board.
    pub(crate) hopeless: fn(&Level, Goal) -> Option<Cause>,
    /// The cells where a hit helps its goal; the hit of a flight from that cell, if one is given.
    pub(crate) wanted: fn(Element, &Board, Option<usize>) -> Cells,
    /// Those of the given cells where it cannot wait, whatever the goals are.
    pub(crate) urgent: fn(&Board, Cells) -> Cells,

    /// For the bots: about how many hits all of it on the board takes.
    pub(crate) work: fn(Element, &Board) -> u64,
    /// For the bots: the same for one that has yet to come onto the board.
    pub(crate) work_to_come: u64,
    /// For the bots: what having one of a special is worth, where a hit towards a goal is 600.
    pub(crate) worth: i64,
    /// For the bots: how much all of an obstacle is in the way, on the same scale.
    pub(crate) burden: fn(Element, &Board) -> i64,
}

type Act = fn(&mut Referee);
type Check = fn(&Level) -> Result<(), Flaw>;

impl Mechanic {
    /// An element of rules 2 that does nothing yet.
    pub(super) const fn new(name: &'static str, word: &'static str, layer: Layer) -> Self {
        Self {
            name,
            word,
            layer,
            only_in: Some(RuleSet::Second),
            material: Material::Stone,
            letter: None,
            count: Count::None,
            line: None,
            is_large: false,
            hit_by: HitBy::Nothing,
            on_wave: usual::wear,
            leaving: None,
            go_off: None,
            after_move: None,
            is_random: false,
            lay: |_, _, _| {},
            check: None,
            fits: |_, _| Ok(()),
            goals: Goals::None,
            left: usual::cells_left,
            hopeless: |_, _| None,
            wanted: |element, board, _| board.cells(element),
            urgent: |_, _| Cells::NONE,
            work: usual::hits_left,
            work_to_come: 1,
            worth: 0,
            burden: usual::nuisance,
        }
    }
}
