//! Opening a pack's map, and going on along it after a win.

use super::Controller;
use crate::layers::content::{Pack, Stage, World};
use crate::layers::session::Mode;
use crate::layers::ui::Timer;
use crate::layers::ui::dialog::{Screen, end};

/// How long the adventure's map is shown between two levels.
const TRAVEL_MS: u32 = 1300;

impl Controller {
    /// Opens a map at the level to play next.
    pub(super) fn open_map(&mut self, pack: &'static Pack) {
        self.games.player.refresh();
        let next = self.games.player.profile().next_in(pack, self.now.today);
        next.inspect(|&stage| self.open_map_at(stage));
    }

    /// Turns the open map to the level with this number.
    pub(super) fn turn_map(&mut self, number: usize) {
        self.mapped_pack().stage(number).inspect(|&stage| self.open_map_at(stage));
    }

    pub(super) fn open_map_at(&mut self, stage: Stage) {
        self.out.stop(Timer::Travel);
        self.draw_map_at(stage);
    }

    /// The adventure shows the way to a new level, and stays on the map of a new world. Someone
    /// who goes by keys or wants little motion is spared the wait.
    pub(super) fn go_on_after_win(&mut self) {
        let player = &self.games.player;
        let next = end::next_stage(player, &self.page, self.now.today);
        let Some(next) = next.filter(|_| player.winnings().is_first_win && self.page.has_map())
        else {
            return self.go_to_next_level();
        };
        if World::of(next) != player.world() {
            self.open_map_at(next);
        } else if self.hand.is_pointing && !self.out.look.reduced_motion {
            self.out.start(Timer::Travel, self.out.paced(TRAVEL_MS));
            self.draw_map_at(next);
        } else {
            self.go_to_next_level();
        }
    }

    pub(super) fn go_to_next_level(&mut self) {
        let player = &self.games.player;
        self.go_to(
            Mode::of_pack(player.pack()),
            end::next_stage(player, &self.page, self.now.today),
        )
    }

    fn draw_map_at(&mut self, stage: Stage) {
        self.dialogs.map_at = Some(stage);
        let world = World::of(stage);
        world.inspect(|&world| self.fetch_world(world));
        self.open(if world.is_some() { Screen::World } else { Screen::Map }, true);
    }
}
