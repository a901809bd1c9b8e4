//! `tilefall review`: how well the game in a replay code was played.

use std::ffi::OsString;
use std::io::Write;

use serde_json::{Value, json};
use tilefall::v2::coach::{self, Reason, Review, ReviewedMove};
use tilefall::v2::engine::{Element, Level};
use tilefall::v2::format::level::goal_text;

use super::failure::Failure;
use super::{input, meter, notation};

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay code, or a whole #replay= link
    code: OsString,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let game = input::game(&arguments.code)?;
    let review = meter::showing("reviewing", |progress| coach::review(&game, progress));
    if json {
        return Ok(writeln!(out, "{}", report(&review, game.level()))?);
    }
    writeln!(out, "Accuracy {}, luck {:+.2} moves", review.accuracy, in_moves(review.luck))?;
    if review.skipped > 0 {
        writeln!(out, "The first {} moves are left out.", review.skipped)?;
    }
    if review.moves.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n Move  Played    Grade        Loss   Luck  Better")?;
    let (key_moves, grid) = (review.key_moves(), game.level().board.grid());
    for (nth, it) in review.moves.iter().enumerate() {
        let better = it.reason.map_or_else(String::new, |reason| {
            format!("  {} {}", notation::typed(grid, it.best), in_words(reason, game.level()))
        });
        writeln!(
            out,
            "{}{:4}  {:9} {:10} {:6.2} {:+6.2}{better}",
            if key_moves.contains(&nth) { '*' } else { ' ' },
            review.skipped as usize + nth + 1,
            notation::typed(grid, it.played),
            it.grade.name(),
            in_moves(it.loss),
            in_moves(it.luck),
        )?;
    }
    if !key_moves.is_empty() {
        writeln!(out, "\n* The moves that mattered most.")?;
    }
    Ok(())
}

fn report(review: &Review, level: &Level) -> Value {
    let entry = |it: &ReviewedMove| {
        json!({
            "action": it.index,
            "played": notation::cells(it.played),
            "best": notation::cells(it.best),
            "loss": in_moves(it.loss),
            "grade": it.grade.name(),
            "luck": in_moves(it.luck),
            "reason": it.reason.map(Reason::name),
            "why": it.reason.map(|reason| in_words(reason, level)),
        })
    };
    json!({
        "accuracy": review.accuracy,
        "luck": in_moves(review.luck),
        "skipped": review.skipped,
        "key_moves": review.key_moves(),
        "moves": Value::from_iter(review.moves.iter().map(entry)),
    })
}

fn in_moves(hundredths: impl Into<f64>) -> f64 {
    hundredths.into() / 100.0
}

fn in_words(reason: Reason, level: &Level) -> String {
    // Both rockets are just that.
    let name = |special: Element| special.name().split('-').next().unwrap_or_default();
    match reason {
        Reason::Wins => "wins the level".to_owned(),
        Reason::Solves { moves } => format!("wins in {moves} moves"),
        Reason::Defuses { moves } => format!("clears the timer that stood at {moves}"),
        Reason::Combines(a, b) => format!("combines a {} and a {}", name(a), name(b)),
        Reason::Makes { special, beside: None } => format!("makes a {}", name(special)),
        Reason::Makes { special, beside: Some(other) } => {
            format!("makes a {} beside the {}", name(special), name(other))
        }
        Reason::Goal { goal, more } => {
            format!("does {more} more towards “{}”", goal_text(level.goals[goal]))
        }
        Reason::Cascade { waves } => format!("sets off a cascade of {waves} waves"),
        Reason::Keeps(special) => format!("keeps the {}", name(special)),
        Reason::Scores { more } => format!("scores {more} more"),
        Reason::Hits { more } => format!("hits {more} more of the obstacles"),
        _ => "leaves better chances".to_owned(),
    }
}
