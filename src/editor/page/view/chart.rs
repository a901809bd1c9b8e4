//! One bot's games in pictures: its scores, its stars and the goals that it missed.

use super::kit;
use crate::layers::bot::Bot;
use crate::layers::editor::lab::Figures;
use crate::layers::engine::Level;
use crate::layers::text::Language;
use crate::layers::web::dom::El;
use crate::layers::web::view::widgets;

/// A bar that is filled to `share`.
pub fn gauge(parent: &El, share: f64) -> El {
    parent.add("span", "gauge").style("--share", &kit::percent(share)).clone()
}

/// This many stars, and none unlit.
pub fn stars(parent: &El, count: usize, language: Language) {
    let row = parent.add("span", "stars");
    row.attr("role", "img").attr("aria-label", &language.fill("end.stars", &[&count]));
    (0..count).for_each(|_| _ = row.add("span", "star lit"));
}

pub fn details(parent: &El, bot: Bot, figures: &Figures, level: &Level, language: Language) {
    let (name, mean) =
        (language.named("editor.bot", bot.name()), format!("{:.0}", figures.mean_score));
    parent.add("h3", "").text(&language.fill("editor.scores", &[&name]));
    histogram(parent, figures, language);
    parent.add("p", "aside mean").text(&language.fill("editor.games", &[&figures.games, &mean]));
    if level.goals.is_empty() {
        return;
    }
    parent.add("h3", "").text(language.text("editor.stars-won"));
    let earned = parent.add("p", "earnings");
    for (count, &share) in (1..).zip(&figures.stars) {
        let entry = earned.add("span", "mark");
        stars(&entry, count, language);
        entry.add("span", "").text(&kit::percent(share));
    }
    let heading = match figures.hardest_goal.and_then(|index| level.goals.get(index)) {
        Some(goal) => language.fill("editor.hardest", &[&language.named("name", goal.name())]),
        None => language.text("editor.all-met").to_owned(),
    };
    parent.add("h3", "hardest").text(&heading);
    let list = parent.add("ul", "missed");
    for (&goal, &share) in level.goals.iter().zip(&figures.unmet) {
        let item = list.add("li", "");
        widgets::goal_piece(&item.add("span", "swatch"), goal).attr("aria-hidden", "true");
        item.add("span", "").text(&language.named("name", goal.name()));
        gauge(&item, share);
        item.add("span", "").text(&kit::percent(share));
    }
}

fn histogram(parent: &El, figures: &Figures, language: Language) {
    let bars = &figures.histogram;
    let (Some(first), Some(last)) = (bars.first(), bars.last()) else { return };
    let tallest = bars.iter().max_by_key(|bar| bar[2]).unwrap_or(first);
    let summary =
        language.fill("editor.histogram", &[&first[0], &last[1], &tallest[0], &tallest[1]]);
    let chart = parent.add("div", "histogram");
    chart.attr("role", "img").attr("aria-label", &summary);
    for [from, to, games] in bars {
        let bar = chart.add("span", "").class("none", *games == 0).clone();
        bar.attr("title", &language.fill("editor.bar", &[games, from, to]));
        bar.style("--share", &kit::percent(*games as f64 / tallest[2].max(1) as f64));
    }
    let axis = parent.add("div", "axis");
    axis.attr("aria-hidden", "true").style_number("--bars", bars.len() as i32);
    // A number needs about a fifth of the width, so none starts in the last fifth.
    let named = bars.iter().enumerate().take(bars.len() + 1 - bars.len().div_ceil(5));
    for (place, bar) in named.step_by(bars.len().div_ceil(4)) {
        axis.add("span", "").style_number("--place", place as i32 + 1).number(bar[0]);
    }
}

/// One column of a chart.
pub struct Column {
    pub share: f64,
    pub title: String,
    pub is_marked: bool,
}

/// A chart with labels under its start, its middle and its end. Returns its columns.
pub fn columns(
    parent: &El,
    summary: &str,
    columns: impl Iterator<Item = Column>,
    labels: [String; 3],
) -> Vec<El> {
    let (chart, scale) = (parent.add("div", "columns"), parent.add("div", "scale"));
    chart.attr("role", "img").attr("aria-label", summary);
    scale.attr("aria-hidden", "true");
    labels.iter().for_each(|label| _ = scale.add("span", "").text(label));
    let draw = |Column { share, title, is_marked }| {
        let column = chart.add("span", "");
        column
            .class("marked", is_marked)
            .attr("title", &title)
            .style("--share", &kit::percent(share));
        column
    };
    columns.map(draw).collect()
}
