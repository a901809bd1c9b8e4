//! The elements of one dialog.

use super::widgets::{self, GoalChip, command_button};
use super::{adventure, picture, records};
use crate::layers::text::{Language, show};
use crate::layers::ui::dialog::{
    Block, Button, Chapter, Dialog, Field, ModeCard, Screen, Stop, Tone,
};
use crate::layers::ui::{Command, LANDS};
use crate::layers::web::dom::El;

const CONFETTI: i32 = 24;
const STOPS_TO_A_BEND: usize = 10;

/// Returns the backdrop, which holds the rest.
pub fn draw(parent: &El, dialog: &Dialog, language: Language) -> El {
    let class = match dialog.screen {
        Screen::Menu => "menu",
        Screen::Pause | Screen::Confirm | Screen::Spoiler => "pause",
        Screen::Map => "map",
        Screen::Review => "review",
        Screen::Calendar => "calendar",
        Screen::Statistics => "statistics",
        Screen::World => "world",
        Screen::Scene => "rebuild",
        Screen::Settings | Screen::Transfer => "settings",
        Screen::Help => "help",
        Screen::Start | Screen::Held => "start",
        Screen::End => "end",
        Screen::Watched => "end watched",
        Screen::Problem | Screen::NoGame => "problem",
    };
    let overlay = parent.add("div", "overlay");
    picture::wear(overlay.attr("part", "backdrop"), dialog.world);
    let sheet = overlay.add("div", &format!("dialog {class}"));
    sheet.attr("role", "dialog").attr("part", "dialog");
    sheet.attr("aria-label", &dialog.title).add("h2", "").text(&dialog.title);
    let body = sheet.add("div", "body");
    dialog.blocks.iter().for_each(|block| draw_block(&overlay, &body, block, language));
    if dialog.screen.is_closable() {
        let close = command_button(&sheet, "round", Command::Close);
        widgets::icon(&close, Command::Close.name());
        widgets::name(&close, &Command::Close.label(language));
    }
    overlay
}

fn draw_block(overlay: &El, body: &El, block: &Block, language: Language) {
    match block {
        Block::Text(tone, text) => paragraph(body, *tone, text),
        Block::Buttons(buttons) => {
            let row = body.add("div", "buttons");
            buttons.iter().for_each(|each| button(&row, each, language));
        }
        Block::Modes(cards) => {
            let modes = body.add("div", "modes");
            cards.iter().for_each(|card| mode_card(&modes, card));
        }
        Block::Chapter(each) => chapter(body, each),
        Block::Trail { world, stops, arriving } => adventure::trail(body, *world, stops, *arriving),
        Block::Scene(scenery) => adventure::scene(body, scenery),
        Block::Group(class, blocks) => {
            let group = body.add("div", class);
            blocks.iter().for_each(|block| draw_block(overlay, &group, block, language));
        }
        Block::Meter(meter) => adventure::meter(body, meter),
        Block::Prizes(prizes) => adventure::prizes(body, prizes),
        Block::Specials(specials) => adventure::specials(body, specials, language),
        Block::Figures(figures) => records::figures(body, figures),
        Block::Grades(grades) => records::grades(body, grades),
        Block::Moves(cards) => records::moves(body, cards),
        Block::Calendar(calendar) => records::calendar(body, calendar),
        Block::Fields(fields) => {
            let list = body.add("div", "fields");
            fields.iter().for_each(|each| field(&list, each));
        }
        Block::Lessons(lessons) => {
            // It scrolls and holds no control, so the keyboard needs a stop on it.
            let list = body.attr("tabindex", "0").class("primary", true).add("ul", "lessons");
            for (tokens, text) in lessons {
                let item = list.add("li", "");
                for token in tokens.split(' ') {
                    match token {
                        "*" => item.add("span", "star lit"),
                        _ => widgets::piece(&item, token),
                    };
                }
                item.add("span", "").text(text);
            }
        }
        Block::Goals(goals) => {
            let list = body.add("ul", "lessons");
            for (goal, words) in goals {
                let item = list.add("li", "");
                widgets::goal_piece(&item, *goal);
                item.add("span", "").text(words);
            }
        }
        Block::Stars(stars) => {
            let name = language.fill("end.stars", &[stars]);
            widgets::stars(body, *stars).attr("role", "img").attr("aria-label", &name);
        }
        Block::Unmet(position) => {
            let unmet = body.add("div", "unmet");
            for &goal in position.goals().iter().filter(|&&goal| position.left(goal) > 0) {
                GoalChip::new(&unmet, goal).show(position, language);
            }
        }
        Block::Earned(boosters) => {
            let line = body.add("p", "earned");
            line.text(language.text("end.earned"));
            for booster in boosters.iter().map(|&booster| Command::Boost(booster)) {
                widgets::label(&line.add("span", ""), booster.name(), &booster.label(language));
            }
        }
        Block::Slot(name) => _ = body.add("slot", "").attr("name", name),
        Block::Confetti => {
            let confetti = overlay.add("div", "confetti");
            for nth in 0..CONFETTI {
                let scrap = confetti.add("i", "");
                scrap.attr("data-tint", &show(&(nth % 6 + 1)));
                scrap.style_number("--col", nth).style_number("--turn", nth * 37 % 23);
            }
        }
        Block::PasteField => {
            let (field, prompt) = (body.add("textarea", ""), language.text("saves.paste"));
            field
                .attr("aria-label", prompt)
                .attr("placeholder", prompt)
                .attr("spellcheck", "false");
        }
        Block::CopyField => {
            let field = body.add("textarea", "");
            field.flag("readonly", true).flag("hidden", true);
            field.attr("aria-label", language.text("notice.copy"));
        }
    }
}

