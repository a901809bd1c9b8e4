//! Opening and closing dialogs.

use super::Controller;
use crate::layers::content::World;
use crate::layers::format::Error;
use crate::layers::text;
use crate::layers::ui::dialog::{
    Block, Dialog, Screen, Tone, adventure, calendar, end, help, map, menu, review, settings,
    start, statistics,
};
use crate::layers::ui::{Command, Effect, Focus, HostEvent, Timer};

impl Controller {
    /// The page's focus is only ever taken if it is in the game already, or the player asked.
    pub(super) fn open(&mut self, screen: Screen, take_focus: bool) {
        self.finish_playback();
        self.games.player.refresh();
        self.hand.let_go(0, &mut self.out);
        if matches!(screen, Screen::Calendar | Screen::Statistics) {
            self.dialogs.history = self.games.player.saves().history();
        }
        if screen != Screen::World {
            self.out.stop(Timer::Travel);
        }
        self.dialogs.show(self.dialog(screen), take_focus, &mut self.out);
    }

    /// Opens a dialog that nobody asked for, while the player may still be pressing the board.
    pub(super) fn open_unasked(&mut self, screen: Screen) {
        self.open(screen, self.now.focused);
        self.dialogs.raise_guard(&mut self.out);
    }

    pub(super) fn pause(&mut self) {
        self.open(Screen::Pause, true);
        self.games.player.set_paused(true);
    }

    /// Goes back to the board, or to the screen that stands in front of one that cannot be played.
    pub(super) fn resume(&mut self) {
        if self.games.is_own() {
            self.games.player.set_paused(false);
            if self.games.is_over() {
                return self.open(Screen::End, true);
            }
        }
        if self.is_held() {
            return self.open(Screen::Held, true);
        }
        self.dialogs.dismiss(&mut self.out);
        self.out.push(Effect::Focus(Focus::Opener(self.controls.cursor)));
        self.tips.wait(&mut self.out);
    }

    /// Goes back to what the dialog was opened from. Tells whether there was one to close.
    pub(super) fn close_dialog(&mut self) -> bool {
        let Some(screen) = self.dialogs.open().filter(|it| it.is_closable()) else { return false };
        let own = self.games.is_own();
        if screen == Screen::Review {
            self.counsel.dismiss(&mut self.out);
        }
        match screen {
            Screen::Transfer => self.open(Screen::Settings, true),
            Screen::Confirm => self.open(Screen::Pause, true),
            Screen::Spoiler => self.switch_game(&mut |_| Ok(())),
            Screen::Scene if self.page.has_map() => self.open(Screen::World, true),
            Screen::Review if !own && self.stepping().is_none() => self.open(Screen::Watched, true),
            Screen::Pause | Screen::Start => self.resume(),
            _ if self.dialogs.start_is_due => self.open(Screen::Start, true),
            _ if own && self.games.player.is_paused() => self.open(Screen::Pause, true),
            _ => self.resume(),
        }
        true
    }

    pub(super) fn redraw_dialog(&mut self) {
        if let Some(screen) = self.dialogs.open() {
            self.out.push(Effect::Redraw(self.dialog(screen)));
        }
    }

    /// Tells the player and the host what went wrong.
    pub(super) fn report(&mut self, error: Error) {
        let message = error.say(self.out.look.language);
        self.out.tell(HostEvent::Error(message.clone()));
        self.out.say(message);
        self.dialogs.problem = Some(error);
        let screen = if self.games.failure().is_some() { Screen::NoGame } else { Screen::Problem };
        self.open(screen, self.now.focused);
    }

    /// Tells the host what lies in front of the player's game, if that has changed.
    pub(super) fn announce_screen(&mut self) {
        let (closable, replay) = (self.dialogs.is_closable(), self.games.is_watching());
        self.out.announce_screen(closable, replay);
    }

