//! The menu, the pause screen and its question before a restart.

use super::{Block, Button, ModeCard, Tone};
use crate::layers::content::Date;
use crate::layers::session::{Mode, Player};
use crate::layers::text::{self, Language};
use crate::layers::ui::{Command, Page};

pub fn blocks(player: &Player, page: &Page, today: Date, language: Language) -> Vec<Block> {
    let (profile, campaign) = (player.profile(), player.config().campaign());
    let card = |mode: Mode| {
        let (key, is_pack) = (text::key("about", mode.name()), mode.pack().is_some());
        let pack = mode.pack().filter(|_| mode != Mode::Campaign).unwrap_or(campaign);
        let title = Some(pack.title(language)).filter(|title| is_pack && !title.is_empty());
        ModeCard {
            mode,
            command: if is_pack { Command::MapOf(mode) } else { Command::Mode(mode) },
            name: title.map_or_else(|| Command::Mode(mode).label(language), str::to_owned),
            about: match mode {
                Mode::Daily => language.fill(&key, &[&profile.streak(today.ordinal())]),
                Mode::Puzzles => {
                    let solved = profile.won_in(pack);
                    language.fill(&key, &[&pack.length(), &solved])
                }
                _ => language
                    .fill(&key, &[&pack.length(), &profile.stars_in(pack), &(3 * pack.length())]),
            },
            current: player.round().plan.mode == if is_pack { Mode::of_pack(pack) } else { mode },
        }
    };
    let more = [Command::Calendar, Command::Statistics, Command::Settings, Command::Help];
    let mut more = more.map(Button::Plain).to_vec();
    more.extend(page.attribute("editor-url").map(|url| Button::Editor(url.to_owned())));
    vec![Block::Modes(Mode::ALL.into_iter().map(card).collect()), Block::Buttons(more)]
}

pub fn pause(player: &Player, page: &Page) -> Vec<Block> {
    // A zen game has no end screen to be reviewed from.
    let is_endless = player.round().plan.mode == Mode::Zen && player.round().has_begun();
    vec![Block::buttons(&[
        Some(Command::Resume),
        Some(Command::Restart),
        is_endless.then_some(Command::Review),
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
