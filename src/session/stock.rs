//! The campaign's boosters: what stars earn, and what is left of it.

use super::{Mode, Profile};
use crate::layers::engine::{Booster, Boosters};

const FIRST_STOCK: Boosters = Boosters::of_tools([3, 2, 2]);
/// Each star earns one of these, in turn.
const PRIZES: [Booster; 3] = [Booster::Hammer, Booster::Switch, Booster::Shuffle];

impl Profile {
    /// The boosters that the player has, in every campaign level alike.
    pub fn stock(&self) -> Boosters {
        Boosters::of_tools(Booster::TOOLS.map(|booster| {
            let stored = self.number("stock", booster.name());
            stored.map_or(FIRST_STOCK[booster], |count| count.min(Boosters::MAX.into()) as u8)
        }))
    }

    /// The boosters that the player brings to a mode, unless its levels grant their own.
    pub(super) fn boosters_in(&self, mode: Mode) -> Option<Boosters> {
        match mode {
            Mode::Campaign => Some(self.stock()),
            Mode::Adventure => Some(self.adventure_boosters()),
            _ => None,
        }
    }

    pub(super) fn change_stock(&mut self, booster: Booster, change: i32) {
        let count = (i32::from(self.stock()[booster]) + change).clamp(0, Boosters::MAX.into());
        self.set_number("stock", booster.name(), count as u64);
    }

    /// Hands out the prizes for the stars won since there were `stars_before`, and returns them.
    pub(super) fn award_since(&mut self, stars_before: usize) -> Boosters {
        let mut earned = Boosters::default();
        for nth in stars_before..self.campaign_stars() {
            let booster = PRIZES[nth % PRIZES.len()];
            earned[booster] += 1;
            self.change_stock(booster, 1);
        }
        earned
    }

    /// Sets the stock of a profile that has taken the best stars of `own` and `other`. All of its
    /// stars earn, and what either has spent stays spent.
    pub(super) fn join_stocks(&mut self, own: &Self, other: &Self) {
        for booster in Booster::TOOLS {
            let (a, b) = (own.surplus(booster), other.surplus(booster));
            let (given, spent) = (a.max(b).max(0), a.min(b).min(0));
            let change = given + spent - self.surplus(booster);
            if change != 0 || other.number("stock", booster.name()).is_some() {
                self.change_stock(booster, change);
            }
        }
    }

    /// The stock beyond what the start and the stars account for: below zero once some is spent.
    fn surplus(&self, booster: Booster) -> i32 {
        let earned = PRIZES.iter().cycle().take(self.campaign_stars()).filter(|&&it| it == booster);
        i32::from(self.stock()[booster]) - i32::from(FIRST_STOCK[booster]) - earned.count() as i32
    }
}
