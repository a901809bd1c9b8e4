//! The boosters and start specials that a player has earned, and what is left of them.

use super::{GROUP, Winnings};
use crate::layers::engine::{Booster, Boosters, START_SPECIALS};
use crate::layers::session::Profile;
use crate::layers::text::key;

/// Something that is earned once and used once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// A booster.
    Booster(Booster),
    /// A special that is on the board from the start, by its place in [`START_SPECIALS`].
    Special(usize),
}

/// Prizes that have just been earned. One that was earned twice is there twice.
pub type Prizes = Vec<Prize>;

impl Prize {
    /// The start specials that streaks earn, in turn: a rocket, a bomb and a rainbow.
    pub const SPECIALS: [Self; 3] = [Self::Special(0), Self::Special(1), Self::Special(3)];

    /// The one of [`SPECIALS`](Self::SPECIALS) with this name.
    pub fn special(name: &str) -> Option<Self> {
        Self::SPECIALS.into_iter().find(|it| it.name() == name)
    }

    /// The name that it is stored and translated by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Booster(booster) => booster.name(),
            Self::Special(nth) => START_SPECIALS[nth].0,
        }
    }
}

impl Profile {
    /// How many of a prize the player has left.
    pub fn holds(&self, prize: Prize) -> u8 {
        let left = self.tally("got", prize).saturating_sub(self.tally("used", prize));
        left.min(Boosters::MAX.into()) as u8
    }

    /// Whether the player has ever had this prize.
    pub fn has_met(&self, prize: Prize) -> bool {
        self.tally("got", prize) > 0
    }

    /// What a level of the adventure starts with. Five more moves can be taken once a game.
    pub(in crate::layers::session) fn adventure_boosters(&self) -> Boosters {
        let holds = |booster| self.holds(Prize::Booster(booster));
        let mut boosters = Boosters::of_tools(Booster::TOOLS.map(holds));
        boosters[Booster::Extra] = holds(Booster::Extra).min(1);
        boosters
    }

    pub(super) fn give(&mut self, prize: Prize, given: &mut Prizes) {
        self.count_up(GROUP, &key("got", prize.name()), 1);
        given.push(prize);
    }

    /// The first of a booster comes with a word on what it does.
    pub(super) fn give_booster(&mut self, booster: Booster, winnings: &mut Winnings) {
        if !self.has_met(Prize::Booster(booster)) {
            winnings.unlocked = Some(booster);
        }
        self.give(Prize::Booster(booster), &mut winnings.prizes);
    }

    pub(super) fn spend(&mut self, prize: Prize) {
        self.count_up(GROUP, &key("used", prize.name()), self.holds(prize).min(1).into());
    }

    /// The boosters for the board that have been unlocked.
    pub fn tools_met(&self) -> Vec<Booster> {
        Booster::TOOLS.into_iter().filter(|&tool| self.has_met(Prize::Booster(tool))).collect()
    }

    fn tally(&self, what: &str, prize: Prize) -> u64 {
        self.number(GROUP, &key(what, prize.name())).unwrap_or(0)
    }
}
