//! The level editor. All but its `page` is free of the DOM.
//!
//! A [`Draft`] is a level's text and what that text reads as. A [`Brush`] or a [`Field`] changes
//! the level, a [`History`] keeps every state, and a [`lab::Job`] tells how hard the level is.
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
mod draft;
mod field;
mod findings;
mod history;
pub mod lab;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod share;
pub mod stored;
mod stroke;

pub use brush::Brush;
pub use draft::Draft;
pub use field::{Field, goals, toggle_goal};
pub use findings::{Findings, Miss};
pub use history::{History, Run};
pub use stroke::{Mirror, Stroke, cells_between};
