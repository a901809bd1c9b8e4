//! The library.

pub use crate::layers::{bot, content, engine, format, text};
