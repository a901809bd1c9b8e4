//! The worlds' pictures.

use crate::layers::content::World;
use crate::layers::session::adventure::PIECE_COSTS;
use crate::layers::web::dom::El;

/// The colours that a scene's root names, as `data-NAME`.
const PALETTE: [&str; 3] = ["sky", "frame", "deep"];

/// A picture on the page.
pub struct Picture {
    /// The box that it fills.
    pub holder: El,
    /// Its shapes are in a shadow root of their own, where the game's style sheet is not tried on
    /// each of them. That takes two thirds off the time to style them.
    shapes: El,
}

impl Picture {
    /// Adds a picture in the part of SVG that docs/adventure.md describes. The browser's own parser
    /// would be refused on a page that requires trusted types.
    pub fn draw(parent: &El, svg: &str) -> Self {
        let holder = parent.add("div", "picture");
        let shapes = holder.add("div", "shapes").shadow();
        let mut open = vec![shapes.clone()];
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
                element.attr("preserveAspectRatio", "xMidYMid slice").attr("part", "svg");
            }
            if !tag.ends_with("/>") {
                open.push(element);
            }
        }
        Self { holder, shapes }
    }

    /// Adds a world's scene, with its first `built` pieces and the ruins of the others.
    pub fn scene(parent: &El, world: World, built: usize) -> Self {
        let scene = Self::draw(parent, world.scene().unwrap_or_default());
        for number in 1..=PIECE_COSTS.len() {
            let unseen = scene.marked(if number > built { "piece" } else { "ruin" }, number);
            unseen.iter().for_each(|group| _ = group.attr("display", "none"));
        }
        scene
    }

    /// The groups that have this number as their `data-NAME`.
    pub fn marked(&self, name: &str, number: usize) -> Vec<El> {
        self.shapes.find_all(&format!("[data-{name}=\"{number}\"]"))
    }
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
    let attribute = format!("data-{name}=");
    svg.split('"').skip_while(|part| !part.ends_with(&attribute)).nth(1).unwrap_or_default()
}
