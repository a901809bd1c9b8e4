//! One world's map: its road, with the scene and the quests beside it.

use super::WorldScreens;
use crate::layers::content::{Stage, World, adventure};
use crate::layers::ui::Command;
use crate::layers::ui::dialog::{Block, Button, map};

impl WorldScreens<'_> {
    pub fn map(&self, world: World, arriving: bool) -> Vec<Block> {
        let next = self.next_stage();
        let stop = |stage| map::stop(stage, next, self.profile, self.today, self.language);
        let build = self.profile.can_build(world).then_some(Command::Build(world));
        let dock = vec![
            Block::Scene(self.scenery(world, false)),
            self.next_piece(world),
            self.quests(),
            Block::buttons(&[next.map(Command::Level), build.or(Some(Command::Scene(world)))]),
        ];
        let earlier = world.stages().next().map(|first| first.number - 1).filter(|&it| it > 0);
        let later = world.next().and_then(|later| later.stages().next());
        let turns = [
            self.page.has_menu().then_some(Command::Menu),
            earlier.map(Command::Earlier),
            later.map(|stage| Command::Later(stage.number)),
        ];
        let turns = turns.into_iter().flatten().map(Button::Plain).collect();
        vec![
            Block::Group("dock", dock),
            Block::Group("turns", vec![Block::Buttons(turns)]),
            Block::Trail { world, stops: world.stages().map(stop).collect(), arriving },
        ]
    }

    pub(super) fn next_stage(&self) -> Option<Stage> {
        self.profile.next_in(adventure::pack(), self.today)
    }
}
