//! The parts of the review, the calendar and the statistics.

use super::widgets::command_button;
use crate::layers::format::verdict::Grade;
use crate::layers::ui::dialog::{Calendar, MoveCard};
use crate::layers::web::dom::El;

pub fn figures(body: &El, figures: &[(String, String)]) {
    let row = body.add("div", "figures");
    for (label, value) in figures {
        let figure = row.add("p", "");
        figure.add("span", "").text(label);
        figure.add("b", "").text(value);
    }
}

/// The cards and the steps tell a screen reader of each grade.
pub fn grades(body: &El, grades: &[Grade]) {
    let strip = body.add("div", "grades");
    grades.iter().for_each(|grade| _ = strip.add("i", "").attr("data-grade", grade.name()));
}

pub fn moves(body: &El, cards: &[MoveCard]) {
    let list = body.add("div", "side");
    for card in cards {
        let button = command_button(&list, "judged", card.command);
        button.attr("data-grade", card.grade.name()).add("b", "").text(&card.heading);
        button.add("span", "").text(&card.advice);
    }
}

pub fn calendar(body: &El, calendar: &Calendar) {
    let month = body.add("div", "month");
    for name in &calendar.weekdays {
        month.add("span", "label").state("aria-hidden", true).text(name);
    }
    month.style_number("--first", calendar.first_column as i32 + 1);
    for (number, day) in (1..).zip(&calendar.days) {
        let Some(command) = day.command else {
            month.add("span", "day").state("aria-hidden", true).number(number);
            continue;
        };
        let button = command_button(&month, "day", command);
        button.class("played", day.was_played).attr("title", &day.name);
        button.class("primary", day.is_today).maybe("aria-current", day.is_today.then_some("date"));
        let shown = |tag| button.add(tag, "").state("aria-hidden", true).clone();
        shown("b").number(number);
        day.score.inspect(|&score| _ = shown("small").number(score));
        button.add("span", "unseen").text(&day.name);
    }
}
