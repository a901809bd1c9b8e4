//! What the adventure's own buttons do.

use super::Controller;
use crate::layers::content::World;
use crate::layers::session::adventure::Prize;
use crate::layers::ui::Sound;
use crate::layers::ui::dialog::{Screen, adventure};

impl Controller {
    /// The world of the game on the screen, once its pictures are here.
    pub(super) fn world(&self) -> Option<World> {
        let is_shown = |world: &World| !self.games.is_watching() && world.has_arrived();
        self.games.player.world().filter(is_shown)
    }

    /// As [`world`](Self::world), but an open map or scene comes first.
    pub(super) fn world_in_view(&self) -> Option<World> {
        let mapped = self.dialogs.map_at.filter(|_| self.dialogs.shows_world()).and_then(World::of);
        mapped.filter(|world| world.has_arrived()).or(self.world())
    }

    pub(super) fn open_scene(&mut self, world: World) {
        self.dialogs.just_built = None;
        self.show_scene(world);
    }

    pub(super) fn build(&mut self, world: World) {
        self.dialogs.just_built = self.games.player.build(world);
        self.show_scene(world);
        self.restock();
        if self.dialogs.just_built.is_some() {
            let (profile, language) = (self.games.player.profile(), self.out.look.language);
            self.out.say(adventure::scene::news(world, profile, language));
            self.out.sound(Sound::Build);
        }
    }

    pub(super) fn bring(&mut self, special: Prize) {
        if !self.catch_up() && self.games.player.toggle_special(special) {
            self.draw_board();
            self.offer_tip();
            self.out.sound(Sound::Created);
        }
        self.redraw_dialog();
    }

    fn show_scene(&mut self, world: World) {
        if self.dialogs.map_at.and_then(World::of) != Some(world) {
            self.dialogs.map_at = world.stages().next();
        }
        self.fetch_world(world);
        self.open(Screen::Scene, true);
    }
}
