//! The settings, and moving saves in and out.

use super::{Block, Button, Field, Tone};
use crate::layers::session::{Profile, Setting};
use crate::layers::text::Language;
use crate::layers::ui::{Choice, Command};

pub fn blocks(profile: &Profile, language: Language) -> Vec<Block> {
    let field = |setting: Setting| {
        let option = |word| match Choice::read(setting, word) {
            Choice::Language(Some(named)) => (word, named.name().to_owned()),
            Choice::Clock(Some(seconds)) => (word, language.fill("choice.seconds", &[&seconds])),
            _ => (word, language.named("choice", word)),
        };
        Field {
            setting,
            label: language.named("setting", setting.name()),
            options: setting.choices().into_iter().map(option).collect(),
            chosen: profile.setting(setting),
        }
    };
    vec![
        Block::Fields(Setting::ALL.into_iter().map(field).collect()),
        Block::Buttons(vec![
            Button::Plain(Command::Export),
            Button::Import,
            Button::Plain(Command::Transfer),
        ]),
        Block::text(Tone::Remark, "saves.kept", language),
        Block::note(),
    ]
}

/// For browsers that cannot save or open a file, as those inside chat apps cannot.
pub fn transfer(language: Language) -> Vec<Block> {
    vec![
        Block::text(Tone::Remark, "saves.as-text", language),
        Block::buttons(&[Some(Command::CopySaves)]),
        Block::CopyField,
        Block::PasteField,
        Block::Buttons(vec![Button::ImportText]),
        Block::note(),
    ]
}
