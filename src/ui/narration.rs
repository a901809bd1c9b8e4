//! The game in words, for those who play without seeing it.

use std::fmt::Display;

use crate::layers::engine::{Board, Goal, KIND_NAMES, Position, Step, Terrain, Tile, Turn};
use crate::layers::text::{self, Language};

/// A tile's name, such as "red bomb".
pub fn tile(language: Language, tile: Tile) -> String {
    let kind = KIND_NAMES.get(usize::from(tile.kind()).wrapping_sub(1));
    let kind = kind.map(|kind| language.named("name", kind)).unwrap_or_default();
    match tile.special() {
        Some(special) => language.fill(&text::key("tile", special.name()), &[&kind]),
        None if tile == Tile::ACORN => language.named("tile", "acorn"),
        None if tile.is_empty() => language.named("tile", "empty"),
        None => kind,
    }
}

/// What a cell holds, such as "red bomb, locked, on ice".
pub fn contents(language: Language, board: &Board, cell: usize) -> String {
    let held = tile(language, board.tile(cell));
    let filling = match board.terrain(cell) {
        Terrain::Open => held,
        Terrain::Lock => language.fill("cell.lock", &[&held]),
        Terrain::Hole => language.named("cell", "hole"),
        Terrain::Moss => language.named("cell", "moss"),
        Terrain::Crate(hits) => language.fill("cell.crate", &[&hits]),
    };
    match board.ice(cell) {
        0 => filling,
        layers => language.fill("cell.ice", &[&layers, &filling]),
    }
}

/// What a cell holds, and where it is.
pub fn cell(language: Language, board: &Board, cell: usize) -> String {
    let (row, col) = board.grid().place(cell);
    language.fill("cell.place", &[&contents(language, board, cell), &(row + 1), &(col + 1)])
}

/// What a goal still needs, such as "red: 12 left".
pub fn goal(language: Language, position: &Position, goal: Goal) -> String {
    let (name, left) = (language.named("name", goal.name()), position.left(goal));
    language.fill(if left == 0 { "say.goal-met" } else { "say.goal-left" }, &[&left, &name])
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
    let (mut waves, mut cleared, mut made, mut moss) = (0usize, 0, Vec::new(), false);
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
            }
            Step::Moss(_) => moss = true,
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
    if moss {
        speech.say("say.moss", &[]);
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

/// The name of the direction from a cell to its neighbour.
pub fn way(from: usize, to: usize) -> &'static str {
    match (to > from, to.abs_diff(from) == 1) {
        (true, true) => "right",
        (false, true) => "left",
        (true, false) => "down",
        (false, false) => "up",
    }
}

/// A suggested swap, with the arrow that plays it.
pub fn hint(language: Language, board: &Board, from: usize, to: usize) -> String {
    language
        .fill("say.hint", &[&cell(language, board, from), &language.named("way", way(from, to))])
}
