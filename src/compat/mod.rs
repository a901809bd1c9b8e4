//! The Rust names of version 0.1.0. Nothing else in the crate imports them.
//!
//! Each converts its arguments with `to_layer`, calls a layer, and converts the result back with
//! `from_layer`. That gives `None` or an error for whatever only rules 2 have.

mod adapting;
pub mod bot;
pub mod content;
#[cfg(feature = "editor")]
pub mod editor;
pub mod engine;
pub mod format;
pub mod session;
pub mod text;
pub mod ui;
