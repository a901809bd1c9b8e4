//! The day's quests.

use super::WorldScreens;
use crate::layers::engine::{Element, KIND_NAMES};
use crate::layers::session::adventure::{Quest, Task};
use crate::layers::ui::dialog::{Block, Emblem, Meter, Tone};

/// The jewels that a quest can ask for, as a level file writes them.
const JEWELS: [&str; 4] = ["1", "2", "3", "4"];

impl WorldScreens<'_> {
    pub(super) fn quests(&self) -> Block {
        let text = |tone, key| Block::text(tone, key, self.language);
        let quests = self.profile.quests(self.today);
        let mut blocks = vec![text(Tone::Heading, "quest.heading")];
        blocks.extend(quests.map(|quest| self.quest(quest)));
        let is_all_done = quests.iter().all(Quest::is_complete);
        blocks.push(text(Tone::Remark, if is_all_done { "quest.over" } else { "quest.about" }));
        Block::Group("quests", blocks)
    }

    fn quest(&self, Quest { task, wanted, done }: Quest) -> Block {
        let (emblem, key) = match task {
            Task::Win => (Emblem::Icon("map"), "quest.win"),
            Task::Stars => (Emblem::Star, "quest.stars"),
            Task::Clear(kind) => (Emblem::Cell(JEWELS[kind as usize - 1]), "quest.clear"),
            Task::Hit => (Emblem::Cell("c"), "quest.hit"),
            Task::Make(Element::Bomb) => (Emblem::Cell("b"), "quest.bombs"),
            Task::Make(Element::Flyer) => (Emblem::Cell("f"), "quest.flyers"),
            Task::Make(_) => (Emblem::Cell("h"), "quest.rockets"),
            Task::Cascade => (Emblem::Icon("classic"), "quest.cascades"),
        };
        let colour = match task {
            Task::Clear(kind) => self.language.named("name", KIND_NAMES[kind as usize - 1]),
            _ => String::new(),
        };
        Meter::counting(emblem, self.language.fill(key, &[&colour]), done, wanted)
    }
}
