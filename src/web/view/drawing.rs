//! The figures that are drawn in SVG, from `drawings.txt`.
//!
//! That file is made of blocks. A block starts with the names of the drawings that it is part of,
//! and a colon. A name with a count, as in `boulder2`, stands for that state alone. Each further
//! line is one shape on a 40×40 grid, from the back to the front: its fill, and its path. A fill
//! such as `#fff6` is light or shade, and has no outline.

use crate::layers::text::show;
use crate::layers::web::dom::El;

/// Adds the drawing of this name, and tells whether there is one.
pub fn draw(parent: &El, name: &str, count: u16) -> bool {
    let state = name.to_owned() + &show(&count);
    let (mut drawing, mut is_wanted) = (None, false);
    for line in include_str!("drawings.txt").split('\n') {
        if let Some((names, _)) = line.split_once(':') {
            is_wanted = names.split(' ').any(|known| known == name || known == state);
        } else if is_wanted && let Some((fill, path)) = line.split_once(' ') {
            let shape = drawing.get_or_insert_with(|| blank(parent, name)).add_svg("path");
            shape.attr("d", path).attr("fill", fill).class("light", fill.len() == "#fff6".len());
        }
    }
    drawing.is_some()
}

fn blank(parent: &El, name: &str) -> El {
    let svg = parent.add_svg("svg");
    svg.attr("data-figure", name);
    svg.attr("viewBox", "0 0 40 40").attr("aria-hidden", "true").class("drawing", true);
    svg
}
