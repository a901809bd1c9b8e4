//! What a turn of the adventure costs and earns.

use super::{GROUP, Prize, Winnings};
use crate::layers::content::{Date, Stage, adventure};
use crate::layers::engine::{Action, Booster, Position, Status, Turn};
use crate::layers::session::{Profile, Round};

/// So many new levels won in a row earn a start special.
pub const STREAK_STEP: u64 = 3;
/// The level whose win unlocks each booster, and how many of it come with that.
const UNLOCKS: [(usize, Booster, usize); 4] = [
    (7, Booster::Hammer, 2),
    (12, Booster::Extra, 1),
    (17, Booster::Switch, 2),
    (27, Booster::Shuffle, 2),
];
const STREAK: &str = "streak";
/// The streak before the last loss, which five more moves bring back.
const BROKEN_STREAK: &str = "broken-streak";

impl Profile {
    /// How many new levels of the adventure have been won since the last loss.
    pub fn win_streak(&self) -> u64 {
        self.number(GROUP, STREAK).unwrap_or(0)
    }

    /// The start special that the streak leads to.
    pub fn next_streak_prize(&self) -> Prize {
        Prize::SPECIALS[(self.win_streak() / STREAK_STEP % Prize::SPECIALS.len() as u64) as usize]
    }

    /// Records the turn that `round` has just played `from` a position, before its stars are stored.
    pub(in crate::layers::session) fn record_adventure(
        &mut self,
        round: &mut Round,
        (from, turn): (&mut Position, &Turn),
        today: Date,
    ) {
        let (game, Some(stage)) = (&round.game, round.plan.stage) else { return };
        if round.turns() == 1 {
            round.chosen_specials().into_iter().for_each(|special| self.spend(special));
        }
        let action = game.actions().last().copied();
        if let Some(booster) = action.and_then(Action::booster) {
            self.spend(Prize::Booster(booster));
        }
        let winnings = &mut round.winnings;
        self.advance_quests(from, turn, today, winnings);
        if self.stars(stage) > 0 {
            return;
        }
        if action == Some(Action::Extra) {
            let broken = self.number(GROUP, BROKEN_STREAK).unwrap_or(0);
            self.set_number(GROUP, STREAK, broken.max(self.win_streak()));
        }
        match game.position().status() {
            Status::Won => self.record_first_win(stage, winnings),
            Status::Lost => self.break_streak(stage),
            _ => {}
        }
    }

    /// Losing a level, or giving it up, ends the streak unless that level has been won before.
    pub(in crate::layers::session) fn break_streak(&mut self, stage: Stage) {
        if self.stars(stage) == 0 {
            self.set_number(GROUP, BROKEN_STREAK, self.win_streak());
            self.set_number(GROUP, STREAK, 0);
        }
    }

    fn record_first_win(&mut self, stage: Stage, winnings: &mut Winnings) {
        winnings.is_first_win = true;
        let prize = self.next_streak_prize();
        self.count_up(GROUP, STREAK, 1);
        if self.win_streak().is_multiple_of(STREAK_STEP) {
            self.give(prize, &mut winnings.prizes);
        }
        let extra = Prize::Booster(Booster::Extra);
        if adventure::is_hard(stage) && self.has_met(extra) {
            self.give(extra, &mut winnings.prizes);
        }
        if let Some(&(_, booster, count)) = UNLOCKS.iter().find(|it| it.0 == stage.number) {
            (0..count).for_each(|_| self.give_booster(booster, winnings));
        }
    }
}
