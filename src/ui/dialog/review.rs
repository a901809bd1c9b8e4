//! The summary of a game's review.

use super::{Block, Meter, MoveCard, Tone};
use crate::layers::engine::Level;
use crate::layers::format::verdict::Review;
use crate::layers::text::Language;
use crate::layers::ui::{Command, reviewing};

pub fn blocks(review: &Review, level: &Level, language: Language) -> Vec<Block> {
    let text = |tone, key| Block::text(tone, key, language);
    let mut figures = vec![
        text(Tone::Label, "review.accuracy"),
        Block::Text(Tone::Total, format!("{}%", review.accuracy)),
        Block::Grades(review.moves.iter().map(|judged| judged.grade).collect()),
        Block::Text(Tone::Remark, reviewing::luck(review.luck, language)),
    ];
    if review.skipped > 0 {
        let words = language.fill("review.skipped", &[&review.moves.len()]);
        figures.push(Block::Text(Tone::Remark, words));
    }
    let card = |nth: usize| {
        let judged = &review.moves[nth];
        MoveCard {
            command: Command::Study(nth),
            grade: judged.grade,
            heading: reviewing::heading(nth + 1, judged, language),
            advice: reviewing::advice(judged, level, language).unwrap_or_default(),
        }
    };
    let cards = Vec::from_iter(review.key_moves().into_iter().map(card));
    let moves =
        if cards.is_empty() { text(Tone::Plain, "review.clean") } else { Block::Moves(cards) };
    figures.push(Block::buttons(&[(!review.moves.is_empty()).then_some(Command::Study(0))]));
    vec![Block::Group("side", figures), moves]
}

/// While the coach is `percent` of its way, or after it has failed.
pub fn awaited(percent: Option<u8>, language: Language) -> Vec<Block> {
    match percent {
        Some(percent) => {
            let (label, count) = (language.text("review.working").to_owned(), String::new());
            vec![Block::Meter(Meter { emblem: None, label, count, percent })]
        }
        None => {
            vec![
                Block::text(Tone::Alert, "notice.no-coach", language),
                Block::buttons(&[Some(Command::Retry)]),
            ]
        }
    }
}
