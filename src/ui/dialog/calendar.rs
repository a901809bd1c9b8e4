//! The calendar of daily games.

use super::{Block, Button, Calendar, Day, Tone};
use crate::layers::content::Date;
use crate::layers::session::{History, Profile};
use crate::layers::text::Language;
use crate::layers::ui::Command;

/// A Monday, from which weekdays are counted.
const MONDAY: Date = Date { year: 1900, month: 1, day: 1 };

/// The month of the day with the ordinal `around`.
pub fn blocks(
    around: u64,
    profile: &Profile,
    history: &History,
    today: Date,
    language: Language,
) -> Vec<Block> {
    let first = Date { day: 1, ..Date::from_ordinal(around.max(MONDAY.ordinal())) };
    let start = first.ordinal();
    let day = |ordinal: u64| {
        let (date, was_played) = (Date::from_ordinal(ordinal), profile.has_played(ordinal));
        let score = history.scores().find(|known| known.0 == ordinal).map(|known| known.1);
        let name = match score {
            Some(score) => language.fill("calendar.scored", &[&score, &date]),
            None if was_played => language.fill("calendar.played", &[&date]),
            None => language.fill("calendar.missed", &[&date]),
        };
        let command = (date <= today).then_some(Command::Day(ordinal));
        Day { command, name, was_played, score, is_today: date == today }
    };
    let is_of_month = |&ordinal: &u64| Date::from_ordinal(ordinal).month == first.month;
    let days = Vec::from_iter((start..start + 31).take_while(is_of_month).map(day));
    let list = |key| language.text(key).split('|').map(str::to_owned);
    let month = list("calendar.months").nth(first.month as usize - 1).unwrap_or_default();
    let next = start + days.len() as u64;
    let mut turns = vec![Button::Plain(Command::EarlierMonth(start - 1))];
    turns.extend((next <= today.ordinal()).then_some(Button::Plain(Command::LaterMonth(next))));
    let first_column = ((start - MONDAY.ordinal()) % 7) as usize;
    let heading =
        Block::Text(Tone::Heading, language.fill("calendar.month", &[&first.year, &month]));
    vec![
        Block::Group("months", vec![heading, Block::Buttons(turns)]),
        Block::Calendar(Calendar {
            weekdays: list("calendar.weekdays").collect(),
            first_column,
            days,
        }),
        Block::text(Tone::Remark, "calendar.about", language),
    ]
}
