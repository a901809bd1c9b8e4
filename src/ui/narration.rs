//! The game in words, for those who play without seeing it.

use std::fmt::Display;

use crate::layers::engine::{Action, Board, Element, Goal, Position, Step, Turn, Verb};
use crate::layers::text::{self, Language};

pub use super::naming::{contents, tile, way_name as way};

/// What a cell holds, and where it is.
pub fn cell(language: Language, board: &Board, cell: usize) -> String {
    let (row, col) = board.grid().place(cell);
    language.fill("cell.place", &[&contents(language, board, cell), &(row + 1), &(col + 1)])
}

/// What a goal still needs, such as "red: 12 left".
pub fn goal(language: Language, position: &Position, goal: Goal) -> String {
    let key = if position.left(goal) == 0 { "say.goal-met" } else { "say.goal-left" };
    counted(language, key, position.left(goal), goal)
}

/// What a goal asks for, such as "20 red".
pub fn wanted(language: Language, position: &Position, goal: Goal) -> String {
    counted(language, "hud.wanted", position.left(goal), goal)
}

/// The text for `key`, with a count and the name that so many of a goal's things have.
fn counted(language: Language, key: &str, count: u64, goal: Goal) -> String {
    language.fill(key, &[&count, &language.fill(&format!("name.{}", goal.name()), &[&count])])
}

/// Sentences, one after another.
struct Speech {
    language: Language,
    said: String,
}

impl Speech {
    fn add(&mut self, sentence: &str) {
        self.said += if self.said.is_empty() { "" } else { " " };
        self.said += sentence;
    }

    fn say(&mut self, key: &str, args: &[&dyn Display]) {
        self.add(&self.language.fill(key, args));
    }
}

/// The score, the goals and the moves left.
pub fn standing(language: Language, position: &Position) -> String {
    let mut speech = Speech { language, said: String::new() };
    speech.say("say.score", &[&position.score()]);
    for &each in position.goals() {
        speech.add(&goal(language, position, each));
    }
    if let Some(moves) = position.moves_left() {
        speech.say("say.moves", &[&moves]);
    }
    speech.said
}

/// What a turn did, and how the game stands `after` it.
pub fn turn(language: Language, turn: &Turn, after: &Position) -> String {
    let mut speech = Speech { language, said: String::new() };
    let (mut waves, mut cleared, mut made, mut news) = (0usize, 0, Vec::new(), Vec::new());
    for step in &turn.steps {
        match step {
            Step::Act(action) => {
                if let Some(booster) = action.booster() {
                    speech.say("say.used", &[&language.named("booster", booster.name())]);
                }
            }
            Step::Clear(clearing) => {
                (waves, cleared) = (waves + 1, cleared + clearing.cleared.len());
                clearing.created.iter().for_each(|special| made.push(special.1));
                let gone = clearing.changes.iter().filter(|change| change.verb == Verb::Leave);
                news.extend(gone.map(|change| change.element));
            }
            Step::Carry(element, _) => news.push(*element),
            Step::Change(change) if matches!(change.verb, Verb::Place(_) | Verb::Arm) => {
                news.push(change.element)
            }
            _ => {}
        }
    }
    if cleared > 0 {
        speech.say("say.cleared", &[&waves, &cleared, &turn.points()]);
    }
    // Only the specials that outlast the turn are worth telling, by where they came to rest.
    let board = after.board();
    for special in board.specials().iter().filter(|&at| made.contains(&board.tile(at))).take(3) {
        speech.say("say.special", &[&cell(language, board, special)]);
    }
    // An element that has something to tell when it acts or goes has the text `say.NAME`.
    for element in Element::all().filter(|element| news.contains(element)) {
        let key = text::key("say", element.name());
        if Language::default().lookup(&key).is_some() {
            speech.say(&key, &[]);
        }
    }
    if let Some(pressing) =
        board.urgent(board.grid().all()).first().filter(|_| after.ending().is_none())
    {
        speech.say("say.urgent", &[&cell(language, board, pressing)]);
    }
    if turn.shuffled() {
        speech.say("say.shuffled", &[]);
    }
    if let Some(ending) = after.ending() {
        speech.add(&language.named("ending", ending.name()));
    }
    speech.add(&standing(language, after));
    speech.said
}

/// A suggested move. A swap comes with the arrow that plays it.
pub fn hint(language: Language, board: &Board, action: Action) -> String {
    a_move(["say.hint", "say.hint-fire"], language, board, action)
}

/// A move, as a part of a sentence.
pub fn action(language: Language, board: &Board, action: Action) -> String {
    a_move(["say.swap", "say.fire"], language, board, action)
}

/// A move, by the key for a swap or that for a fire.
fn a_move([swap, fire]: [&str; 2], language: Language, board: &Board, action: Action) -> String {
    match action {
        Action::Swap(from, to) => language
            .fill(swap, &[&cell(language, board, from), &language.named("way", way(from, to))]),
        Action::Fire(at) => language.fill(fire, &[&cell(language, board, at)]),
        _ => String::new(),
    }
}
