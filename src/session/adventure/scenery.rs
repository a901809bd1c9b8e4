//! Each world's scene, which stars rebuild piece by piece.

use super::{GROUP, Prize, Prizes};
use crate::layers::content::{World, adventure};
use crate::layers::session::Profile;
use crate::layers::text::{key, show};

/// The stars that each piece of a scene costs. A world's levels have 60 to give.
pub const PIECE_COSTS: [u64; 6] = [1, 4, 6, 8, 9, 12];

impl Profile {
    /// How many pieces of a world's scene stand.
    pub fn built(&self, world: World) -> usize {
        self.number(GROUP, &entry(world)).unwrap_or(0).min(PIECE_COSTS.len() as u64) as usize
    }

    /// The stars from levels and quests that have not been spent on a scene.
    pub fn stars_to_spend(&self) -> u64 {
        let spent = World::all().flat_map(|world| &PIECE_COSTS[..self.built(world)]).sum();
        let earned = self.quest_stars().saturating_add(self.stars_in(adventure::pack()) as u64);
        earned.saturating_sub(spent)
    }

    /// Whether the player has come as far as this world.
    pub fn has_reached(&self, world: World) -> bool {
        let before = World::numbered(world.number() - 1);
        let is_won = |stage| self.stars(stage) > 0;
        before.is_none_or(|it| it.stages().last().is_some_and(is_won)) || world.stages().any(is_won)
    }

    /// Whether there is a piece to build in this world, and the stars for it.
    pub fn can_build(&self, world: World) -> bool {
        let cost = PIECE_COSTS.get(self.built(world));
        cost.is_some_and(|&cost| cost <= self.stars_to_spend()) && self.has_reached(world)
    }

    /// Builds a world's next piece, if it can. The last earns one of each unlocked booster.
    pub fn build(&mut self, world: World) -> Option<Prizes> {
        self.can_build(world).then(|| {
            self.count_up(GROUP, &entry(world), 1);
            let mut prizes = Prizes::new();
            if self.built(world) == PIECE_COSTS.len() {
                for tool in self.tools_met() {
                    self.give(Prize::Booster(tool), &mut prizes);
                }
            }
            prizes
        })
    }
}

fn entry(world: World) -> String {
    key("built", &show(&world.number()))
}
