//! Drawing. Nothing here decides anything, and all looks live in the style sheet.

mod adventure;
pub mod board;
pub mod cell;
mod dialog;
mod drawing;
mod effects;
mod features;
mod hud;
mod overlay;
mod paths;
mod picture;
mod records;
mod scenery;
mod voice;
pub mod widgets;

use web_sys::ShadowRoot;

use super::dom::El;
use crate::layers::text::show;
use crate::layers::ui::{Command, Controller, Draw, Look};
use {
    board::BoardView, effects::Effects, hud::HudView, overlay::Overlay, scenery::SceneryView,
    voice::Voice,
};

/// `style.css` with its imports, packed.
pub const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/style.css"));

/// All that one element shows.
pub struct View {
    pub root: El,
    pub board: BoardView,
    pub overlay: Overlay,
    pub voice: Voice,
    pub game: El,
    /// What stands in the board's place while that is on its way.
    wait: El,
    /// What lies over all while the host has paused the game.
    cover: El,
    /// What is told the board's size. Telling the root would have the scenery styled again.
    sized: [El; 2],
    hud: HudView,
    scenery: SceneryView,
    frame: El,
    effects: Effects,
    keys_help: El,
    /// More of that, while there is a special to fire.
    fire_help: El,
    look: Option<Look>,
}

impl View {
    pub fn new(shadow: &ShadowRoot) -> Self {
        let root = El::new("div", "root");
        let _ = shadow.append_child(&root.0);
        let (room, game) = (root.add("div", "room"), root.add("div", "game"));
        // A click beside the controls must leave the focus, and so the keys, with the game.
        game.attr("part", "game").attr("tabindex", "-1");
        let stage = El::new("div", "stage");
        let frame = stage.add("div", "frame");
        let (scenery, table) = (SceneryView::new(&game, &frame), game.add("div", "table"));
        let (board, effects) = (BoardView::new(&frame), Effects::new(&frame));
        let (voice, keys_help) = (Voice::new(&root), root.add("div", ""));
        keys_help.attr("id", "keys").flag("hidden", true);
        let fire_help = root.add("div", "");
        fire_help.attr("id", "fire").flag("hidden", true);
        board.element.attr("aria-describedby", "keys fire");
        let hud = HudView::new(&table, stage, board.element.clone());
        let wait = game.add("p", "wait");
        let cover = root.add("p", "cover");
        let overlay = Overlay::new(game.clone(), table.clone());
        Self {
            root,
            board,
            overlay,
            voice,
            game,
            wait,
            cover,
            sized: [room, table],
            hud,
            scenery,
            frame,
            effects,
            keys_help,
            fire_help,
            look: None,
        }
    }

    /// Brings all that stands still up to date with the controller.
    pub fn follow(&mut self, controller: &Controller) {
        self.root.class("blank", !controller.has_game()).class("guarded", controller.is_guarded());
        self.wait.flag("hidden", !controller.is_loading());
        self.cover.flag("hidden", !controller.is_suspended());
        self.root.class("pointing", controller.is_pointing());
        let look = controller.look();
        if self.look.replace(look) != Some(look) {
            self.wear(look);
        }
        let hud = controller.hud();
        if self.hud.show(&hud, controller.shown(), look) {
            self.root.attr("data-land", &show(&hud.chapter));
            self.root
                .class("puzzle", hud.is_puzzle)
                .class("studying", hud.buttons.contains(&Command::Try));
            self.scenery.show(&self.root, hud.scene);
        }
    }

    /// Moves the cursor, the selection and the aim, and names the cells that have been painted.
    pub fn point(&mut self, controller: &Controller) {
        if let Some(look) = self.look {
            self.board.point(controller.controls().cursor, controller.controls().selected);
            self.board.name_cells(look.language, false);
            self.effects.aim(controller.aim());
            self.effects.guide(controller.tutorial_hand(), controller.played_cells());
            let fires = !controller.shown().legal_fires().is_empty();
            self.fire_help.text(if fires { look.language.text("say.keys-fire") } else { "" });
        }
    }

    /// Returns any rows that a board of another size leaves over, for the caller to remove.
    pub fn draw(&mut self, draw: &Draw) -> Vec<El> {
        let (board, effects) = (&mut self.board, &mut self.effects);
        match *draw {
            Draw::NewBoard(ref new) => {
                let grid = *new.grid();
                for part in &self.sized {
                    part.style_number("--rows", grid.rows() as i32);
                    part.style_number("--cols", grid.cols() as i32);
                }
                effects.clear();
                self.scenery.fit(new);
                effects.grid = grid;
                let old_rows = board.resize(&grid);
                board.paint(new, grid.all());
                return old_rows;
            }
            Draw::Paint(ref new, cells) => _ = board.paint(new, cells),
            Draw::PaintCells(ref new, cells) => _ = board.paint_cells(new, cells),
            Draw::FadeIn(ref new, cells) => board.fade_in(new, cells),
            Draw::Press(cell, pressed) => board.press(cell, pressed),
            Draw::Follow(cell, by) => board.follow(cell, by),
            Draw::Slide { cell, to, ms } => board.slide(cell, to, ms),
            Draw::Drop { ref falls, ref spawned, ms } => board.drop_tiles(falls, spawned, ms),
            Draw::Travel { ref falls, ref spawned, step_ms } => {
                board.travel(falls, spawned, step_ms)
            }
            Draw::Scatter(cells, ms) => board.scatter(cells, ms),
            Draw::Mark(cells, mark) => board.mark(cells, mark),
            Draw::Hint(from, to) => board.hint(from, to),
            Draw::Unmark => board.unmark(),
            Draw::Burst(ref before, ref clearing) => effects.wave(before, clearing),
            Draw::Fly(goal, cells) => {
                if let Some(chip) = self.hud.goal_chip(goal).filter(|_| !cells.is_empty()) {
                    effects.fly(goal, cells, &board.projection(), chip.measure().0);
                }
            }
            Draw::Points(cell, points) => effects.points(cell, points),
            Draw::Call(ref words) => effects.call(words),
            Draw::Praise(ref words) => effects.praise(words),
            Draw::Quake(pixels) => paths::quake(&self.frame, pixels),
            Draw::Hammer(cell) => effects.hammer(cell),
            Draw::Fireworks(rockets) => effects.fireworks(rockets),
            Draw::ClearEffects => effects.clear(),
        }
        Vec::new()
    }

    fn wear(&mut self, look: Look) {
        let language = look.language;
        self.root.attr("lang", language.code()).attr("data-theme", look.theme.name());
        // In Chromium the root's `all: initial` cancels its own `lang`.
        self.game.attr("lang", language.code());
        self.root.class("mirrored", language.is_right_to_left());
        self.cover.text(language.text("screen.pause"));
        self.root.class("still", look.reduced_motion);
        self.root.style_number("--tempo", look.speed.tempo() as i32);
        self.board.element.attr("aria-label", language.text("say.board"));
        self.board.name_cells(language, true);
        self.keys_help.text(language.text("say.keys"));
        self.wait.text(language.text("notice.loading"));
        self.overlay.language = language;
    }
}
