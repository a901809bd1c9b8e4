//! A game's review: its summary, going through its moves, and trying others.
//!
//! The moves are shown as a replay is, so nothing that is tried reaches the saves or the host.

use super::Controller;
use crate::layers::engine::{Action, Game};
use crate::layers::format::replay;
use crate::layers::format::verdict::{Review, ReviewedMove};
use crate::layers::text::Message;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Effect, Viewer, reviewing};

/// The game under review.
pub(super) struct Study {
    pub game: Game,
    pub code: String,
    /// Whether it is a replay that was being watched.
    pub is_replay: bool,
    /// The place of the move on the board, once the player has left the summary.
    pub at: Option<usize>,
    pub is_trying: bool,
}

impl Controller {
    pub(super) fn open_review(&mut self) {
        self.finish_playback();
        if self.stepping().is_none() {
            let (game, is_replay) = (self.game().clone(), self.games.is_watching());
            let code = replay::write(&game);
            self.study = Some(Study { game, code, is_replay, at: None, is_trying: false });
        }
        if let Some(study) = &self.study {
            self.counsel.fetch_review(&study.code, &mut self.out);
        }
        self.open(Screen::Review, true);
    }

    /// The review of the game under review, once it has come.
    pub(super) fn review(&self) -> Option<&Review> {
        self.counsel.review_of(&self.study.as_ref()?.code)
    }

    /// The study, while its game is on the board.
    pub(super) fn stepping(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| study.at.is_some())
    }

    pub(super) fn is_trying(&self) -> bool {
        self.stepping().is_some_and(|study| study.is_trying)
    }

    /// The move whose marks are on the board.
    pub(super) fn judged(&self) -> Option<&ReviewedMove> {
        let at = self.stepping().filter(|study| !study.is_trying)?.at?;
        self.review()?.moves.get(at)
    }

    /// Shows the board before a move.
    pub(super) fn study_move(&mut self, nth: usize, is_trying: bool) {
        self.finish_playback();
        let index = self.review().and_then(|review| review.moves.get(nth)).map(|it| it.index);
        let (Some(study), Some(index)) = (&mut self.study, index) else { return };
        (study.at, study.is_trying) = (Some(nth), is_trying);
        let mut viewer = Viewer::new(study.game.clone());
        viewer.seek(index);
        self.games.viewer = Some(viewer);
        let had_dialog = self.dialogs.is_open();
        self.dialogs.dismiss(&mut self.out);
        self.draw_board();
        self.come_to_rest();
        if had_dialog || is_trying {
            self.out.focus_cell(self.controls.cursor);
        }
    }

    /// Goes to the move before, or from a try back to its move.
    pub(super) fn study_earlier(&mut self) {
        if let Some(&Study { at: Some(at), is_trying, .. }) = self.stepping() {
            self.study_move(if is_trying { at } else { at.saturating_sub(1) }, false);
        }
    }

    /// Plays the move that was made. The next is shown once that has come to rest.
    pub(super) fn study_later(&mut self) {
        self.finish_playback();
        if self.judged().is_some()
            && !self.dialogs.is_open()
            && let Some(turn) = self.games.viewer.as_mut().and_then(Viewer::advance)
        {
            self.tips.drop_tip();
            self.show_turn(&turn, None);
        }
    }

    pub(super) fn try_from_here(&mut self) {
        self.finish_playback();
        self.stepping().and_then(|study| study.at).inspect(|&at| self.study_move(at, true));
    }

    pub(super) fn try_out(&mut self, action: Action) {
        self.controls.selected = None;
        match self.games.viewer.as_mut().map(|viewer| viewer.try_out(action)) {
            Some(Ok(turn)) => {
                self.tips.guide = None;
                self.show_turn(&turn, None);
            }
            Some(Err(refusal)) => self.refuse(action, refusal),
            None => {}
        }
    }

    /// Says what there is to say of the board that has come to rest.
    pub(super) fn study_came_to_rest(&mut self) {
        let Some(&Study { at: Some(at), is_trying, .. }) = self.stepping() else { return };
        let Some(&judged) = self.review().and_then(|review| review.moves.get(at)) else { return };
        let has_moved = self.game().actions().len() > judged.index;
        if has_moved && !is_trying {
            let is_last = self.review().is_some_and(|review| at + 1 == review.moves.len());
            self.study_move(if is_last { at } else { at + 1 }, false);
            if is_last {
                self.open(Screen::Review, self.now.focused);
            }
            return;
        }
        let (language, position) = (self.out.look.language, self.games.shown().position());
        let words = match (is_trying, position.ending()) {
            (true, Some(ending)) => {
                let why = language.named("ending", ending.name());
                Message::new("review.tried", &[&position.score(), &why])
            }
            (true, None) => Message::new("review.trying", &[]),
            (false, _) => {
                let advice = reviewing::advice(&judged, self.game().level(), language);
                let grade = language.named("grade", judged.grade.name());
                let key = if advice.is_some() { "review.advice" } else { "review.no-advice" };
                Message::new(key, &[&grade, &advice.unwrap_or_default()])
            }
        };
        if !has_moved {
            let (Action::Swap(cell, _) | Action::Fire(cell)) = judged.best else { return };
            self.controls.cursor = cell;
            self.out.say(reviewing::heading(at + 1, &judged, language));
            self.out.push(Effect::SayAlso(reviewing::moves(&judged, position, language)));
            self.tips.guide = Some(judged.best).filter(|&best| best != judged.played);
        }
        self.tips.tell(words, &mut self.out);
    }

    /// A host's call is meant for the player's game, so a review of that gives the board back.
    pub(super) fn make_way_for_host(&mut self) {
        if self.stepping().is_some() && self.shows_own_game() {
            self.leave_study();
        }
    }

    /// Back to the player's own game, which the host knows of already unless a replay hid it.
    pub(super) fn leave_study(&mut self) {
        self.finish_playback();
        if self.study.take().is_some_and(|study| study.is_replay) {
            return self.show_own_game();
        }
        self.games.viewer = None;
        self.draw_board();
        self.come_to_rest();
        self.dialogs.lower_guard(&mut self.out);
        if !self.dialogs.is_open() {
            self.out.focus_cell(0);
        }
    }
}