fn paragraph(body: &El, tone: Tone, text: &str) {
    let class = match tone {
        Tone::Plain | Tone::Alert => "",
        Tone::Remark => "why",
        Tone::Label => "label",
        Tone::Total => "total",
        Tone::Heading => "heading",
        Tone::Hard => "record hard",
        Tone::Record => "record",
        Tone::Note => "note",
    };
    body.add("p", class).text(text).maybe("role", (tone == Tone::Alert).then_some("alert"));
}

fn button(row: &El, button: &Button, language: Language) {
    match *button {
        Button::Main(command) | Button::Plain(command) => {
            let control = command_button(row, "wide", command);
            control.class("primary", matches!(button, Button::Main(_)));
            widgets::label(&control, command.name(), &command.label(language));
        }
        Button::Editor(ref url) => {
            let link = row.add("a", "wide");
            widgets::label(
                link.attr("href", url).attr("part", "button editor"),
                "editor",
                language.text("do.editor"),
            );
        }
        Button::ImportText | Button::Import => {
            let is_picker = matches!(button, Button::Import);
            let control = row.add(if is_picker { "label" } else { "button" }, "wide");
            control.class("paste", !is_picker).attr("part", "button import");
            widgets::label(&control, "import", language.text("do.import"));
            if is_picker {
                control.add("input", "unseen").attr("type", "file");
            }
        }
    }
}

fn mode_card(modes: &El, card: &ModeCard) {
    let (button, name) = (command_button(modes, "mode", card.command), card.mode.name());
    button.attr("data-mode", name).class("primary", card.current);
    widgets::icon(button.state("aria-current", card.current), name);
    button.add("b", "").text(&card.name);
    button.add("span", "").text(&card.about);
}

fn chapter(body: &El, chapter: &Chapter) {
    let section = body.add("div", "chapter");
    section
        .attr("data-chapter", &show(&((chapter.number - 1) % LANDS + 1)))
        .attr("part", "chapter");
    if !chapter.name.is_empty() {
        let heading = section.add("h3", "");
        widgets::piece(&heading, chapter.emblem);
        heading.add("span", "").text(&chapter.name);
    }
    if let Some(note) = &chapter.note {
        section.add("p", "season").text(note);
    }
    for stretch in chapter.stops.chunks(STOPS_TO_A_BEND) {
        road(&section.add("div", "path"), stretch);
    }
}

fn road(path: &El, stops: &[Stop]) {
    path.style_number("--stops", stops.len() as i32)
        .class("straight", stops.len() <= STOPS_TO_A_BEND / 2);
    for stop in stops {
        widgets::stop_button(path, stop);
    }
}

fn field(list: &El, field: &Field) {
    let label = list.add("label", "field");
    label.add("span", "").text(&field.label);
    let select = label.add("select", "");
    select.attr("data-set", field.setting.name());
    for (word, name) in &field.options {
        let option = select.add("option", "");
        option.attr("value", word).flag("selected", *word == field.chosen).text(name);
    }
}
