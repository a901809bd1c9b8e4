//! What the page asks, and the text in which answers come back.

use std::collections::BTreeSet;

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::coach::{answer, review};
use tilefall::internals::engine::{Action, Element, Game, Level, Status};
use tilefall::internals::format::replay;
use tilefall::internals::format::verdict::{Answer, Question, Reason};

use crate::{played, puzzle, puzzles, read};

/// Asks as the page does: by way of text, in both directions.
fn ask(question: fn(String) -> Question, code: String) -> Answer {
    let question = Question::read(&question(code).write()).unwrap();
    Answer::read(&answer(&question, &mut |_| {}).write())
}

fn hint(game: &Game) -> Answer {
    ask(Question::Solve, replay::write(game))
}

#[test]
fn hints_lead_through_a_puzzle() {
    let mut game = played(&puzzles::all()[70].1, 9, &[]);
    while let Answer::Next { action, moves } = hint(&game) {
        assert_eq!(Some(moves), game.position().moves_left());
        game.play(action).unwrap();
    }
    assert_eq!(game.position().status(), Status::Won);
}

#[test]
fn a_hint_counts_the_moves_that_are_left() {
    let after_waste = |moves| {
        hint(&played(&puzzle(&format!("moves: {moves}; . . .;v . v;v 1 v")), 1, &[Action::Fire(3)]))
    };
    assert!(matches!(after_waste(2), Answer::Next { moves: 1, .. }));
    assert_eq!(after_waste(1), Answer::Unsolvable);
}

#[test]
fn a_question_that_makes_no_sense_fails() {
    assert_eq!(ask(Question::Review, "no code".to_owned()), Answer::Failed);
    assert_eq!(hint(&played(&Level::default(), 1, &[])), Answer::Failed);
    assert_eq!(Question::read("guess what"), None);
    for text in ["", "0", "0 101 0 0", "0 50 0 0 1", "1 2", "9", "2 x", "99999999999"] {
        assert_eq!(Answer::read(text), Answer::Failed, "{text}");
    }
}

#[test]
fn every_answer_survives_its_text() {
    let game = Trial::new(read("rules: 2; size: 6x6; moves: 4"), Bot::Random, 1).unwrap().game(0);
    let mut review = review(&game, &mut |_| {});
    assert_eq!(ask(Question::Review, replay::write(&game)), Answer::Review(review.clone()));

    let reasons = [
        Reason::Wins,
        Reason::Solves { moves: 4 },
        Reason::Defuses { moves: 2 },
        Reason::Combines(Element::Bomb, Element::Flyer),
        Reason::Makes { special: Element::Star, beside: None },
        Reason::Makes { special: Element::Bomb, beside: Some(Element::JewelBomb) },
        Reason::Goal { goal: 1, more: 5 },
        Reason::Cascade { waves: 3 },
        Reason::Keeps(Element::Rainbow),
        Reason::Scores { more: 70 },
        Reason::Hits { more: 6 },
        Reason::Prepares,
    ];
    assert_eq!(BTreeSet::from(reasons.map(Reason::name)).len(), 11);
    for reason in reasons {
        (review.luck, review.moves[0].luck, review.moves[0].reason) = (-7, i32::MIN, Some(reason));
        let answer = Answer::Review(review.clone());
        assert_eq!(Answer::read(&answer.write()), answer);
    }
    let fire = Answer::Next { action: Action::Fire(0), moves: 3 };
    for answer in [fire, Answer::Unsolvable, Answer::TooBig, Answer::Failed] {
        assert_eq!(Answer::read(&answer.write()), answer);
    }
}
