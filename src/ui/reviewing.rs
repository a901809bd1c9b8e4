//! A review in plain words.

use super::narration;
use crate::layers::engine::{Action, Element, Level, Position};
use crate::layers::format::verdict::{Reason, ReviewedMove};
use crate::layers::text::Language;

/// Luck of less than this, in hundredths of a move, is nothing to speak of.
const PLAIN_LUCK: u32 = 100;

/// How the refills fell.
pub fn luck(luck: i32, language: Language) -> String {
    let key = match luck {
        _ if luck.unsigned_abs() < PLAIN_LUCK => "review.fair",
        1.. => "review.lucky",
        _ => "review.unlucky",
    };
    language.fill(key, &[&((luck.unsigned_abs() + 50) / 100)])
}

/// A move's number, from 1, and its grade.
pub fn heading(number: usize, judged: &ReviewedMove, language: Language) -> String {
    language.fill("review.move", &[&number, &language.named("grade", judged.grade.name())])
}

/// Why another move was better, if one was.
pub fn advice(judged: &ReviewedMove, level: &Level, language: Language) -> Option<String> {
    let special = |element: Element| language.named("special", element.word());
    let (reason, key) = judged.reason.map(|it| (it, format!("reason.{}", it.name())))?;
    Some(match reason {
        Reason::Solves { moves: count }
        | Reason::Defuses { moves: count }
        | Reason::Cascade { waves: count }
        | Reason::Scores { more: count }
        | Reason::Hits { more: count } => language.fill(&key, &[&count]),
        Reason::Combines(a, b) => language.fill(&key, &[&special(a), &special(b)]),
        Reason::Makes { special: made, beside: Some(other) } => {
            language.fill("reason.makes-beside", &[&special(made), &special(other)])
        }
        Reason::Makes { special: it, .. } | Reason::Keeps(it) => {
            language.fill(&key, &[&special(it)])
        }
        Reason::Goal { goal, more } => {
            language.fill(&key, &[&more, &language.named("name", level.goals.get(goal)?.name())])
        }
        _ => language.text(&key).to_owned(),
    })
}

/// The move that was played and any better one, for someone who cannot see their marks.
pub fn moves(judged: &ReviewedMove, before: &Position, language: Language) -> String {
    let say = |key, action: Action| {
        language.fill(key, &[&narration::action(language, before.board(), action)])
    };
    let played = say("review.played", judged.played);
    if judged.best == judged.played {
        return played;
    }
    [played, say("review.better", judged.best)].join(" ")
}
