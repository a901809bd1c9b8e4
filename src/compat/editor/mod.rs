//! The level editor's model, for rules 1.
//!
//! A [`Draft`] is a level's text and what that text reads as. A [`Brush`] or a [`Field`] changes
//! the level, a [`History`] keeps every state, and a [`lab::Job`] tells how hard the level is.

mod brush;
mod draft;
mod field;
mod findings;
mod history;
pub mod lab;
pub mod share;

pub use crate::layers::editor::{Mirror, cells_between};
pub use brush::{Brush, Stroke};
pub use draft::{Draft, Problem};
pub use field::{Field, GOALS, toggle_goal};
pub use findings::Findings;
pub use history::{History, Run};

/// The draft between visits.
pub mod stored {
    use super::History;
    use crate::compat::session::Saves;
    use crate::layers::editor::stored as layer;

    pub use layer::STORAGE;

    /// The stored draft. One that cannot be read is set aside, and `saves` then has a notice.
    pub fn load(saves: &mut Saves) -> Option<History> {
        layer::load(&mut saves.0).map(History::from_layer)
    }

    /// Stores the draft and the steps that led to it.
    pub fn save(saves: &mut Saves, history: &History) {
        layer::save(&mut saves.0, &history.inner);
    }
}
