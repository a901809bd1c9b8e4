//! A player's progress in figures.

use super::{Block, Emblem, Meter, Tone};
use crate::layers::content::Date;
use crate::layers::session::{Mode, Profile};
use crate::layers::text::{Language, show};
use crate::layers::ui::Command;

pub fn blocks(profile: &Profile, today: Date, language: Language) -> Vec<Block> {
    let daily = profile.daily_figures();
    let figures = [
        ("figure.days", daily.days),
        ("hud.streak", profile.streak(today.ordinal())),
        ("figure.longest", daily.longest_streak),
        ("hud.best", daily.best_score),
        ("figure.mean", daily.mean_score),
    ];
    let figures = figures.map(|(key, value)| (language.text(key).to_owned(), show(&value)));
    let mut blocks = vec![
        Block::Text(Tone::Heading, Command::Mode(Mode::Daily).label(language)),
        Block::Figures(figures.to_vec()),
        Block::Text(Tone::Heading, language.text("figure.won").to_owned()),
    ];
    for (mode, pack) in Mode::ALL.into_iter().filter_map(|mode| Some((mode, mode.pack()?))) {
        let won = pack.stages().filter(|&stage| profile.stars(stage) > 0).count();
        let (emblem, name) = (Emblem::Icon(mode.name()), Command::Mode(mode).label(language));
        blocks.push(Meter::counting(emblem, name, won as u64, pack.length() as u64));
    }
    blocks
}
