//! Settings given one by one, as attributes, constructor options or flags.

use std::ops::RangeInclusive;

use super::level::{self, settings};
use super::{Error, typing};
use crate::layers::engine::{Board, Grid, KINDS, Level, MOVES, Refill, RuleSet, SIDES, Tile};

/// Every seed.
pub const SEEDS: RangeInclusive<u64> = 0..=u32::MAX as u64;

/// Reads a whole number. The error names the setting, the value and the range.
pub fn number(name: &str, typed: &str, range: RangeInclusive<u64>) -> Result<u64, Error> {
    typing::number(name, typed, range)
}

/// Settings that take the place of a level's own.
///
/// ```
/// use tilefall::v2::engine::Level;
/// use tilefall::v2::format::options::Options;
///
/// let mut options = Options::default();
/// let error = options.set("kinds", "2").unwrap_err();
/// assert_eq!(error.to_string(), "kinds must be a whole number from 3 to 6, not “2”");
/// options.set("rows", "6").unwrap();
/// assert_eq!(options.apply(Level::default()).unwrap().board.grid().area(), 48);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    rows: Option<usize>,
    cols: Option<usize>,
    kinds: Option<u8>,
    moves: Option<u32>,
    specials: Option<bool>,
    pub(crate) refill: Option<Refill>,
    rule_set: Option<RuleSet>,
    /// The seed to play with. It is no part of the level.
    pub seed: Option<u32>,
}

impl Options {
    /// The names that [`set`](Self::set) takes.
    pub const NAMES: [&str; 8] =
        ["rows", "cols", "kinds", "moves", "seed", "specials", "refill", "rules"];

    /// Reads one setting.
    pub fn set(&mut self, name: &str, typed: &str) -> Result<(), Error> {
        let number = |range| number(name, typed, range);
        // A lone value has no line or column to speak of.
        let unplaced = Error::unplaced;
        match name {
            "rows" => self.rows = Some(number(SIDES)? as usize),
            "cols" => self.cols = Some(number(SIDES)? as usize),
            "kinds" => self.kinds = Some(number(KINDS)? as u8),
            "moves" => self.moves = Some(number(MOVES)? as u32),
            "seed" => self.seed = Some(number(SEEDS)? as u32),
            "specials" => {
                self.specials = Some(settings::specials(&level::value(typed)).map_err(unplaced)?)
            }
            "refill" => {
                self.refill = Some(settings::refill(&level::value(typed)).map_err(unplaced)?)
            }
            "rules" => {
                self.rule_set = Some(settings::rule_set(&level::value(typed)).map_err(unplaced)?)
            }
            _ => return Err(Error::new("option", &[&name])),
        }
        Ok(())
    }

    /// The classic game under the rules that these settings ask for, and with none of the others.
    /// A level file names its own rules, so [`apply`](Self::apply) leaves those alone.
    pub fn default_level(&self) -> Level {
        let level = Level::default();
        Level { board: level.board.under(self.rule_set.unwrap_or_default()), ..level }
    }

    /// `level` with these settings, checked.
    pub fn apply(&self, mut level: Level) -> Result<Level, Error> {
        let grid = *level.board.grid();
        let (rows, cols) = (self.rows.unwrap_or(grid.rows()), self.cols.unwrap_or(grid.cols()));
        if let Some(resized) = Grid::new(rows, cols).filter(|&resized| resized != grid) {
            if !level::is_blank(&level.board) {
                return Err(Error::new(
                    "size-differs",
                    &[&rows, &cols, &grid.rows(), &grid.cols()],
                ));
            }
            level.board = Board::filled(resized, Tile::UNDEALT).under(level.rule_set());
        }
        level.moves = self.moves.or(level.moves);
        level.rules.kinds = self.kinds.unwrap_or(level.rules.kinds);
        level.rules.specials = self.specials.unwrap_or(level.rules.specials);
        level.rules.refill = self.refill.unwrap_or(level.rules.refill);
        level::check(&level)?;
        Ok(level)
    }
}
