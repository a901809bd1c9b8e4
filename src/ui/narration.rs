//! The game in words, for those who play without seeing it.

use crate::engine::{Board, Goal, KIND_NAMES, Position, Step, Terrain, Tile, Turn};
use crate::text::{self, Language};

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

/// The score, the goals and the moves left.
pub fn standing(language: Language, position: &Position) -> String {
    let mut sentences = vec![language.fill("say.score", &[&position.score()])];
    sentences.extend(position.goals().iter().map(|&each| goal(language, position, each)));
    sentences.extend(position.moves_left().map(|moves| language.fill("say.moves", &[&moves])));
    sentences.join(" ")
}

/// What a turn did, and how the game stands `after` it.
pub fn turn(language: Language, turn: &Turn, after: &Position) -> String {
    let cleared: usize = turn.clearings().map(|clearing| clearing.cleared.len()).sum();
    let waves = turn.clearings().count();
    let mut sentences = Vec::new();
    if let Some(&Step::Act(action)) = turn.steps.first() {
        let used = action.booster().map(|booster| language.named("booster", booster.name()));
        sentences.extend(used.map(|name| language.fill("say.used", &[&name])));
    }
    if cleared > 0 {
        sentences.push(language.fill("say.cleared", &[&waves, &cleared, &turn.points()]));
    }
    // Only the specials that outlast the turn are worth telling, by where they came to rest.
    let made: Vec<Tile> =
        turn.clearings().flat_map(|wave| &wave.created).map(|made| made.1).collect();
    let board = after.board();
    for special in board.specials().iter().filter(|&at| made.contains(&board.tile(at))).take(3) {
        sentences.push(language.fill("say.special", &[&cell(language, board, special)]));
    }
    if turn.steps.iter().any(|step| matches!(step, Step::Moss(_))) {
        sentences.push(language.named("say", "moss"));
    }
    if turn.shuffled() {
        sentences.push(language.named("say", "shuffled"));
    }
    sentences.extend(after.ending().map(|ending| language.named("ending", ending.name())));
    sentences.push(standing(language, after));
    sentences.join(" ")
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
