//! What a world puts behind the board: its scene, and a frame in the board's own shape.

use super::picture::{self, Picture};
use crate::layers::content::World;
use crate::layers::engine::Board;
use crate::layers::web::dom::El;

pub struct SceneryView {
    backdrop: El,
    outline: El,
    shown: Option<(World, usize)>,
}

impl SceneryView {
    pub fn new(game: &El, frame: &El) -> Self {
        let (backdrop, outline) = (game.add("div", "backdrop"), frame.add_svg("svg"));
        backdrop.attr("part", "scenery");
        outline.class("outline", true).attr("aria-hidden", "true");
        // The edge, the frame and the ground are one shape, with ever thinner strokes.
        (0..4).for_each(|_| _ = outline.add_svg("path"));
        Self { backdrop, outline, shown: None }
    }

    pub fn show(&mut self, root: &El, scene: Option<(World, usize)>) {
        if std::mem::replace(&mut self.shown, scene) != scene {
            self.backdrop.text("");
            scene.inspect(|&(world, built)| _ = Picture::scene(&self.backdrop, world, built));
            picture::wear(root, scene.map(|scene| scene.0));
        }
    }

    pub fn fit(&self, board: &Board) {
        let grid = board.grid();
        let square = |cell| {
            let (row, col) = grid.place(cell);
            format!("M{col} {row}h1v1h-1z")
        };
        let shape: String = (grid.all() - board.holes()).iter().map(square).collect();
        self.outline.attr("viewBox", &format!("0 0 {} {}", grid.cols(), grid.rows()));
        self.outline.find_all("path").iter().for_each(|path| _ = path.attr("d", &shape));
    }
}
