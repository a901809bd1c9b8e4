//! Players and games to try things on.

use std::collections::BTreeMap;

use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::{Action, Game, Status};
use tilefall::internals::format::record::Record;
use tilefall::internals::format::{checksum, level};
use tilefall::internals::session::{Config, Mode, Player, Saves, Store};
use tilefall::internals::ui::hint;

pub use crate::shelf::Shelf;

pub const TODAY: Date = Date { year: 2031, month: 3, day: 9 };
pub const PREFIX: &str = "tilefall:test:";

impl Shelf {
    /// Opens an element with attributes such as `mode=zen seed=7`.
    pub fn open(&self, attributes: &str) -> Player {
        self.open_on(TODAY, attributes)
    }

    pub fn open_on(&self, date: Date, attributes: &str) -> Player {
        Player::arrive(Config::read(&reader(attributes)).unwrap(), self.saves(), date).unwrap()
    }

    pub fn saves(&self) -> Saves {
        Saves::new(Box::new(self.clone()), "test")
    }

    /// Changes a stored record.
    pub fn edit(&self, slot: &str, change: impl FnOnce(&mut Record)) {
        let mut record = self.slot(slot).map(|it| Record::read(&it).unwrap()).unwrap_or_default();
        change(&mut record);
        self.put(slot, &record.write());
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn slot(&self, slot: &str) -> Option<String> {
        self.get(&format!("{PREFIX}{slot}"))
    }

    pub fn put(&self, slot: &str, text: &str) {
        self.texts.borrow_mut().insert(format!("{PREFIX}{slot}"), text.to_owned());
    }
}

/// Looks a name up in attributes such as `mode=zen seed=7`.
pub fn reader(attributes: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        let mut pairs = attributes.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
    }
}

/// The date that many days after [`TODAY`].
pub fn later(days: i64) -> Date {
    Date::from_ordinal(TODAY.ordinal().saturating_add_signed(days))
}

pub fn fresh(attributes: &str) -> Player {
    Shelf::default().open(attributes)
}

/// The text of a stored record with these lines.
pub fn record(version: u32, lines: &str) -> String {
    let body = format!("tilefall-save {version}\n{lines}\n");
    format!("{body}check {}\n", checksum(body.as_bytes()))
}

pub fn game(text: &str) -> Game {
    level::start(level::read(text).unwrap(), None).unwrap()
}

/// Follows the hints for this many turns, or to the end of the game.
pub fn play(player: &mut Player, turns: usize) {
    for _ in 0..turns {
        let Some(Action::Swap(from, to)) = hint(player.game().position()) else { return };
        player.play(Action::Swap(from, to)).unwrap();
    }
}

pub fn finish(player: &mut Player) -> u64 {
    play(player, 9999);
    player.game().position().score()
}

/// Wins an early campaign level, and returns the stars of that game.
pub fn win(player: &mut Player, number: usize) -> u8 {
    for _ in 0..50 {
        player.go_to(Mode::Campaign, campaign::stage(number), TODAY).unwrap();
        finish(player);
        if player.game().position().status() == Status::Won {
            return player.game().position().stars();
        }
    }
    panic!("the hints never win level {number}");
}

pub fn stars(player: &Player, number: usize) -> u8 {
    player.profile().stars(campaign::stage(number).unwrap())
}

pub fn stock(player: &Player) -> u8 {
    player.profile().stock().tools().iter().sum()
}
