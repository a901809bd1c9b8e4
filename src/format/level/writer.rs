//! The normal form: one text for each level, however it was typed.

use std::fmt::Display;

use super::{feature_text, token};
use crate::layers::engine::{
    Board, Booster, Carry, Goal, Level, Refill, RuleSet, START_SPECIALS, Tile,
};

/// How a level file writes a goal.
pub fn goal_text(goal: Goal) -> String {
    goal.amount().map_or_else(|| goal.name().to_owned(), |count| format!("{count} {}", goal.name()))
}

/// Whether every cell is a bare `?`, so that `size:` says it all.
pub fn is_blank(board: &Board) -> bool {
    board.tiles().iter().all(|&tile| tile == Tile::UNDEALT) && board.elements().next().is_none()
}

/// The normal form. `moves` and `kinds` are always there; other keys only where they differ from
/// their default.
pub fn write(level: &Level) -> String {
    let mut text = String::new();
    let mut line = |key: &str, value: &dyn Display| text += &format!("{key}: {value}\n");
    if !level.title.is_empty() {
        line("title", &level.title);
    }
    if !level.intro.is_empty() {
        line("intro", &level.intro);
    }
    if level.rule_set() != RuleSet::First {
        line("rules", &level.rule_set().number());
    }
    match level.moves {
        Some(moves) => line("moves", &moves),
        None => line("moves", &"unlimited"),
    }
    line("kinds", &level.rules.kinds);
    for &goal in &level.goals {
        line("goal", &goal_text(goal));
    }
    if let Some([second, third]) = level.star_marks {
        line("stars", &format_args!("{second} {third}"));
    }
    if let Some(percent) = level.target {
        line("target", &format_args!("{percent}%"));
    }
    if let Some(seed) = level.seed {
        line("seed", &seed);
    }
    if level.rules.refill != Refill::Uniform {
        let mut refill = level.rules.refill.name().to_owned();
        if let Refill::Weighted(weights) = level.rules.refill {
            for weight in weights.into_iter().filter(|&weight| weight > 0) {
                refill += &format!(" {weight}");
            }
        }
        line("refill", &refill);
    }
    if !level.rules.specials {
        line("specials", &"off");
    }
    let boosters =
        counted(&mut Booster::ALL.iter().map(|&booster| (level.boosters[booster], booster.name())));
    let start =
        counted(&mut level.start_specials.into_iter().zip(START_SPECIALS.map(|special| special.0)));
    for (key, list) in [("boosters", boosters), ("start", start)] {
        if let Some(list) = list.get(1..) {
            line(key, &list);
        }
    }
    if level.carry != Carry::default() {
        line("after", &format_args!("{} turns {} points", level.carry.turns, level.carry.score));
    }
    let grid = level.board.grid();
    if is_blank(&level.board) {
        line("size", &format_args!("{}x{}", grid.rows(), grid.cols()));
        return text;
    }
    text = text + "board:\n" + &rows(&level.board);
    for feature in level.board.features() {
        text = text + &feature_text(grid, feature) + "\n";
    }
    text
}

/// A space, a count and a name for each count that is not 0.
fn counted(items: &mut dyn Iterator<Item = (u8, &str)>) -> String {
    items.filter(|item| item.0 > 0).map(|(count, name)| format!(" {count} {name}")).collect()
}

/// The rows, with their columns lined up.
fn rows(board: &Board) -> String {
    let grid = board.grid();
    let width = (0..grid.area()).fold(0, |width, cell| token(board, cell).len().max(width));
    let mut text = String::new();
    for cell in 0..grid.area() {
        let column_ends = text.len() + width;
        text += &token(board, cell);
        if (cell + 1) % grid.cols() == 0 {
            text.push('\n');
            continue;
        }
        while text.len() <= column_ends {
            text.push(' ');
        }
    }
    text
}
