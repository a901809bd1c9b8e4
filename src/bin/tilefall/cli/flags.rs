//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilefall::v2::bot::Bot;
use tilefall::v2::engine::Level;
use tilefall::v2::format::Error;
use tilefall::v2::format::options::{self, Options, SEEDS};

use super::failure::Failure;
use super::input;

/// Settings that take the place of a level's own.
#[derive(clap::Args)]
#[command(next_help_heading = "Level settings", allow_negative_numbers = true)]
pub struct Settings {
    /// The rules of the default game, 1 or 2; a level file names its own [default: 1]
    #[arg(long, value_name = "N", value_parser = setting("rules"))]
    rules: Option<String>,
    /// Rows of a board that is not drawn, 3 to 12
    #[arg(long, value_name = "N", value_parser = setting("rows"))]
    rows: Option<String>,
    /// Its columns, 3 to 12
    #[arg(long, value_name = "N", value_parser = setting("cols"))]
    cols: Option<String>,
    /// Kinds in play, 3 to 6
    #[arg(long, value_name = "N", value_parser = setting("kinds"))]
    kinds: Option<String>,
    /// The move limit, 1 to 9999
    #[arg(long, value_name = "N", value_parser = setting("moves"))]
    moves: Option<String>,
    /// Whether runs make specials
    #[arg(long, value_name = "on|off", value_parser = setting("specials"))]
    specials: Option<String>,
    /// uniform, balanced, calm, none, or like "weighted 3 1 1 1 1"
    #[arg(long, value_name = "POLICY", value_parser = setting("refill"))]
    refill: Option<String>,
}

impl Settings {
    /// The level in `file`, or else the default game, with these settings.
    pub fn level(&self, file: Option<&Path>) -> Result<Level, Failure> {
        self.apply(file.map(input::level).transpose()?)
    }

    /// A level, or else the default game, with these settings.
    pub fn apply(&self, level: Option<Level>) -> Result<Level, Failure> {
        let mut options = Options::default();
        for (name, typed) in [
            ("rules", &self.rules),
            ("rows", &self.rows),
            ("cols", &self.cols),
            ("kinds", &self.kinds),
            ("moves", &self.moves),
            ("specials", &self.specials),
            ("refill", &self.refill),
        ] {
            if let Some(typed) = typed {
                options.set(name, typed)?;
            }
        }
        Ok(options.apply(level.unwrap_or_else(|| options.default_level()))?)
    }
}

/// Checks a setting while the flags are read, so that a bad one counts as bad usage.
fn setting(name: &'static str) -> impl TypedValueParser<Value = String> {
    move |typed: &str| Options::default().set(name, typed).map(|()| typed.to_owned())
}

/// Reads a whole number within `range`, which must fit in 32 bits.
pub fn number(
    name: &'static str,
    range: RangeInclusive<u64>,
) -> impl TypedValueParser<Value = u32> {
    move |typed: &str| Ok::<_, Error>(options::number(name, typed, range.clone())? as u32)
}

pub fn seed() -> impl TypedValueParser<Value = u32> {
    number("seed", SEEDS)
}

pub fn games() -> impl TypedValueParser<Value = u32> {
    number("games", 1..=u32::MAX.into())
}

pub fn bot() -> impl TypedValueParser<Value = Bot> {
    // Scripts may look for the first three names as version 0.1.0 listed them.
    let (newer, older): (Vec<Bot>, Vec<Bot>) =
        Bot::ALL.iter().partition(|bot| matches!(bot, Bot::Novice | Bot::Casual));
    PossibleValuesParser::new(older.into_iter().chain(newer).map(Bot::name))
        .try_map(|name| Bot::named(&name).ok_or("no such bot"))
}

pub fn win_rate(typed: &str) -> Result<f64, &'static str> {
    let (number, whole) = typed.strip_suffix('%').map_or((typed, 1.0), |number| (number, 100.0));
    let rate = number.trim().parse::<f64>().ok().map(|number| number / whole);
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("the win rate must be above 0 and at most 1, like 0.6 or 60%")
}
