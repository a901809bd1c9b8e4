//! The numbers on a level's lines, such as a curtain's count, as the form shows and changes them.

use super::Brush;
use super::field::set_kinds;
use crate::layers::engine::{KIND_NAMES, Level, Part, RuleSet};
use crate::layers::format::level::{MAX_COUNT, MAX_EVERY, piece_text};
use crate::layers::format::{Error, options};
use crate::layers::text::Language;

/// One value on one line.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// The place of its feature among the board's.
    pub feature: usize,
    part: Part,
}

impl Detail {
    /// Every one that a level has.
    pub fn all(level: &Level) -> Vec<Self> {
        let lines = level.board.features().iter().map(|feature| feature.element.mechanic().line);
        let parts = lines.enumerate().flat_map(|(feature, line)| {
            line.into_iter().flat_map(|line| line.parts).map(move |&part| Self { feature, part })
        });
        parts.filter(|detail| !matches!(detail.part, Part::Word(_))).collect()
    }

    /// Its name on the page.
    pub fn id(self) -> String {
        format!("line-{}-{}", self.feature, self.name())
    }

    /// What sort of value it is.
    pub fn name(self) -> &'static str {
        match self.part {
            Part::Count | Part::Word(_) => "count",
            Part::Kind => "kind",
            Part::Makes(_) => "makes",
            Part::Every => "every",
        }
    }

    /// What it can be, unless it is a number: brushes, each of which stands for its paint.
    pub fn choices(self) -> Vec<Brush> {
        match self.part {
            Part::Kind => (1..=KIND_NAMES.len() as u8).map(Brush::Jewel).collect(),
            Part::Makes(can_make) => {
                let is_apt =
                    |brush: &Brush| matches!(*brush, Brush::Piece(piece) if can_make(piece));
                Brush::all(RuleSet::Second).into_iter().filter(is_apt).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What it shows for `level`.
    pub fn get(self, level: &Level) -> String {
        let feature = &level.board.features()[self.feature];
        match self.part {
            Part::Count | Part::Word(_) => feature.count.to_string(),
            Part::Kind => feature.kind.to_string(),
            Part::Makes(_) => feature.makes.map(piece_text).unwrap_or_default(),
            Part::Every => feature.every.to_string(),
        }
    }

    /// Takes what was typed or chosen. A colour that was not in play comes into play.
    pub fn set(self, level: &mut Level, typed: &str, language: Language) -> Result<(), Error> {
        let number =
            |most| options::number(&language.named("editor.detail", self.name()), typed, 1..=most);
        let chosen = self.choices().into_iter().find(|brush| brush.name() == typed);
        let feature = level.board.feature_mut(self.feature);
        match (self.part, chosen) {
            (Part::Count, _) => feature.count = number(MAX_COUNT)? as u16,
            (Part::Every, _) => [feature.every, feature.wait] = [number(MAX_EVERY)? as u8; 2],
            (_, Some(Brush::Jewel(kind))) => feature.kind = kind,
            (_, Some(Brush::Piece(piece))) => feature.makes = Some(piece),
            _ => {}
        }
        set_kinds(level, level.rules.kinds.max(chosen.map_or(0, Brush::kind)));
        Ok(())
    }
}
