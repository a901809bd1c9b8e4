//! The texts that a player shares.

use crate::layers::content::Date;
use crate::layers::format::verdict::{Grade, Review};
use crate::layers::session::DailyResult;
use crate::layers::text::Language;

const MOVES_TO_A_ROW: usize = 10;

/// A daily game's result, which gives none of its board away. Each square is a move's grade.
pub fn daily(result: &DailyResult, review: Option<&Review>, language: Language) -> String {
    let date = Date::from_ordinal(result.day);
    let mut lines = vec![language.fill("share.daily", &[&result.streak, &date, &result.score])];
    if let Some(review) = review {
        lines.push(language.fill("share.accuracy", &[&review.accuracy]));
        let rows = review.moves.chunks(MOVES_TO_A_ROW);
        lines.extend(rows.map(|row| row.iter().map(|judged| square(judged.grade)).collect()));
    }
    lines.join("\n")
}

fn square(grade: Grade) -> char {
    match grade {
        Grade::Inaccuracy => '🟨',
        Grade::Mistake => '🟧',
        Grade::Blunder => '🟥',
        _ => '🟩',
    }
}
