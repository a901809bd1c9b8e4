//! How a person plays and what they are shown, without any DOM: gestures, selection, pacing,
//! hints and narration.

mod controls;
mod gesture;
pub mod narration;
mod sweep;
mod timeline;
pub mod tips;
mod viewer;

pub use controls::{Controls, Key};
pub use gesture::{Drag, Gesture, Projection, Release};
pub use sweep::{Motion, Sweep, sweeps};
pub use timeline::{Cue, POP_MS, Report, Scene, Timeline};
pub use viewer::Viewer;

use super::engine::Position;
use crate::layers::engine::Action;

/// The language and the theme. The player's setting comes first, then what the page asks for, then
/// the browser's preference.
pub mod appearance {
    use crate::layers::text::Language;
    pub use crate::layers::ui::appearance::theme;

    /// The first of the `tags` that version 0.1.0 speaks, or else English.
    pub fn language(tags: &[Option<String>]) -> Language {
        let primary = tags.iter().flatten().filter_map(|tag| tag.trim().split(['-', '_']).next());
        let known = primary.map(str::to_ascii_lowercase).filter(|tag| tag == "en" || tag == "zh");
        crate::layers::ui::appearance::language(&Vec::from_iter(known.map(Some)))
    }
}

/// The legal swap that visibly does most. The first cell is the tile to move.
pub fn hint(position: &Position) -> Option<(usize, usize)> {
    match crate::layers::ui::hint(position.as_layer())? {
        Action::Swap(from, to) => Some((from, to)),
        _ => None,
    }
}
