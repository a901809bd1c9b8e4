//! A game's review. Losses and luck are in hundredths of a move: 100 is what a good move gains on
//! that level, on average.

use crate::layers::engine::{Action, Element};

/// How many moves [`Review::key_moves`] picks at most.
const KEY_MOVES: usize = 3;

/// How well a game was played, and how lucky it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100. It is 100 if there was never a choice.
    pub accuracy: u8,
    /// The luck of all the `moves` together.
    pub luck: i32,
    /// How many early moves of a very long game were left out.
    pub skipped: u32,
    /// The swaps and the fires, in order. Boosters are not judged.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The places in `moves` of the few that lost most, in the order of play. None has a grade
    /// better than [`Grade::Inaccuracy`].
    /// A chance that was missed several times running counts once.
    pub fn key_moves(&self) -> Vec<usize> {
        let is_fresh = |&nth: &usize| {
            let is_error = |it: &ReviewedMove| it.grade >= Grade::Inaccuracy;
            let (own, before) = (&self.moves[nth], self.moves[..nth].last());
            is_error(own) && !before.is_some_and(|it| is_error(it) && it.best == own.best)
        };
        let fresh = Vec::from_iter((0..self.moves.len()).filter(is_fresh));
        let is_key = |&nth: &usize| {
            let is_worse =
                |&&other: &&usize| (self.moves[other].loss, nth) > (self.moves[nth].loss, other);
            fresh.contains(&nth) && fresh.iter().filter(is_worse).count() < KEY_MOVES
        };
        (0..self.moves.len()).filter(is_key).collect()
    }
}

/// One move, judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// How many of the game's actions came before it, boosters too.
    pub index: usize,
    /// What was played.
    pub played: Action,
    /// A move that is surely better, or else `played`.
    pub best: Action,
    /// How much better `best` is.
    pub loss: u32,
    /// That loss, in a word.
    pub grade: Grade,
    /// How much better the move turned out than it does on average.
    pub luck: i32,
    /// Why `best` is better, if it is another move.
    pub reason: Option<Reason>,
}

/// How good a move was. A later grade is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// There was no choice: it was the only move, or the puzzle was lost already.
    Forced,
    /// No move is surely better.
    Best,
    /// It lost under half a move.
    Good,
    /// It lost under one move.
    Inaccuracy,
    /// It lost under two moves.
    Mistake,
    /// It lost two moves or more.
    Blunder,
}

impl Grade {
    /// Every grade, in order.
    pub const ALL: &[Self] =
        &[Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The name that the command line reports.
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// What the better move does and the played one does not. Each fact holds whatever falls in, unless
/// new tiles make matches of their own first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reason {
    /// It wins the level.
    Wins,
    /// It begins a way to win a puzzle in this many moves, itself too.
    Solves { moves: u32 },
    /// It clears the most urgent timer, which had this many moves left.
    Defuses { moves: u32 },
    /// It swaps two specials with each other.
    Combines(Element, Element),
    /// It makes a special, which may come to rest beside another.
    Makes { special: Element, beside: Option<Element> },
    /// It does `more` tiles, hits or rows more towards the level's goal at index `goal`.
    Goal { goal: usize, more: u32 },
    /// It sets off a cascade of this many waves, of tiles that are on the board already.
    Cascade { waves: u32 },
    /// It keeps a special that the played move spent.
    Keeps(Element),
    /// It scores this many points more.
    Scores { more: u32 },
    /// It hits this many more obstacles.
    Hits { more: u32 },
    /// It leaves better chances for the next move.
    Prepares,
}

impl Reason {
    /// The name that the command line reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Solves { .. } => "solves",
            Self::Defuses { .. } => "defuses",
            Self::Combines(..) => "combines",
            Self::Makes { .. } => "makes",
            Self::Goal { .. } => "goal",
            Self::Cascade { .. } => "cascade",
            Self::Keeps(_) => "keeps",
            Self::Scores { .. } => "scores",
            Self::Hits { .. } => "hits",
            Self::Prepares => "prepares",
        }
    }
}
