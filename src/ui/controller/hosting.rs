//! What a host has a say in: when a game begins, a pause, and its own copy of the saves.

use super::Controller;
use crate::layers::format::Error;
use crate::layers::session::Saves;
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Effect, HostEvent, Occasion, Reason};

#[derive(Default)]
pub(super) struct Hosting {
    /// Whether the host has paused the game.
    pub is_suspended: bool,
    /// What the host was last told of a pause.
    told_paused: bool,
    /// Saves that the host has handed over while there was no game to take them.
    saves: Vec<Vec<u8>>,
}

impl Controller {
    /// Whether the host or the player has paused the game.
    pub fn is_paused(&self) -> bool {
        let by_player = matches!(self.dialogs.open(), Some(Screen::Pause | Screen::Confirm));
        self.hosting.is_suspended || by_player || self.games.player.is_paused()
    }

    /// Whether the host has paused it.
    pub fn is_suspended(&self) -> bool {
        self.hosting.is_suspended
    }

    /// How far the player has come in the pack, as JSON.
    pub fn progress(&self) -> String {
        HostEvent::progress(self.games.player.pack(), self.games.player.profile())
    }

    /// Whether the game may not begin yet: the host has to allow it, or today is not one of its days.
    pub(super) fn is_held(&self) -> bool {
        let round = self.games.player.round();
        let is_asking = self.page.holds() && !round.attempt.is_allowed;
        self.games.is_own() && !round.has_begun() && (is_asking || self.is_out_of_season())
    }

    pub(super) fn is_out_of_season(&self) -> bool {
        let stage = self.games.player.round().plan.stage;
        stage.is_some_and(|stage| !stage.season().has(self.now.today))
    }

    /// What the host's events about the game on the screen say of it.
    pub(super) fn occasion(&self) -> Occasion {
        let round = Some(self.games.player.round()).filter(|_| !self.games.is_watching());
        let stage = round.and_then(|round| round.plan.stage);
        Occasion { attempt: round.map(|round| round.attempt.id), stage }
    }

    /// Tells the host of the game that has just been drawn, or asks for leave to begin it.
    pub(super) fn introduce_game(&mut self) {
        let player = &self.games.player;
        let (round, occasion) = (player.round(), self.occasion());
        let (attempt, is_fresh) = (round.attempt, !round.has_begun());
        let reason = if attempt.is_retry { Reason::Retry } else { Reason::New };
        if self.is_held() {
            if !self.is_out_of_season() {
                self.out.tell(HostEvent::Request(occasion, reason));
            }
            return;
        }
        let game = Box::new(self.game().clone());
        if self.games.is_watching() {
            return self.out.tell(HostEvent::Start(occasion, Reason::New, game));
        }
        // A host's own start screen has just been seen, if it held the game.
        let has_slot = self.page.has_start_slot && !attempt.is_allowed;
        // A new player is on the adventure's first board at once.
        let has_card = player.world().is_some() && occasion.stage.is_some_and(|it| it.number > 1);
        let has_card = has_card || round.plan.to_beat.is_some();
        let has_news = !attempt.is_retry && (has_slot || has_card || !self.intro().is_empty());
        if is_fresh && (has_news || !player.specials_on_offer().is_empty()) {
            self.open(Screen::Start, self.now.focused);
        }
        self.games.player.announce();
        let reason = if attempt.is_announced { Reason::Resume } else { reason };
        self.out.tell(HostEvent::Start(occasion, reason, game));
    }

    /// Lets the game begin, or another if it is over. One that is allowed or under way stays.
    pub(super) fn allow(&mut self, seed: Option<u32>) {
        self.make_way_for_host();
        self.finish_playback();
        self.catch_up();
        let (round, is_over) = (self.games.player.round(), self.games.is_over());
        let is_spoken_for = !is_over && (round.has_begun() || round.attempt.is_allowed);
        if !self.games.is_own() || is_spoken_for || self.is_out_of_season() {
            return;
        }
        let today = self.now.today;
        self.switch_game(&mut |games| {
            if is_over {
                games.player.restart(today)?;
            }
            games.player.allow(seed)
        });
    }

    /// Tells the host if the player's game is under way, since it is about to be given up.
    pub(super) fn give_up(&mut self) {
        self.make_way_for_host();
        self.finish_playback();
        if self.games.is_own() && self.games.player.round().is_under_way() {
            self.out.tell(HostEvent::Abandon(self.occasion(), Box::new(self.game().clone())));
        }
    }

    pub(super) fn suspend(&mut self) {
        self.hosting.is_suspended = true;
        self.hand.let_go(0, &mut self.out);
        self.out.is_hushed = true;
        self.finish_playback();
        self.out.push(Effect::RestAudio);
        self.out.say_key("screen.pause");
    }

    /// Ends the host's pause, and the player's own.
    pub(super) fn end_suspension(&mut self) {
        (self.hosting.is_suspended, self.out.is_hushed) = (false, false);
        if self.is_paused() {
            self.resume();
        }
        self.tips.wait(&mut self.out);
        self.catch_up();
    }

    /// A bad file is refused at once. A good one waits for a game, if none is there yet.
    pub(super) fn import_for_host(&mut self, file: Vec<u8>) -> Result<(), Error> {
        self.make_way_for_host();
        if !self.games.is_own() {
            Saves::in_memory().import(&file)?;
            self.hosting.saves.push(file);
            return Ok(());
        }
        self.finish_playback();
        let before = self.games.player.round().clone();
        self.games.player.take_in(&file, self.now.today)?;
        let after = self.games.player.round();
        if (&after.game, after.attempt) == (&before.game, before.attempt) {
            self.restyle();
        } else {
            self.show_own_game();
        }
        Ok(())
    }

    /// Takes in the saves that came before the game did.
    pub(super) fn take_waiting_saves(&mut self) {
        for file in std::mem::take(&mut self.hosting.saves) {
            _ = self.games.player.take_in(&file, self.now.today);
        }
    }

    /// Tells the host what the last input has changed.
    pub(super) fn update_host(&mut self) {
        let paused = self.is_paused();
        if std::mem::replace(&mut self.hosting.told_paused, paused) != paused {
            self.out.tell(if paused { HostEvent::Pause } else { HostEvent::Resume });
        }
        if self.games.player.take_news() && self.games.has_arrived() {
            self.out.tell(HostEvent::Save);
        }
    }
}
