//! The screen before a game: its intro, or why it cannot begin yet.

use super::{Block, Tone, adventure, map};
use crate::layers::content::{self, Date};
use crate::layers::session::Player;
use crate::layers::text::Language;
use crate::layers::ui::{Command, Page, narration};

pub fn blocks(player: &Player, intro: &str, language: Language) -> Vec<Block> {
    let mut blocks = vec![Block::Text(Tone::Plain, intro.to_owned())];
    if let Some(score) = player.round().plan.to_beat {
        blocks.push(Block::Text(Tone::Plain, language.fill("challenge.intro", &[&score])));
    }
    if player.round().plan.stage.is_some_and(content::adventure::is_hard) {
        blocks.push(Block::text(Tone::Hard, "start.hard", language));
    }
    let position = player.game().position();
    if !position.goals().is_empty() {
        let named = |&goal| (goal, narration::wanted(language, position, goal));
        blocks.push(Block::Goals(position.goals().iter().map(named).collect()));
    }
    if player.world().is_some() {
        blocks.extend(adventure::level::before(player, language));
    }
    blocks.extend([Block::Slot("start"), Block::buttons(&[Some(Command::Begin)])]);
    blocks
}

/// While the host has not allowed the game, or today is not one of its days.
pub fn held(player: &Player, page: &Page, today: Date, language: Language) -> Vec<Block> {
    let stage = player.round().plan.stage;
    let closed = stage.and_then(|stage| map::closed_note(stage.season(), today, language));
    let waiting = || (!page.has_start_slot).then(|| language.text("notice.held").to_owned());
    vec![
        Block::Text(Tone::Plain, closed.or_else(waiting).unwrap_or_default()),
        Block::Slot("start"),
        Block::buttons(&[
            (stage.is_some() && page.has_map()).then_some(Command::Map),
            page.has_menu().then_some(Command::Menu),
        ]),
    ]
}
