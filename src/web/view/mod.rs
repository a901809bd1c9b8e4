//! Drawing. Nothing here decides anything, and all looks live in the style sheet.

pub mod board;
pub mod cell;
pub mod dialogs;
pub mod effects;
pub mod hud;
pub mod map;
pub mod widgets;

/// `style.css` with its imports, packed.
pub const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/style.css"));
