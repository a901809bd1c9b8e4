//! The adventure's screens.

pub mod level;
mod map;
mod quests;
pub mod scene;

use super::{Block, Emblem, Tone};
use crate::layers::content::Date;
use crate::layers::session::Profile;
use crate::layers::session::adventure::Prize;
use crate::layers::text::Language;
use crate::layers::ui::{Command, Page};

/// A world's map and its scene, and what both are drawn from.
pub struct WorldScreens<'a> {
    pub profile: &'a Profile,
    pub page: &'a Page,
    pub today: Date,
    pub language: Language,
}

/// What stands in for a world that has not arrived.
pub fn missing(is_coming: bool, language: Language) -> Vec<Block> {
    if is_coming {
        return vec![Block::text(Tone::Remark, "notice.loading", language)];
    }
    vec![
        Block::text(Tone::Alert, "notice.no-world", language),
        Block::buttons(&[Some(Command::Retry)]),
    ]
}

impl Emblem {
    /// The picture of a prize.
    pub fn of(prize: Prize) -> Self {
        match prize {
            Prize::Booster(booster) => Self::Icon(booster.name()),
            Prize::Special(nth) => Self::Cell(["h", "b", "f", "r"][nth]),
        }
    }
}

/// Each prize once, with how many of it there are.
fn counted(prizes: &[Prize], language: Language) -> Vec<(Emblem, String)> {
    let firsts = prizes.iter().enumerate().filter(|&(nth, it)| !prizes[..nth].contains(it));
    let named = |(_, &prize): (usize, &Prize)| {
        let name = match prize {
            Prize::Booster(booster) => Command::Boost(booster).label(language),
            Prize::Special(_) => Command::Bring(prize).label(language),
        };
        let count = prizes.iter().filter(|&&it| it == prize).count();
        (Emblem::of(prize), language.fill("prize.count", &[&count, &name]))
    };
    firsts.map(named).collect()
}
