//! The ways in and out: links, snippets and file names. `site` is the game's address, up to and
//! with its last slash.

use crate::compat::engine::Level;
use crate::layers::editor::share as layer;
use crate::layers::format::Error;

/// A link that opens the level in the game.
pub fn link(site: &str, level: &Level) -> String {
    layer::link(site, &level.to_layer())
}

/// The level that a level link, a replay link or a bare level code holds.
pub fn read_link(typed: &str) -> Result<Level, Error> {
    Level::from_layer(&layer::read_link(typed)?)
}

/// HTML that shows the level in a frame, which any site can do.
pub fn frame_snippet(site: &str, level: &Level) -> String {
    layer::frame_snippet(site, &level.to_layer())
}

/// HTML that shows the level in a `<tile-fall>`, which the page can style and listen to.
pub fn element_snippet(site: &str, level: &Level) -> String {
    layer::element_snippet(site, &level.to_layer())
}

/// The words of the title with hyphens between, and `.level`.
pub fn file_name(level: &Level) -> String {
    layer::file_name(&level.to_layer())
}
