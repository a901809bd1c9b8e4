//! The ways in and out: links, snippets and file names. `site` is the game's address, up to and
//! with its last slash.

use crate::layers::engine::Level;
use crate::layers::format::link::{self, Link};
use crate::layers::format::{Error, level};

/// File systems take 255 bytes, and a character may take four.
const NAME_CHARS: usize = 50;
/// A swipe on the board plays, so some of the host's page must stay in view to be scrolled by.
const FRAME_STYLE: &str = "display:block;width:100%;height:min(720px,75vh);border:0";

/// A link that opens the level in the game.
pub fn link(site: &str, level: &Level) -> String {
    format!("{site}#level={}", link::write_level(level))
}

/// The level that a link holds, once its percent signs are decoded. That may be a level link, a
/// replay link or a bare level code.
pub fn read_link(typed: &str) -> Result<Level, Error> {
    let typed = typed.trim();
    let is_bare = !typed.is_empty() && !typed.contains(['/', '#', ':']);
    match Link::read(typed) {
        Ok(Link::Level(level)) => Ok(*level),
        Ok(Link::Challenge(challenge)) => Ok(challenge.level),
        Ok(Link::Replay(replay)) => Ok(replay.level().clone()),
        Err(_) if is_bare => link::read_level(typed),
        Err(error) => Err(error),
    }
}

/// HTML that shows the level in a frame, which any site can do.
pub fn frame_snippet(site: &str, level: &Level) -> String {
    let address = attribute(&link(&format!("{site}?menu=0"), level));
    let title = attribute(if level.title.is_empty() { "Tilefall" } else { &level.title });
    // The height is for a page whose security policy forbids the style.
    format!(
        r#"<iframe src="{address}" title="{title}" height="480" style="{FRAME_STYLE}"></iframe>"#
    )
}

/// HTML that shows the level in a `<tile-fall>`, which the page can style and listen to.
pub fn element_snippet(site: &str, level: &Level) -> String {
    let escaped = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let (site, text) =
        (attribute(site), level::write(level).bytes().map(escaped).collect::<String>());
    format!(
        "<script type=\"module\" src=\"{site}embed.js\"></script>\n\
         <tile-fall src=\"data:text/plain,{text}\"></tile-fall>"
    )
}

/// HTML that plays a pack from a file of that name, beside the page.
pub fn pack_snippet(site: &str, file_name: &str) -> String {
    let (site, file) = (attribute(site), attribute(file_name));
    format!(
        "<script type=\"module\" src=\"{site}embed.js\"></script>\n<tile-fall pack=\"{file}\"></tile-fall>"
    )
}

/// The words of the title with hyphens between, and `.level`.
pub fn file_name(level: &Level) -> String {
    let title: String = level.title.to_lowercase().chars().take(NAME_CHARS).collect();
    let words = title.split(|character: char| !character.is_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    format!("{}.level", if name.is_empty() { "untitled" } else { &name })
}

fn attribute(text: &str) -> String {
    let entities = [('&', "&amp;"), ('"', "&quot;"), ('\'', "&#39;"), ('<', "&lt;"), ('>', "&gt;")];
    entities.iter().fold(text.to_owned(), |text, &(mark, entity)| text.replace(mark, entity))
}
