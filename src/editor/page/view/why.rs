//! Why a level is hard, from `casual`'s games.

use super::chart::{self, Column};
use super::{kit, miniature};
use crate::layers::bot::{Bot, Insight, Skill, Tally};
use crate::layers::editor::lab::Test;
use crate::layers::engine::Level;
use crate::layers::text::Language;
use crate::layers::web::dom::El;

/// The most move limits that get a column.
const MOST_LIMITS: u32 = 40;
/// How many of the hottest cells a screen reader is told.
const NAMED_CELLS: usize = 5;

pub fn draw(parent: &El, test: &Test, language: Language) {
    let Some(casual) = test.of(Bot::Casual).filter(|_| !test.level.goals.is_empty()) else {
        return;
    };
    let heading = |key| _ = parent.add("h3", "").text(language.text(key));
    heading("editor.heat");
    heat(parent, casual, &test.level, language);
    if let Some((_, done)) = casual.typical_loss() {
        heading("editor.losses");
        losses(parent, casual, done, language);
    }
    let shuffled = kit::percent(casual.tally.share(casual.shuffled_games));
    parent.add("p", "aside shuffles").text(&language.fill("editor.shuffles", &[&shuffled]));
    if let Some(skill) = test.skill() {
        heading("editor.skill");
        luck(parent, skill, language);
    }
    if let Some((doubled, moves)) = test.doubled().zip(test.level.moves) {
        heading("editor.by-moves");
        by_moves(parent, doubled, moves, language);
    }
}

fn heat(parent: &El, casual: &Insight, level: &Level, language: Language) {
    let (board, heat, map) = (&level.board, casual.heat(), parent.add("div", "heat"));
    let mut cells = Vec::from_iter(board.grid().all() - board.holes());
    let patches = miniature::draw(&map, board).add("div", "patches");
    for (cell, &heat) in heat.iter().enumerate() {
        let patch = patches.add("span", "");
        patch.class("patch", !board.holes().contains(cell)).style("--heat", &format!("{heat:.2}"));
        // The small shares would only hide the board.
        if heat >= 0.05 {
            patch.number((heat * 100.0).round() as u64);
        }
    }
    cells.sort_by(|&a, &b| heat[b].total_cmp(&heat[a]));
    let name =
        |&cell: &usize| format!("{} {}", board.grid().cell_name(cell), kit::percent(heat[cell]));
    let hottest = Vec::from_iter(cells.iter().take(NAMED_CELLS).map(name)).join(", ");
    map.attr("role", "img").attr("aria-label", &language.fill("editor.hottest", &[&hottest]));
    parent.add("p", "aside").text(language.text("editor.heat-note"));
}

fn losses(parent: &El, casual: &Insight, done: u8, language: Language) {
    let tenths = casual.losses_by_tenth();
    let most = tenths.into_iter().fold(1, u64::max);
    let column = |(tenth, games): (u8, u64)| Column {
        share: games as f64 / most as f64,
        title: language.fill("editor.loss-bar", &[&games, &(tenth * 10), &(tenth * 10 + 10)]),
        is_marked: tenth == (done / 10).min(9),
    };
    let typical = language.fill("editor.typical-loss", &[&done]);
    chart::columns(
        parent,
        &typical,
        (0..).zip(tenths).map(column),
        ["0%", "50%", "100%"].map(String::from),
    );
    parent.add("p", "aside").text(&typical);
    if casual.timer_losses > 0 {
        let share = kit::percent(casual.tally.share(casual.timer_losses));
        parent.add("p", "aside").text(&language.fill("editor.timer-losses", &[&share]));
    }
    kit::button(parent, "wide", "watch", language);
}

fn luck(parent: &El, skill: Skill, language: Language) {
    let list = parent.add("ul", "luck");
    let parts =
        [("lucky", skill.lucky_wins), ("skill", skill.skill), ("unlucky", skill.unlucky_losses)];
    for (name, share) in parts {
        let item = list.add("li", "");
        item.add("span", "").text(&language.named("editor.luck", name));
        chart::gauge(&item, share);
        item.add("span", "").text(&kit::percent(share));
    }
}

fn by_moves(parent: &El, doubled: &Tally, moves: u32, language: Language) {
    let rate = |limit| {
        let reached = doubled.win_rates_by_moves().take_while(|&(moves, _)| moves <= limit);
        reached.last().map_or(0.0, |(_, rate)| rate)
    };
    let say = |limit: u32| language.fill("editor.limit-bar", &[&limit, &kit::percent(rate(limit))]);
    let step = (2 * moves).div_ceil(MOST_LIMITS);
    let limits = (1..=2 * moves).filter(|limit| limit.abs_diff(moves) % step == 0);
    let column =
        |limit| Column { share: rate(limit), title: say(limit), is_marked: limit == moves };
    let near =
        [moves.saturating_sub(5).max(1), moves, (moves + 5).min(2 * moves)].map(say).join(" · ");
    chart::columns(
        parent,
        &near,
        limits.map(column),
        [1, moves, 2 * moves].map(|it| it.to_string()),
    );
    parent.add("p", "aside by-moves").text(&near);
}
