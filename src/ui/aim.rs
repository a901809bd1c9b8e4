//! What a special would hit, shown and said before it is fired.

use super::narration;
use crate::layers::engine::{Action, BlastShape, Board, Cells, Position};
use crate::layers::text::Language;

/// The cells that are lit while a special is pressed or selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Every cell that would be hit.
    pub hits: Cells,
    /// Those where a flight would land.
    pub targets: Cells,
}

impl Aim {
    /// What `action` would hit first. An illegal one hits nothing.
    pub(super) fn of(position: &Position, action: Action) -> Self {
        let wave = position.preview(action).unwrap_or_default();
        let mut aim = Self { hits: wave.cells(), targets: Cells::NONE };
        for blast in &wave.blasts {
            if let BlastShape::Flight(_) = blast.shape {
                aim.targets |= blast.area;
            }
        }
        aim
    }

    pub(super) fn words(self, language: Language, board: &Board) -> String {
        let target = self.targets.first().map(|cell| narration::cell(language, board, cell));
        let key = if target.is_some() { "say.aim-far" } else { "say.aim" };
        // The special's own cell is no news.
        language.fill(key, &[&self.hits.len().saturating_sub(1), &target.unwrap_or_default()])
    }
}
