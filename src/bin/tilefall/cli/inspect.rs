//! `tilefall inspect`: what the rules make of a board exactly as written.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use tilefall::v2::engine::{Board, RuleSet};
use tilefall::v2::format::level::token;

use super::failure::Failure;
use super::input;
use super::picture::Painter;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level, which may hold runs and empty cells
    file: PathBuf,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let board = input::unchecked_level(&arguments.file)?.board;
    let (grid, matched, legal) = (board.grid(), board.matched(), board.legal_swaps());
    let mut fallen = board.clone();
    fallen.collapse();

    if json {
        let kinds =
            |board: &Board| board.tiles().iter().map(|tile| tile.kind()).collect::<Vec<_>>();
        let mut report = json!({
            "rows": grid.rows(),
            "cols": grid.cols(),
            "cells": kinds(&board),
            "matched": matched.iter().collect::<Vec<_>>(),
            "legal": legal.iter().collect::<Vec<_>>(),
            "fallen": kinds(&fallen),
        });
        if board.rule_set() != RuleSet::First {
            report["fires"] = board.legal_fires().iter().collect();
            report["fallenTokens"] = (0..grid.area()).map(|cell| token(&fallen, cell)).collect();
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let painter = Painter::for_stdout();
    let name = |cell| grid.cell_name(cell);
    writeln!(out, "{}", painter.board(&board))?;
    writeln!(out, "matched: {}", listed(matched.iter().map(name)))?;
    let swap = |(a, b)| format!("{}-{}", name(a), name(b));
    writeln!(out, "legal:   {}", listed(legal.iter().map(swap)))?;
    if board.rule_set() != RuleSet::First {
        writeln!(out, "fires:   {}", listed(board.legal_fires().iter().map(name)))?;
    }
    Ok(write!(out, "\nafter falling:\n{}", painter.board(&fallen))?)
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| format!("{list} {item}")).unwrap_or_else(|| "none".to_owned())
}