    fn dialog(&self, screen: Screen) -> Dialog {
        let (language, player, page) = (self.out.look.language, &self.games.player, &self.page);
        let (today, position) = (self.now.today, self.game().position());
        let status = text::key("status", position.status().name());
        let history = &self.dialogs.history;
        let mapped = self.dialogs.map_at.map_or(player.pack(), |stage| stage.pack);
        let world = self.dialogs.map_at.and_then(World::of);
        let (title, mut blocks) = match screen {
            Screen::Menu => ("screen.menu", menu::blocks(player, page, today, language)),
            Screen::Pause => ("screen.pause", menu::pause(player, page)),
            Screen::Confirm => ("screen.confirm", menu::confirm_restart(player, language)),
            Screen::Map => ("do.map", {
                let around = self.dialogs.map_at.map_or(1, |stage| stage.number);
                map::blocks(mapped, around, player.profile(), today, language)
            }),
            Screen::World | Screen::Scene => {
                ("", world.map(|world| self.world_blocks(screen, world)).unwrap_or_default())
            }
            Screen::Start => ("", start::blocks(player, self.intro(), language)),
            Screen::Held => ("", start::held(player, page, today, language)),
            Screen::Settings => ("do.settings", settings::blocks(player.profile(), language)),
            Screen::Transfer => ("do.transfer", settings::transfer(language)),
            Screen::Help => ("do.help", help::blocks(&self.game().level().board, language)),
            Screen::End => (&*status, end::blocks(player, page, today, language)),
            Screen::Review => ("do.review", self.review_blocks()),
            Screen::Spoiler => ("screen.spoiler", end::spoiler(language)),
            Screen::Calendar => (
                "do.calendar",
                calendar::blocks(self.dialogs.month, player.profile(), history, today, language),
            ),
            Screen::Statistics => {
                ("do.statistics", statistics::blocks(player.profile(), history, today, language))
            }
            Screen::Watched => ("screen.watched", end::of_replay(position, language)),
            Screen::Problem | Screen::NoGame => {
                let alert = |error: &Error| Block::Text(Tone::Alert, error.say(language));
                let mut blocks: Vec<_> = self.dialogs.problem.iter().map(alert).collect();
                if (screen == Screen::NoGame
                    && (page.src().is_some() || page.attribute("pack").is_some()))
                    || self.fetch_failed()
                {
                    blocks.push(Block::buttons(&[Some(Command::Retry)]));
                }
                ("screen.problem", blocks)
            }
        };
        // Hiding the restart must not take away a second try at a fetch.
        let is_lacking = matches!(screen, Screen::World | Screen::Scene)
            && !world.is_some_and(World::has_arrived);
        if !is_lacking && !matches!(screen, Screen::Problem | Screen::NoGame | Screen::Review) {
            blocks.iter_mut().for_each(|block| block.hide(&|command| page.hides(command)));
        }
        let title = match (screen, mapped.title(language)) {
            (Screen::World | Screen::Scene, _) => {
                mapped.chapter_title(world.map_or(1, World::number), language).to_owned()
            }
            (Screen::Start | Screen::Held, _) => self.title(),
            // A challenge may be won on a level that was lost.
            (Screen::End, _) if player.round().plan.to_beat.is_some() => self.title(),
            (Screen::Map, own) if !own.is_empty() => own.to_owned(),
            _ => self.out.text(title),
        };
        let world = world.filter(|_| matches!(screen, Screen::World | Screen::Scene));
        Dialog { screen, title, blocks, world }
    }

    fn review_blocks(&self) -> Vec<Block> {
        let language = self.out.look.language;
        match self.review().zip(self.study.as_ref()) {
            Some((review, study)) => review::blocks(review, study.game.level(), language),
            None => review::awaited(self.counsel.asked().map(|_| self.counsel.percent), language),
        }
    }

    fn world_blocks(&self, screen: Screen, world: World) -> Vec<Block> {
        let (language, profile) = (self.out.look.language, self.games.player.profile());
        let sight = adventure::Sight { profile, page: &self.page, today: self.now.today, language };
        match screen {
            _ if !world.has_arrived() => adventure::missing(self.is_fetching(), language),
            Screen::World => sight.map(world, self.out.is_running(Timer::Travel)),
            _ => sight.scene(world, self.dialogs.just_built.as_deref()),
        }
    }
}
