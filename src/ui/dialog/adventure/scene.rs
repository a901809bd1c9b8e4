//! A world's scene, and what its next piece costs.

use super::{WorldScreens, counted};
use crate::layers::content::World;
use crate::layers::session::Profile;
use crate::layers::session::adventure::{PIECE_COSTS, Prize};
use crate::layers::text::Language;
use crate::layers::ui::Command;
use crate::layers::ui::dialog::{Block, Emblem, Meter, Scenery, Tone};

impl WorldScreens<'_> {
    /// `earned` is what came with a piece that has just been built.
    pub fn scene(&self, world: World, earned: Option<&[Prize]>) -> Vec<Block> {
        let is_finished = self.profile.built(world) == PIECE_COSTS.len();
        let mut side = Vec::new();
        if let Some(earned) = earned {
            side.push(Block::Text(Tone::Record, news(world, self.profile, self.language)));
            side.push(Block::Prizes(counted(earned, self.language)));
        }
        if earned.is_none() || !is_finished {
            side.push(self.next_piece(world));
        }
        if earned.is_none() {
            side.push(self.quests());
        }
        side.push(Block::buttons(&[
            self.profile.can_build(world).then_some(Command::Build(world)),
            self.next_stage().map(Command::Level),
        ]));
        let picture = Block::Scene(self.scenery(world, earned.is_some()));
        let confetti = (earned.is_some() && is_finished).then_some(Block::Confetti);
        [picture, Block::Group("side", side)].into_iter().chain(confetti).collect()
    }

    pub(super) fn scenery(&self, world: World, is_fresh: bool) -> Scenery {
        let (built, language) = (self.profile.built(world), self.language);
        let pieces = Vec::from_iter((0..built).map(|nth| piece_name(world, nth, language)));
        let name = match built {
            0 => language.text("scene.bare").to_owned(),
            _ => language.fill("scene.built", &[&built, &PIECE_COSTS.len(), &pieces.join(", ")]),
        };
        Scenery { world, built, is_fresh, name }
    }

    pub(super) fn next_piece(&self, world: World) -> Block {
        next_piece(world, self.profile, self.language)
    }
}

/// How near the player's stars are to a world's next piece.
pub(super) fn next_piece(world: World, profile: &Profile, language: Language) -> Block {
    let built = profile.built(world);
    match PIECE_COSTS.get(built) {
        Some(_) if !profile.has_reached(world) => Block::text(Tone::Remark, "scene.far", language),
        Some(&cost) => {
            let name = piece_name(world, built, language);
            Meter::counting(Emblem::Star, name, profile.stars_to_spend().min(cost), cost)
        }
        None => Block::text(Tone::Record, "scene.finished", language),
    }
}

/// The first world that the player has reached and not rebuilt.
pub fn unfinished(profile: &Profile) -> Option<World> {
    World::all().find(|&it| profile.built(it) < PIECE_COSTS.len() && profile.has_reached(it))
}

/// What to say of the piece that was built last.
pub fn news(world: World, profile: &Profile, language: Language) -> String {
    match profile.built(world) {
        built if built == PIECE_COSTS.len() => language.text("scene.finished").to_owned(),
        built => language.fill("scene.new", &[&piece_name(world, built.max(1) - 1, language)]),
    }
}

/// The text `pieces.WORLD` lists them, with a bar between each two.
fn piece_name(world: World, nth: usize, language: Language) -> String {
    let names = language.named("pieces", &world.number().to_string());
    names.split('|').nth(nth).unwrap_or_default().trim().to_owned()
}
