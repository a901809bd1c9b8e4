//! The menu, the pause screen and its question before a restart.

use super::{Block, Button, ModeCard, Tone};
use crate::layers::content::{Date, campaign};
use crate::layers::session::{Mode, Player};
use crate::layers::text::{self, Language};
use crate::layers::ui::{Command, Page};

pub fn blocks(player: &Player, page: &Page, today: Date, language: Language) -> Vec<Block> {
    let (profile, levels) = (player.profile(), campaign::stages().count());
    let card = |mode: Mode| {
        let key = text::key("about", mode.name());
        ModeCard {
            mode,
            command: if mode == Mode::Campaign { Command::Map } else { Command::Mode(mode) },
            about: match mode {
                Mode::Daily => language.fill(&key, &[&profile.streak(today.ordinal())]),
                _ => language.fill(&key, &[&levels, &profile.total_stars(), &(3 * levels)]),
            },
            current: mode == player.round().plan.mode,
        }
    };
    let mut more = vec![Button::Plain(Command::Settings), Button::Plain(Command::Help)];
    more.extend(page.attribute("editor-url").map(|url| Button::Editor(url.to_owned())));
    vec![Block::Modes(Mode::ALL.into_iter().map(card).collect()), Block::Buttons(more)]
}

pub fn pause(page: &Page) -> Vec<Block> {
    vec![Block::buttons(&[
        Some(Command::Resume),
        Some(Command::Restart),
        page.has_menu().then_some(Command::Settings),
        Some(Command::Help),
    ])]
}

pub fn confirm_restart(player: &Player, language: Language) -> Vec<Block> {
    let warning = player.restart_warning().map(|warning| language.say(&warning));
    vec![
        Block::Text(Tone::Plain, warning.unwrap_or_default()),
        Block::buttons(&[Some(Command::Resume), Some(Command::Abandon)]),
    ]
}
