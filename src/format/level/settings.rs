//! The values of a level file's keys.

use std::ops::RangeInclusive;

use super::line::Span;
use crate::layers::engine::{
    Booster, Boosters, Carry, Element, Goal, Goals, Grid, KIND_NAMES, MAX_KINDS, Refill, RuleSet,
    SIDES, START_SPECIALS, WEIGHTS,
};
use crate::layers::format::Error;

/// Far beyond any game, and far within what a JavaScript number holds exactly.
const MAX_SCORE: u64 = 999_999_999_999_999;
const AMOUNTS: RangeInclusive<u64> = 1..=MAX_SCORE;

pub(in crate::layers::format) fn specials(value: &Span) -> Result<bool, Error> {
    match value.trimmed().text.as_str() {
        "on" | "yes" | "true" => Ok(true),
        "off" | "no" | "false" => Ok(false),
        _ => Err(value.error("specials")),
    }
}

pub(in crate::layers::format) fn refill(value: &Span) -> Result<Refill, Error> {
    let words = value.words();
    let (name, numbers) = words.split_first().ok_or_else(|| value.error("refill"))?;
    match (name.text.as_str(), numbers.len()) {
        ("uniform", 0) => Ok(Refill::Uniform),
        ("balanced", 0) => Ok(Refill::Balanced),
        ("calm", 0) => Ok(Refill::Calm),
        ("none", 0) => Ok(Refill::None),
        ("weighted", 1..=MAX_KINDS) => {
            let mut weights = [0; MAX_KINDS];
            for (weight, word) in weights.iter_mut().zip(numbers) {
                *weight = word.number("weight", WEIGHTS)? as u8;
            }
            Ok(Refill::Weighted(weights))
        }
        _ => Err(value.error("refill")),
    }
}

pub(in crate::layers::format) fn rule_set(value: &Span) -> Result<RuleSet, Error> {
    Ok(RuleSet::numbered(value.trimmed().number("rules", 1..=2)?).unwrap_or_default())
}

pub(super) fn size(value: &Span) -> Result<Grid, Error> {
    let (rows, cols) =
        value.cut(|mark| matches!(mark, 'x' | '*')).ok_or_else(|| value.error("size"))?;
    let side = |name, side: Span| side.trimmed().number(name, SIDES).map(|side| side as usize);
    Grid::new(side("rows", rows)?, side("cols", cols)?).ok_or_else(|| value.error("size"))
}

pub(super) fn goal(value: &Span) -> Result<Goal, Error> {
    let named = |word: &Span, name: &str| singular(&word.text) == singular(name);
    let element = |word: &Span, fits: fn(Goals) -> bool| {
        Element::all().find(|element| fits(element.mechanic().goals) && named(word, element.word()))
    };
    let goal = match &value.words()[..] {
        [word] if word.text == "clear" => Some(Goal::Clear),
        [word] => element(word, Goals::has_all).map(Goal::All),
        [count, word] => {
            let count = || count.number("goal", AMOUNTS);
            match (
                (1..).zip(KIND_NAMES).find(|(_, name)| named(word, name)),
                element(word, Goals::has_count),
            ) {
                _ if named(word, "points") => Some(Goal::Points(count()?)),
                (Some((kind, _)), _) => Some(Goal::Collect { kind, count: count()? }),
                (_, Some(element)) => Some(Goal::Count(element, count()?)),
                (None, None) => None,
            }
        }
        _ => None,
    };
    goal.ok_or_else(|| value.error("goal"))
}

pub(super) fn stars(value: &Span) -> Result<[u64; 2], Error> {
    let mut words = value.words();
    // `300,500` alone cannot be one number, since two are needed.
    if let [word] = &words[..] {
        words = word.split(&|_, character| character == ',', &|_| false);
    }
    let [second, third] = &words[..] else { return Err(value.error("stars")) };
    let marks = [second.number("stars", AMOUNTS)?, third.number("stars", AMOUNTS)?];
    if marks[0] <= marks[1] { Ok(marks) } else { Err(value.error("stars")) }
}

pub(super) fn boosters(value: &Span) -> Result<Boosters, Error> {
    let names: Vec<_> = Booster::ALL.iter().map(|booster| booster.name()).collect();
    let mut boosters = Boosters::default();
    for (index, count) in counted_names(value, &names, "boosters")? {
        boosters[Booster::ALL[index]] = count;
    }
    Ok(boosters)
}

pub(super) fn start(value: &Span) -> Result<[u8; START_SPECIALS.len()], Error> {
    let mut counts = [0; _];
    for (index, count) in counted_names(value, &START_SPECIALS.map(|special| special.0), "start")? {
        counts[index] = count;
    }
    Ok(counts)
}

/// Reads a list like `2 hammers 1 switch`, as the index of each name with its count.
fn counted_names(value: &Span, names: &[&str], cause: &str) -> Result<Vec<(usize, u8)>, Error> {
    let words = if value.text == "none" { Vec::new() } else { value.words() };
    let mut found = Vec::<(usize, u8)>::new();
    for pair in words.chunks(2) {
        let [count, word] = pair else { return Err(value.error(cause)) };
        let name = if word.text == "switches" { "switch" } else { singular(&word.text) };
        let index = names.iter().position(|&known| known == name);
        let index = index.filter(|&index| found.iter().all(|earlier| earlier.0 != index));
        let index = index.ok_or_else(|| value.error(cause).at(word.place))?;
        found.push((index, count.number(name, 0..=Boosters::MAX.into())? as u8));
    }
    Ok(found)
}

pub(super) fn carry(value: &Span) -> Result<Carry, Error> {
    let words = value.words();
    let [turns, first, score, second] = &words[..] else { return Err(value.error("after")) };
    if [singular(&first.text), singular(&second.text)] != ["turn", "point"] {
        return Err(value.error("after"));
    }
    let turns = turns.number("turns", 0..=u32::MAX.into())? as u32;
    Ok(Carry { turns, score: score.number("points", 0..=MAX_SCORE)? })
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

/// A win rate in percent, with or without its sign.
pub(super) fn target(value: &Span) -> Result<u8, Error> {
    let digits = value.slice(0, value.text.trim_end_matches(['%', ' ']).len());
    Ok(digits.number("target", 1..=100)? as u8)
}
