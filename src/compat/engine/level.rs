//! How a game starts, and the gate that keeps out all but rules 1.

use super::{Board, Boosters, Goal, MAX_KINDS, Position};
use crate::compat::adapting::{closed_enum, of_rules_1};
use crate::layers::engine::{self as layer, RuleSet};
use crate::layers::format::Error;

closed_enum! {
    /// How new tiles get their kind. See [`v2::engine::Refill`](layer::Refill).
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Refill = layer::Refill {
        #[default]
        Uniform,
        Weighted(weights: [u8; MAX_KINDS]),
        Balanced,
        Calm,
    }
}

impl Refill {
    /// What a level file calls it.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }
}

/// The settings that shape every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many kinds are in play.
    pub kinds: u8,
    /// Whether runs make specials. Those that a level writes on its board work either way.
    pub specials: bool,
    /// How new tiles are chosen.
    pub refill: Refill,
}

impl Rules {
    pub(super) fn from_layer(rules: layer::Rules) -> Option<Self> {
        let layer::Rules { kinds, specials, refill, .. } = rules;
        Some(Self { kinds, specials, refill: Refill::from_layer(refill)? })
    }
}

/// What a game that picks up in the middle of another brings with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carry {
    /// The actions played before this start.
    pub turns: u32,
    /// The score at this start.
    pub score: u64,
}

/// The start of a game, as its author wrote it. See [`v2::engine::Level`](layer::Level).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Any text, or empty.
    pub title: String,
    /// The board before falling and dealing.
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
    /// Set once an endless game has let go of its oldest turns.
    pub carry: Carry,
}

impl Default for Level {
    fn default() -> Self {
        Self::of(&layer::Level::default())
    }
}

closed_enum! {
    /// Why a level cannot be played. See [`v2::engine::Flaw`](layer::Flaw).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Flaw = layer::Flaw {
        Kinds,
        Moves,
        Weights,
        StrayKind(cell: usize),
        WrittenRun(cell: usize),
        FallenRun(cell: usize),
        UnavoidableRun(cell: usize),
        HopelessGoal(index: usize),
        EndlessGoals,
        NoSwap,
    }
}

impl Flaw {
    pub(crate) fn of(flaw: layer::Flaw) -> Self {
        of_rules_1(Self::from_layer(flaw))
    }
}

impl Level {
    /// Tells whether the level can be played. If so, it starts with every seed.
    pub fn check(&self) -> Result<(), Flaw> {
        self.to_layer().check().map_err(Flaw::of)
    }

    /// Lets the written tiles fall, deals the rest, and shuffles if there is no legal swap.
    pub fn start(&self, seed: u32) -> Result<Position, Flaw> {
        self.to_layer().start(seed).map(Position::from_layer).map_err(Flaw::of)
    }

    pub(crate) fn to_layer(&self) -> layer::Level {
        let mut level = layer::Level {
            title: self.title.clone(),
            board: self.board.as_layer().clone(),
            moves: self.moves,
            seed: self.seed,
            goals: self.goals.iter().map(|goal| goal.to_layer()).collect(),
            star_marks: self.star_marks,
            boosters: self.boosters.to_layer(),
            ..layer::Level::default()
        };
        (level.rules.kinds, level.rules.specials) = (self.rules.kinds, self.rules.specials);
        level.rules.refill = self.rules.refill.to_layer();
        (level.carry.turns, level.carry.score) = (self.carry.turns, self.carry.score);
        level
    }

    /// Refuses a level of rules 2, and one that has anything for which there is no field here.
    pub(crate) fn from_layer(level: &layer::Level) -> Result<Self, Error> {
        Self::known_part(level)
            .filter(|known| level.rule_set() == RuleSet::First && known.to_layer() == *level)
            .ok_or_else(|| Error::new("rust.rules", &[]))
    }

    /// For a level that is known to be of rules 1.
    pub(crate) fn of(level: &layer::Level) -> Self {
        of_rules_1(Self::known_part(level))
    }

    fn known_part(level: &layer::Level) -> Option<Self> {
        Some(Self {
            title: level.title.clone(),
            board: Board::from_layer(level.board.clone()),
            rules: Rules::from_layer(level.rules)?,
            moves: level.moves,
            seed: level.seed,
            goals: level.goals.iter().copied().map(Goal::from_layer).collect::<Option<_>>()?,
            star_marks: level.star_marks,
            boosters: Boosters::from_layer(level.boosters),
            carry: Carry { turns: level.carry.turns, score: level.carry.score },
        })
    }
}
