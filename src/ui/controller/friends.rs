//! Sharing a result or a challenge, and opening what a friend has shared.

use super::Controller;
use crate::layers::content::Date;
use crate::layers::engine::Level;
use crate::layers::format::challenge::Challenge;
use crate::layers::format::replay;
use crate::layers::session::Mode;
use crate::layers::text::show;
use crate::layers::ui::{Command, Effect, sharing};

impl Controller {
    pub(super) fn share(&mut self) {
        if self.games.player.daily_result().is_none() {
            let (language, game) = (self.out.look.language, self.game());
            let words = language.fill("share.score", &[&game.position().score(), &self.title()]);
            return self.hand_out(words, &format!("#replay={}", replay::write(game)));
        }
        self.prepare_daily_share();
        if self.counsel.asked().is_none() {
            return self.share_daily();
        }
        self.dialogs.share_is_due = true;
        self.out.note(self.out.text("review.working"));
    }

    /// A browser shares only just after a press, so the accuracy is worked out ahead of that.
    pub(super) fn prepare_daily_share(&mut self) {
        let result = self.games.player.daily_result().filter(|_| !self.page.hides(Command::Share));
        result.inspect(|result| self.counsel.fetch_review(&result.replay, &mut self.out));
    }

    /// Without the coach, the line has no accuracy.
    pub(super) fn share_daily(&mut self) {
        if let Some(result) = self.games.player.daily_result() {
            let review = self.counsel.review_of(&result.replay);
            let has_query = self.page.attribute("share-url").is_some_and(|url| url.contains('?'));
            let words = sharing::daily(&result, review, self.out.look.language);
            self.hand_out(words, if has_query { "" } else { "?mode=daily" });
        }
    }

    pub(super) fn share_challenge(&mut self) {
        let challenge = self.games.player.round().challenge();
        let words = self.out.look.language.fill("share.challenge", &[&challenge.score]);
        self.hand_out(words, &format!("#challenge={}", challenge.write()));
    }

    /// Today's board is only ever played as the daily game, or its first attempt would be a second.
    pub(super) fn take_challenge(&mut self, challenge: &Challenge) {
        if self.is_todays_board(&challenge.level, challenge.seed) && self.games.has_arrived() {
            return self.go_to(Mode::Daily, None);
        }
        self.switch_to_level(&|player| player.take_challenge(challenge.clone()));
    }

    /// Plays a day's board. One that is past is practice.
    pub(super) fn play_day(&mut self, day: u64) {
        let date = Date::from_ordinal(day);
        if date < self.now.today {
            self.visit_level(&Level {
                title: show(&date),
                seed: Some(date.seed()),
                ..Level::default()
            });
        } else {
            self.go_to(Mode::Daily, None);
        }
    }

    pub(super) fn is_todays_board(&self, level: &Level, seed: u32) -> bool {
        *level == Level::default() && seed == self.now.today.seed()
    }

    fn hand_out(&mut self, mut words: String, link: &str) {
        if let Some(url) = self.page.attribute("share-url") {
            words += &format!("\n{url}{link}");
        }
        self.out.push(Effect::Share(words));
        self.out.note(self.out.text("notice.copy"));
    }
}
