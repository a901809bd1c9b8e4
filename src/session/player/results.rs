//! What a round leaves in the profile.

use crate::layers::content::Stage;
use crate::layers::engine::Boosters;
use crate::layers::format::replay;
use crate::layers::session::{Round, Saves};

/// What the round that just ended has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    /// Whether it beat the best score.
    pub new_best: bool,
    /// The boosters that its new stars brought.
    pub boosters: Boosters,
}

/// Records a round as it stands.
pub(super) fn record(saves: &mut Saves, Round { plan, game, .. }: &Round) -> Reward {
    let (slot, position) = (plan.slot(), game.position());
    let best = saves.best(&slot);
    let mut reward = Reward { new_best: position.score() > best, ..Reward::default() };
    saves.update_profile(&mut |profile| {
        profile.set_number("best", &slot, best.max(position.score()));
        if let Some(stage) = plan.stage {
            reward.boosters = profile.record_stars(stage, Stage::stars_for(position));
        }
        if let Some(day) = plan.day {
            profile.record_daily(day, position.score(), &replay::write(game));
        }
    });
    if plan.day.is_some() {
        saves.keep_history();
    }
    reward
}

/// Notes the day of a daily game that has begun.
pub(super) fn record_day(saves: &mut Saves, round: &Round) {
    if let Some(day) = round.plan.day
        && round.has_begun()
        && !saves.profile().has_played(day)
    {
        saves.update_profile(&mut |profile| profile.record_day(day));
    }
}
