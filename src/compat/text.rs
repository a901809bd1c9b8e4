//! Words, in every language that the game speaks.

pub use crate::layers::text::{Language, Message, key, show};
