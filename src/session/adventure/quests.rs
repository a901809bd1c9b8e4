//! Three small quests a day, made from the date. Each earns a star, and all three a booster.

use super::{GROUP, Winnings};
use crate::layers::content::Date;
use crate::layers::engine::{Booster, Element, Goal, Position, Status, Step, Turn};
use crate::layers::format::digits;
use crate::layers::session::Profile;

/// The group whose entries are `DAY.NTH`, with how far that quest has come.
const DONE: &str = "quest";
const STARS: &str = "quest-stars";

/// What a quest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Levels won.
    Win,
    /// The stars of those wins.
    Stars,
    /// Tiles of this kind cleared.
    Clear(u8),
    /// Hits on obstacles.
    Hit,
    /// Specials of this sort made. The two rockets are one sort.
    Make(Element),
    /// Turns of three waves or more.
    Cascade,
}

/// A day has one task of each row, with how often it is to be done.
const CHOICES: [&[(Task, u64)]; 3] = [
    &[(Task::Win, 2), (Task::Win, 3), (Task::Stars, 5)],
    &[
        (Task::Clear(1), 100),
        (Task::Clear(2), 100),
        (Task::Clear(3), 100),
        (Task::Clear(4), 100),
        (Task::Hit, 60),
    ],
    &[
        (Task::Make(Element::RowRocket), 10),
        (Task::Make(Element::Bomb), 4),
        (Task::Make(Element::Flyer), 8),
        (Task::Cascade, 8),
    ],
];

/// One of a day's quests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Quest {
    pub task: Task,
    pub wanted: u64,
    pub done: u64,
}

impl Quest {
    /// Whether all that it wants has been done.
    pub fn is_complete(&self) -> bool {
        self.done == self.wanted
    }
}

impl Task {
    /// How much a step from `before` does towards it.
    fn done_by(self, step: &Step, before: &Position) -> usize {
        let Step::Clear(wave) = step else { return 0 };
        match self {
            Self::Clear(kind) => Goal::Collect { kind, count: 1 }.gains(wave, before.board()).len(),
            Self::Hit => wave.changed(|change| change.is_hit()).len(),
            Self::Make(sort) => {
                let made = wave.created.iter().filter_map(|made| made.1.special());
                made.filter(|special| special.word() == sort.word()).count()
            }
            Self::Cascade => usize::from(wave.wave == 3),
            Self::Win | Self::Stars => 0,
        }
    }
}

impl Profile {
    /// A day's quests, and how far each has come.
    pub fn quests(&self, day: Date) -> [Quest; 3] {
        std::array::from_fn(|nth| {
            let chance = usize::from(day.seed().to_le_bytes()[nth]);
            let (task, wanted) = CHOICES[nth][chance % CHOICES[nth].len()];
            let done = self.number(DONE, &entry(day, nth)).unwrap_or(0).min(wanted);
            Quest { task, wanted, done }
        })
    }

    pub(super) fn quest_stars(&self) -> u64 {
        self.number(GROUP, STARS).unwrap_or(0)
    }

    /// Counts a turn with its finale, and takes `position` through it.
    pub(super) fn advance_quests(
        &mut self,
        position: &mut Position,
        turn: &Turn,
        today: Date,
        winnings: &mut Winnings,
    ) {
        let before = self.quests(today);
        let mut done = [0; 3];
        for step in &turn.steps {
            for (nth, quest) in before.iter().enumerate() {
                done[nth] += quest.task.done_by(step, position);
            }
            position.apply(step);
        }
        for (nth, quest) in before.iter().enumerate().filter(|quest| !quest.1.is_complete()) {
            let done = match quest.task {
                Task::Win => (position.status() == Status::Won).into(),
                Task::Stars => position.stars().into(),
                _ => done[nth] as u64,
            };
            self.count_up(DONE, &entry(today, nth), done);
        }
        let complete = |quests: [Quest; 3]| quests.iter().filter(|it| it.is_complete()).count();
        let (earlier, now) = (complete(before), complete(self.quests(today)));
        if now == earlier {
            return;
        }
        winnings.quests = winnings.quests.saturating_add((now - earlier) as u8);
        self.count_up(GROUP, STARS, (now - earlier) as u64);
        let tools = self.tools_met();
        if now == before.len() {
            let tool = tools.get(today.ordinal() as usize % tools.len().max(1));
            self.give_booster(*tool.unwrap_or(&Booster::Hammer), winnings);
        }
        self.forget_old_quests(today);
    }

    /// Yesterday's are kept, since a journey can turn the date back.
    fn forget_old_quests(&mut self, today: Date) {
        let is_old = |name: &&str| {
            let mut parts = name.split('.');
            let day = parts.next().filter(|&group| group == DONE).and(parts.next());
            day.and_then(digits).is_some_and(|day| day < today.ordinal() - 1)
        };
        let names = self.0.entries().map(|entry| entry.0).filter(is_old).map(str::to_owned);
        Vec::from_iter(names).iter().for_each(|name| self.0.remove(name));
    }
}

fn entry(day: Date, nth: usize) -> String {
    format!("{}.{nth}", day.ordinal())
}
