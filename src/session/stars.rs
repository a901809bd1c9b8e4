//! A player's way through a pack: stars, and the levels that they open.

use super::Profile;
use crate::layers::content::{Date, Pack, Stage, campaign};
use crate::layers::engine::Boosters;

impl Profile {
    /// The most stars won on a level.
    pub fn stars(&self, stage: Stage) -> u8 {
        self.number("stars", &stage.key()).unwrap_or(0).min(3) as u8
    }

    /// The stars won on all of a pack's levels.
    pub fn stars_in(&self, pack: &'static Pack) -> usize {
        pack.stages().map(|stage| usize::from(self.stars(stage))).sum()
    }

    /// How many of a pack's levels have been won.
    pub fn won_in(&self, pack: &'static Pack) -> usize {
        pack.stages().filter(|&stage| self.stars(stage) > 0).count()
    }

    /// The stars won in the campaign, which earn its boosters.
    pub fn campaign_stars(&self) -> usize {
        self.stars_in(campaign::pack())
    }

    /// The level to play next: the first that is not yet won, and whose days are not over. Failing
    /// that, it is the last that can be played today, or the last of all.
    pub fn next_in(&self, pack: &'static Pack, today: Date) -> Option<Stage> {
        let is_left = |stage: &Stage| self.stars(*stage) == 0 && !stage.season().is_over(today);
        let last_open = || pack.stages().filter(|stage| stage.season().has(today)).last();
        pack.stages().find(is_left).or_else(last_open).or_else(|| pack.stage(pack.length()))
    }

    /// Whether the map offers a level: the first, those won, and those that follow one. A level
    /// whose days are over bars the way no longer.
    pub fn is_unlocked(&self, stage: Stage, today: Date) -> bool {
        let is_passed = |stage: Stage| self.stars(stage) > 0 || stage.season().is_over(today);
        let is_reached =
            self.stars(stage) > 0 || stage.pack.stage(stage.number - 1).is_none_or(is_passed);
        is_reached && stage.season().has(today)
    }

    /// Returns the boosters that the new stars earn.
    pub(super) fn record_stars(&mut self, stage: Stage, stars: u8) -> Boosters {
        let before = self.campaign_stars();
        self.set_number("stars", &stage.key(), self.stars(stage).max(stars).into());
        self.award_since(before)
    }
}
