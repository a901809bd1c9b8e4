//! Saving the current round in a store that other tabs write to as well.

use super::{Player, results};
use crate::layers::content::Date;
use crate::layers::format::record::Record;
use crate::layers::session::{Mode, Round, Saves};

/// Version 0.1.0 does not write this entry. Its tabs never catch up, so what they store may be old.
const TURNS: &str = "turns";
const PAUSED: &str = "paused";
pub(super) const SLOT: &str = "slot";
/// The level that the element's attributes name, once the player has left it.
pub(super) const FROM: &str = "from";

impl Player {
    /// Picks up what other tabs have done, and a change of date. Tells whether that changed the
    /// current round, which must then be drawn anew.
    pub fn catch_up(&mut self, today: Date) -> bool {
        self.follow(today) | self.restock()
    }

    /// As [`catch_up`](Self::catch_up), without the [`restock`](Self::restock).
    pub fn follow(&mut self, today: Date) -> bool {
        self.today = today;
        self.refresh();
        let followed = self.follow_other_tabs();
        let is_stale = self.round.is_stale(today, &self.profile);
        let renewed = is_stale && self.go_to_daily(Some(self.round.clone()), today).is_ok();
        followed | renewed
    }

    /// Gives the current game the boosters that the player has now. Tells whether that changed it.
    pub fn restock(&mut self) -> bool {
        self.round.restock(&self.profile)
    }

    /// Carries on with the same game under other saves. A game that is under way in its slot there
    /// is spared, and the next [`catch_up`](Self::catch_up) opens it.
    pub fn move_to(&mut self, saves: Saves) {
        self.saves = saves;
        self.claim_slot();
    }

    /// Makes `round` the current one, whatever its slot holds.
    pub(crate) fn enter(&mut self, round: Round) {
        self.take_up(round, false);
        self.slot = self.config.slot(&self.round.plan);
        self.seen = self.saves.record(&self.slot);
        self.saves.prune(&self.slot);
        self.refresh();
        self.restock();
        self.save();
    }

    /// Like [`enter`](Self::enter), but a stored round that was paused stays so.
    pub(super) fn resume(&mut self, round: Round) {
        let stored = self.saves.peek(&self.config.slot(&round.plan));
        self.enter(round);
        self.set_paused(stored.as_ref().is_some_and(is_paused));
    }

    /// Takes the slot of the current plan, but leaves a game under way there to be caught up with.
    pub(super) fn claim_slot(&mut self) {
        self.slot = self.config.slot(&self.round.plan);
        self.best_slot = self.round.plan.slot();
        let is_taken = load(&mut self.saves, &self.slot).is_some_and(|it| it.is_under_way());
        self.seen = self.saves.peek(&self.slot).filter(|_| !is_taken);
        self.refresh();
    }

    pub(crate) fn save(&mut self) {
        // A tab that has not caught up must not erase the turns of one that is further on.
        let is_behind = self.played_elsewhere().is_some_and(|(_, theirs)| {
            theirs.is_under_way() && theirs.turns() > self.round.turns()
        });
        if !is_behind {
            let mut record = self.round.record();
            record.set(TURNS, self.round.turns());
            if self.paused {
                record.set(PAUSED, 1);
            }
            self.seen = Some(record.clone());
            self.saves.write(&self.slot, record);
        }
        // Written every time, so that of two tabs the one played last is the one that reopens.
        let mut mark = Record::default();
        mark.push(SLOT, &self.slot);
        if let Some(named) = self.config.stage().filter(|&it| Some(it) != self.round.plan.stage) {
            mark.push(FROM, named.id);
        }
        self.saves.write(&self.bookmark, mark);
    }

    /// Takes up what another tab has stored in the slot, and tells whether that is another game.
    pub(super) fn follow_other_tabs(&mut self) -> bool {
        if self.round.is_under_way() && self.saves.record(&self.slot).is_none() {
            self.save();
        }
        let Some((record, theirs)) = self.played_elsewhere() else { return false };
        let (may_be_old, paused) = (record.get(TURNS).is_none(), is_paused(&record));
        self.seen = Some(record);
        results::record_day(&mut self.saves, &theirs);
        let ours = &mut self.round;
        if may_be_old && ours.is_under_way() && theirs.turns() < ours.turns() {
            self.save();
            return false;
        }
        let is_allowed_there = theirs.attempt.is_allowed && !ours.attempt.is_allowed;
        if theirs.game == ours.game && !is_allowed_there {
            if !ours.attempt.is_allowed {
                ours.attempt = theirs.attempt;
            }
            if theirs.clock.map(|it| it.left()) < ours.clock.map(|it| it.left()) {
                ours.clock = theirs.clock;
            }
            return false;
        }
        let matters = theirs.has_begun() || ours.is_kept() || is_allowed_there;
        if matters {
            self.take_up(theirs, paused);
        }
        matters
    }

    fn take_up(&mut self, round: Round, paused: bool) {
        self.best_slot = round.plan.slot();
        (self.round, self.paused) = (round, paused);
        self.reward = Default::default();
    }

    fn played_elsewhere(&mut self) -> Option<(Record, Round)> {
        let record = self.saves.record(&self.slot).filter(|it| Some(it) != self.seen.as_ref())?;
        Some((record, load(&mut self.saves, &self.slot)?))
    }
}

pub(super) fn load(saves: &mut Saves, slot: &str) -> Option<Round> {
    // A bookmark may have been imported, and must not get some other slot set aside.
    Mode::of_slot(slot)?;
    saves.read(slot, &|record| Round::from_record(&record))
}

fn is_paused(record: &Record) -> bool {
    record.get(PAUSED).is_some()
}
