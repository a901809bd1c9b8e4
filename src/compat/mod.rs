//! The Rust names of version 0.1.0. Nothing else in the crate imports them.

pub mod ui;

#[cfg(feature = "editor")]
pub use crate::layers::editor;
pub use crate::layers::{bot, content, engine, format, session, text};
