//! What a player should be told or asked, so that nothing is lost unawares.

use super::Player;
use crate::layers::content::Date;
use crate::layers::content::{Pack, Stage};
use crate::layers::engine::Action;
use crate::layers::text::Message;

impl Player {
    /// What to ask before a [`restart`](Self::restart), if that would lose something.
    pub fn restart_warning(&self) -> Option<Message> {
        let (round, score) = (&self.round, self.game().position().score());
        let is_new = round.plan.stage.is_some_and(|stage| self.profile.stars(stage) == 0);
        let ends_streak = self.world().is_some() && is_new && self.profile.win_streak() > 0;
        round.is_under_way().then(|| match round.counts(&self.profile) {
            _ if ends_streak => Message::new("restart.streak", &[]),
            true => Message::new("restart.daily", &[&score]),
            false => Message::new("restart.game", &[&round.turns(), &score]),
        })
    }

    /// Why a legal action is not worth playing for the player: it would spend a booster on nothing.
    pub fn objection(&self, action: Action) -> Option<Message> {
        let (position, Action::Switch(a, b)) = (self.game().position(), action) else {
            return None;
        };
        let board = position.board();
        let is_idle = position.allows(action).is_ok() && board.tile(a) == board.tile(b);
        is_idle.then(|| Message::new("notice.alike", &[]))
    }

    /// The date of the current daily game.
    pub fn daily_date(&self) -> Option<Date> {
        self.round.plan.day.map(Date::from_ordinal)
    }

    /// What the current daily game counts for: before it is played, and once it is over.
    pub fn daily_note(&self, today: Date) -> Option<Message> {
        let (date, is_over) = (self.daily_date()?, self.game().position().ending().is_some());
        Some(match self.daily_result() {
            None if date == today => Message::new("attempt.first", &[]),
            None => Message::new("attempt.late", &[&date]),
            Some(first) if !is_over => Message::new("attempt.practice", &[&first.score]),
            Some(first) if date == today => {
                Message::new("end.daily", &[&first.streak, &first.score])
            }
            Some(first) => Message::new("end.daily-of", &[&first.streak, &first.score, &date]),
        })
    }

    /// The level to offer: the one after a level just won, or else the first that is not yet won.
    pub fn stage_to_offer(&self, today: Date) -> Option<Stage> {
        let next = self.stage_won().and_then(|won| won.next());
        next.filter(|next| !next.season().is_over(today))
            .or_else(|| self.profile.next_in(self.pack(), today))
    }

    /// The current level of a pack, if its game has ended with a star.
    pub fn stage_won(&self) -> Option<Stage> {
        self.round.plan.stage.filter(|_| Stage::stars_for(self.game().position()) > 0)
    }

    /// The pack that the map shows: the one being played, or else the element's.
    pub fn pack(&self) -> &'static Pack {
        self.round.plan.stage.map_or(self.config.pack(), |stage| stage.pack)
    }
}
