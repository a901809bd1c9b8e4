//! Letting go of games that are finished or were never played. Their results are in the profile.

use super::{Mode, Round, Saves};
use crate::layers::engine::Action;

/// How many games may be added before the store is looked through again.
const SLACK: u64 = 100;

impl Saves {
    /// Once enough games have gathered, removes all but `spared`, the daily game and those that can
    /// be played on, and the bookmarks that then lead nowhere.
    pub(super) fn prune(&mut self, spared: &str) {
        let (games, others): (Vec<_>, Vec<_>) =
            self.slots().into_iter().partition(|slot| Mode::of_slot(slot).is_some());
        let mut left = games.len() as u64;
        if left <= SLACK || left - SLACK <= self.profile().number("pruning", "left").unwrap_or(0) {
            return;
        }
        for slot in games.iter().filter(|&slot| slot != spared) {
            // What cannot be read may be a later release's, and is left where it is.
            let round = self.peek(slot).and_then(|record| Round::from_record(&record).ok());
            let may_go_on = |round: &Round| {
                round.is_kept() || round.game.position().allows(Action::Extra).is_ok()
            };
            if round.is_some_and(|round| !may_go_on(&round) && round.plan.day.is_none()) {
                self.remove(slot);
                left -= 1;
            }
        }
        for bookmark in others {
            let record = self.peek(&bookmark).unwrap_or_default();
            let game = record.get("slot").filter(|slot| Mode::of_slot(slot).is_some());
            if game.is_some_and(|game| self.peek(game).is_none()) {
                self.remove(&bookmark);
            }
        }
        self.update_profile(&mut |profile| profile.set_number("pruning", "left", left));
    }
}
