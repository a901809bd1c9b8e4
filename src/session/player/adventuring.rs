//! What a player does between the adventure's games: choosing start specials, and building.

use super::Player;
use crate::layers::content::World;
use crate::layers::engine::Game;
use crate::layers::session::adventure::{Prize, Prizes};

impl Player {
    /// The world of the current game, if it is one of the adventure's.
    pub fn world(&self) -> Option<World> {
        World::of(self.round.plan.stage?)
    }

    /// The start specials that can be brought to the current game, or taken out of it again.
    pub fn specials_on_offer(&self) -> Prizes {
        Prize::SPECIALS.into_iter().filter(|&special| self.toggled(special).is_some()).collect()
    }

    /// Brings a start special, or takes it out. It is spent only by the game's first action.
    pub fn toggle_special(&mut self, special: Prize) -> bool {
        self.refresh();
        let Some(game) = self.toggled(special) else { return false };
        self.round.game = game;
        self.save();
        true
    }

    /// Builds a world's next piece if the stars allow it, and returns what that earns.
    pub fn build(&mut self, world: World) -> Option<Prizes> {
        let mut prizes = None;
        self.update_profile(&mut |profile| prizes = profile.build(world));
        prizes
    }

    fn toggled(&self, special: Prize) -> Option<Game> {
        let (Prize::Special(nth), round) = (special, &self.round) else { return None };
        let is_chosen = round.chosen_specials().contains(&special);
        if self.world().is_none()
            || round.has_begun()
            || !is_chosen && self.profile.holds(special) == 0
        {
            return None;
        }
        let mut start = round.game.level().clone();
        start.start_specials[nth] = round.plan.level.start_specials[nth] + u8::from(!is_chosen);
        Game::new(start, round.game.seed()).ok()
    }
}
