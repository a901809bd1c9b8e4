//! What the adventure adds to a player's progress. Most tests play a stand-in in the place of a
//! level, so that none depends on how the real ones are tuned.

mod arriving;
mod building;
mod joining;
mod pictures;
mod prizes;
mod quests;
mod streaks;

use tilefall::internals::content::{Date, Stage, World, adventure};
use tilefall::internals::engine::{Booster, Status};
use tilefall::internals::format::{level, link, replay};
use tilefall::internals::session::adventure::Prize;
use tilefall::internals::session::{Mode, Player};
use tilefall::internals::ui::hint;

use crate::support::{Shelf, TODAY};

/// Won by any move, with one star.
pub const EASY: &str = "moves: 1\ngoal: 10 points\nstars: 900000 990000";
/// Lost by the second move, far from its goal.
pub const HOPELESS: &str = "moves: 2\ngoal: 900 red";
/// Lost by the second move, with three of its four goals met.
pub const CLOSE: &str = "moves: 2\ngoal: 10 points\ngoal: 1 red\ngoal: 1 blue\ngoal: 900 green";

pub const HAMMER: Prize = Prize::Booster(Booster::Hammer);
pub const EXTRA: Prize = Prize::Booster(Booster::Extra);
pub const ROCKET: Prize = Prize::SPECIALS[0];

pub fn stage(number: usize) -> Stage {
    adventure::pack().stage(number).unwrap()
}

pub fn world(number: usize) -> World {
    World::numbered(number).unwrap()
}

impl Shelf {
    /// A browser in which this many levels have been won, each with so many stars.
    pub fn after(levels: usize, stars: u8) -> Self {
        let shelf = Self::default();
        let key = |number| format!("stars.{}", stage(number).key());
        shelf.edit("profile", |profile| (1..=levels).for_each(|it| profile.set(&key(it), stars)));
        shelf
    }

    pub fn give(&self, prize: Prize, count: u8) -> &Self {
        self.edit("profile", |it| it.set(&format!("adventure.got.{}", prize.name()), count));
        self
    }

    /// Opens the adventure on a level, with `text` in the place of its board and goals.
    pub fn stand_in(&self, number: usize, text: &str) -> Player {
        self.stand_in_on(TODAY, number, text)
    }

    pub fn stand_in_on(&self, date: Date, number: usize, text: &str) -> Player {
        let mut player = self.open_on(date, "mode=adventure");
        player.go_to(Mode::Adventure, Some(stage(number)), date).unwrap();
        let level = level::read(&format!("title: {number}\nrules: 2\nseed: 1\n{text}")).unwrap();
        self.edit(&player.round().plan.slot(), |round| {
            round.set("level", link::write_level(&level));
            round.set("replay", replay::write(&level::start(level.clone(), None).unwrap()));
        });
        let mut player = self.open_on(date, "mode=adventure");
        // A fresh start hands it the player's boosters.
        player.restart(date).unwrap();
        player
    }

    pub fn win_levels(&self, numbers: impl IntoIterator<Item = usize>) -> Player {
        let win = |number| played_out(self.stand_in(number, EASY), Status::Won);
        numbers.into_iter().map(win).last().unwrap()
    }

    pub fn lose_level(&self, number: usize) -> Player {
        played_out(self.stand_in(number, HOPELESS), Status::Lost)
    }

    pub fn holds(&self, prize: Prize) -> u8 {
        self.saves().profile().holds(prize)
    }
}

/// Plays the hinted move.
fn step(player: &mut Player) {
    player.play(hint(player.game().position()).unwrap()).unwrap();
}

fn played_out(mut player: Player, status: Status) -> Player {
    while player.game().position().ending().is_none() {
        step(&mut player);
    }
    assert_eq!(player.game().position().status(), status);
    player
}
