//! The worlds' pictures.

use crate::layers::content::World;
use crate::layers::web::dom::El;

/// The colours that a scene's root names, as `data-NAME`.
const PALETTE: [&str; 3] = ["sky", "frame", "deep"];

/// Adds a picture in the part of SVG that docs/adventure.md describes, and returns it. The
/// browser's own parser would be refused on a page that requires trusted types.
pub fn draw(parent: &El, svg: &str) -> El {
    let holder = parent.add("div", "picture");
    let mut open = vec![holder.clone()];
    for tag in svg.split('<').skip(1) {
        let (name, rest) = tag.split_once([' ', '/', '>']).unwrap_or_default();
        let Some(parent) = open.last().filter(|_| !name.is_empty()) else {
            open.pop();
            continue;
        };
        let (element, mut parts) = (parent.add_svg(name), rest.split('"'));
        while let (Some(name), Some(value)) = (parts.next(), parts.next()) {
            element.attr(name.trim_matches([' ', '=']), value);
        }
        if open.len() == 1 {
            element.attr("preserveAspectRatio", "xMidYMid slice");
        }
        if !tag.ends_with("/>") {
            open.push(element);
        }
    }
    holder
}

/// Adds a world's scene, with its first `built` pieces and the ruins of the others.
pub fn scene(parent: &El, world: World, built: usize) -> El {
    let scene = draw(parent, world.scene().unwrap_or_default());
    for (name, is_piece) in [("data-piece", true), ("data-ruin", false)] {
        for part in scene.find_all(&format!("[{name}]")) {
            let number = part.get(name).and_then(|number| number.parse().ok()).unwrap_or(0);
            part.class("unbuilt", is_piece == (number > built)).class("last", number == built);
        }
    }
    scene
}

/// Gives an element a world's colours as custom properties, or takes them away.
pub fn wear(element: &El, world: Option<World>) {
    let scene = world.and_then(World::scene).unwrap_or_default();
    for name in PALETTE {
        element.style(&format!("--world-{name}"), setting(scene, name));
    }
    element.class("scenic", !scene.is_empty());
}

/// The value of a picture's first `data-NAME`.
pub fn setting<'a>(svg: &'a str, name: &str) -> &'a str {
    let after = svg.split_once(&format!("data-{name}=\"")).unwrap_or_default().1;
    after.split('"').next().unwrap_or_default()
}
