//! The rules of the adventure's curve, which hold on top of each level's target.

use std::ops::RangeInclusive;

use tilefall::v2::bot::Bot;
use tilefall::v2::campaign::{HARD_TARGET, WORLD_LENGTH};

use super::Record;
use crate::cli::batch::{self, percent};

/// The levels up to this one teach the game, so nearly every try should win them.
const OPENING: usize = 10;
/// What `casual` must win in the opening, and after it.
const OPENING_RATES: RangeInclusive<f64> = 0.9..=1.0;
const LATER_RATES: RangeInclusive<f64> = 0.25..=0.9;
const PLANNER_FLOOR: f64 = 0.6;
/// After the opening, `casual` must win at least so many times as often as `random`.
const SKILL_FACTOR: u64 = 3;
const EASY_TARGET: u8 = 70;

/// Every rule that `records` break, each with its level or world.
pub fn faults(records: &[Record]) -> Vec<String> {
    let mut faults = Vec::new();
    for record in records {
        let before = records.iter().find(|other| other.number + 1 == record.number);
        let broken = [
            missed_target(record),
            off_the_curve(record),
            unfair(record),
            lucky(record),
            before.and_then(|before| no_rest(before, record)),
        ];
        faults.extend(broken.iter().flatten().map(|fault| format!("{}: {fault}", record.name)));
    }
    faults.extend(flat_worlds(records));
    faults
}

pub fn is_hard(record: &Record) -> bool {
    record.level.target.is_some_and(|target| target <= HARD_TARGET)
}

fn wins(record: &Record, bot: Bot) -> String {
    let tally = record.of(bot);
    let rate = batch::rate_in_words(tally.win_rate(), tally.win_rate_interval());
    format!("{} wins {rate}", bot.name())
}

fn missed_target(record: &Record) -> Option<String> {
    match record.aim() {
        Some(target) => record.missed_target(target),
        None => Some("it has no target".to_owned()),
    }
}

fn off_the_curve(record: &Record) -> Option<String> {
    let rates = if record.number <= OPENING { OPENING_RATES } else { LATER_RATES };
    let bound = match record.of(Bot::Casual).win_rate() {
        rate if rate < *rates.start() => format!("at least {}", percent(*rates.start())),
        rate if rate > *rates.end() => format!("at most {}", percent(*rates.end())),
        _ => return None,
    };
    Some(format!("{}, and must win {bound}", wins(record, Bot::Casual)))
}

fn unfair(record: &Record) -> Option<String> {
    (record.of(Bot::Planner).win_rate() < PLANNER_FLOOR).then(|| {
        format!("{}, and must win at least {}", wins(record, Bot::Planner), percent(PLANNER_FLOOR))
    })
}

/// Both bots play as many games, so their wins compare exactly.
fn lucky(record: &Record) -> Option<String> {
    let [random, casual] = [Bot::Random, Bot::Casual].map(|bot| record.of(bot));
    (record.number > OPENING && random.wins * SKILL_FACTOR > casual.wins).then(|| {
        let (random, casual) = (wins(record, Bot::Random), percent(casual.win_rate()));
        format!("{random}, which is over a third of casual's {casual}")
    })
}

fn no_rest(before: &Record, record: &Record) -> Option<String> {
    let is_easy = record.level.target.is_some_and(|target| target >= EASY_TARGET);
    (is_hard(before) && !is_easy)
        .then(|| format!("it follows a hard level, so its target must be at least {EASY_TARGET}%"))
}

/// A saw needs teeth. A world that is given only in part is not judged.
fn flat_worlds(records: &[Record]) -> impl Iterator<Item = String> {
    let world = |record: &Record| record.number.div_ceil(WORLD_LENGTH);
    records
        .chunk_by(move |a, b| world(a) == world(b))
        .filter(|levels| levels.len() >= WORLD_LENGTH && !levels.iter().any(is_hard))
        .map(move |levels| {
            let number = world(&levels[0]);
            format!("world {number} has no hard level, with a target of at most {HARD_TARGET}%")
        })
}
