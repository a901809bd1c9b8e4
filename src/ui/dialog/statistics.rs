//! A player's progress in figures.

use super::{Block, Emblem, Meter, Tone};
use crate::layers::content::Date;
use crate::layers::session::{History, Mode, Profile};
use crate::layers::text::{Language, show};
use crate::layers::ui::Command;

pub fn blocks(profile: &Profile, history: &History, today: Date, language: Language) -> Vec<Block> {
    let figures = [
        ("figure.days", profile.days_played()),
        ("hud.streak", profile.streak(today.ordinal())),
        ("figure.longest", profile.longest_streak()),
        ("hud.best", history.scores().map(|day| day.1).max().unwrap_or(0)),
        ("figure.mean", history.mean_score()),
    ];
    let figures = figures.map(|(key, value)| (language.text(key).to_owned(), show(&value)));
    let mut blocks = vec![
        Block::Text(Tone::Heading, Command::Mode(Mode::Daily).label(language)),
        Block::Figures(figures.to_vec()),
        Block::text(Tone::Heading, "figure.won", language),
    ];
    for (mode, pack) in Mode::ALL.into_iter().filter_map(|mode| Some((mode, mode.pack()?))) {
        let won = profile.won_in(pack);
        let (emblem, name) = (Emblem::Icon(mode.name()), Command::Mode(mode).label(language));
        blocks.push(Meter::counting(emblem, name, won as u64, pack.length() as u64));
    }
    blocks
}
