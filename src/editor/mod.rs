//! The level editor. All but its `page` is free of the DOM.
//!
//! A [`Draft`] is a level's text and what that text reads as. A [`Brush`] or a [`Field`] changes
//! the level. A [`Project`] is one draft or a pack of them, a [`History`] keeps every state of that,
//! and the [`lab`] tells how hard a level is.
//!
//! ```
//! use tilefall::internals::editor::{Brush, Draft, History, Mirror, Stroke};
//!
//! let mut history = History::new(Draft::blank());
//! let mirror = Mirror { across: true, down: false };
//! let stroke = Stroke::begin(Brush::named("c2", history.draft().level().rule_set()).unwrap(), mirror, history.draft().level(), 0);
//! let painted = history.draft().edited(|level| Ok(stroke.paint(level, 0))).unwrap();
//! history.record(painted, None);
//! assert!(history.draft().text().contains("c2 ?  ?  ?  ?  ?  ?  c2\n"));
//! assert!(history.undo());
//! assert_eq!(history.draft(), &Draft::blank());
//! ```

mod brush;
mod detail;
mod draft;
mod field;
mod history;
pub mod lab;
mod lines;
mod pack_field;
#[cfg(target_arch = "wasm32")]
mod page;
mod project;
pub mod share;
mod sketch;
pub mod stored;
mod stroke;

pub use brush::Brush;
pub use detail::Detail;
pub use draft::Draft;
pub use field::{Field, goals, toggle_goal};
pub use history::{History, Run};
pub use pack_field::PackField;
pub use project::{Project, Sheet};
pub use sketch::{Sketch, Tool};
pub use stroke::{Mirror, Stroke, cells_between};
