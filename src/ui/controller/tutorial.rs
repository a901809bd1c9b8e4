//! Leading a new player through the adventure's first moves.

use super::Controller;
use crate::layers::engine::{Action, Turn};
use crate::layers::text;
use crate::layers::ui::{Effect, narration, tutor};

impl Controller {
    /// Notes what a move shows that the player no longer needs the tutorial for.
    pub(super) fn learn_from(&mut self, action: Action, turn: &Turn) {
        let mut learnt = tutor::learnt_by(action, turn);
        learnt.retain(|tip| self.is_tutored() && !self.games.player.profile().has_seen(tip));
        for tip in learnt {
            self.games.player.update_profile(&mut |profile| profile.see(tip));
        }
    }

    /// Begins the tutorial's next step, and tells whether there is one. The cursor goes to its move.
    pub(super) fn guide(&mut self) -> bool {
        let (position, profile) = (self.games.shown().position(), self.games.player.profile());
        let step = self.is_tutored().then(|| tutor::next(position, profile)).flatten();
        let Some((tip, action @ (Action::Swap(cell, _) | Action::Fire(cell)))) = step else {
            return false;
        };
        self.tips.tell_key(&text::key("tip", tip), &mut self.out);
        self.tips.guide = Some(action);
        let words = narration::hint(self.out.look.language, position.board(), action);
        self.out.push(Effect::SayAlso(words));
        self.controls.cursor = cell;
        if self.now.focused {
            self.out.focus_cell(cell);
        }
        true
    }

    fn is_tutored(&self) -> bool {
        let stage = self.games.player.round().plan.stage.filter(|_| self.world().is_some());
        self.wants_hints() && stage.is_some_and(|stage| stage.number <= tutor::LAST_LEVEL)
    }
}
