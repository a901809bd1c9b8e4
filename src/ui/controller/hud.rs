//! What the title, the counters and the buttons are to show.

use super::Controller;
use crate::layers::content::World;
use crate::layers::engine::Booster;
use crate::layers::session::Mode;
use crate::layers::session::adventure::Prize;
use crate::layers::text::{self, Message, show};
use crate::layers::ui::dialog::Screen;
use crate::layers::ui::{Aside, Command, Hud, LANDS};

impl Controller {
    /// What stands around the board.
    pub fn hud(&self) -> Hud {
        let stage = self.games.player.round().plan.stage.filter(|_| self.shows_own_game());
        let world = stage.and_then(World::of).filter(|world| world.has_arrived());
        let paused = self.dialogs.open().is_some_and(|screen| screen != Screen::End);
        Hud {
            title: self.title(),
            chapter: stage.map_or(0, |stage| (stage.chapter() - 1) % LANDS + 1),
            scene: world.map(|world| (world, self.games.player.profile().built(world))),
            is_puzzle: self.is_puzzle(),
            seconds: self.games.seconds_left(),
            aside: self.shown().goals().is_empty().then(|| self.aside()),
            tip: self.tip().unwrap_or_default(),
            buttons: self.buttons(),
            armed: self.controls.armed,
            can_undo: self.games.player.can_undo(),
            playing: self.replay_is_playing(),
            veiled: self.is_held()
                || self.dialogs.open() == Some(Screen::Spoiler)
                || ((paused || self.is_suspended()) && self.games.is_timed()),
        }
    }

    /// Whether the board shows the player's game, as it stands or under review.
    pub(super) fn shows_own_game(&self) -> bool {
        !self.games.is_watching() || self.stepping().is_some_and(|study| !study.is_replay)
    }

    pub(super) fn buttons(&self) -> Vec<Command> {
        use Command::{Back, Forward, Review, Try};
        use Command::{Boost, Hint, Leave, Map, Menu, Pause, Play, Rewind, Sound, Step, Undo};
        let mode = self.games.player.round().plan.mode;
        let (watching, menu) = (self.games.is_watching(), self.page.has_menu());
        let granted = self.game().level().boosters;
        let is_offered = |&tool: &Booster| match mode {
            Mode::Campaign => true,
            Mode::Adventure => self.games.player.profile().has_met(Prize::Booster(tool)),
            // A pack's player cannot earn a booster that the level does not grant.
            Mode::Pack => granted[tool] > 0,
            _ => granted.tools() != [0; 3],
        };
        let tools = Vec::from_iter(Booster::TOOLS.into_iter().filter(is_offered).map(Boost));
        let offers: [(bool, &[Command]); 9] = [
            (menu, &[Menu]),
            (!self.page.is_muted(), &[Sound]),
            (watching && self.stepping().is_none(), &[Rewind, Play, Step, Leave]),
            (self.stepping().is_some(), &[Back, Try, Review, Leave]),
            (self.stepping().is_some() && !self.is_trying(), &[Forward]),
            (!watching, &[Pause, Hint]),
            (!watching, &tools),
            (!watching && matches!(mode, Mode::Zen | Mode::Puzzles), &[Undo]),
            (!watching && self.page.has_map(), &[Map]),
        ];
        let offered = offers.iter().filter(|offer| offer.0).flat_map(|offer| offer.1);
        let is_only_way_out = |command| command == Leave && self.stepping().is_some();
        offered.copied().filter(|&it| is_only_way_out(it) || !self.page.hides(it)).collect()
    }

    fn tip(&self) -> Option<String> {
        let say = |message: &Message| self.out.look.language.say(message);
        let aim = self.controls.armed.map(|booster| text::key("aim", booster.name()));
        let daily = || self.games.player.daily_note(self.now.today).filter(|_| self.games.is_own());
        // A booster that has been declined stays in hand, and the reason comes before its aim.
        (self.tips.tip().map(say))
            .or_else(|| Some(self.out.text(aim.as_deref().or(self.playback.notice())?)))
            .or_else(|| daily().as_ref().map(say))
    }

    pub(super) fn title(&self) -> String {
        let (language, plan) = (self.out.look.language, &self.games.player.round().plan);
        if let Some((at, review)) = self.stepping().and_then(|study| study.at).zip(self.review()) {
            return language.fill("review.step", &[&(at + 1), &review.moves.len()]);
        }
        let written = self.game().level().title.as_str();
        let date = self.games.player.daily_date().map(|date| show(&date)).unwrap_or_default();
        let (heading, name) = match plan.stage {
            _ if self.games.is_watching() => (language.named("hud", "replay"), written),
            _ if plan.to_beat.is_some() => {
                return language.fill("challenge.title", &[&plan.to_beat.unwrap_or(0)]);
            }
            Some(stage) if plan.mode == Mode::Puzzles => {
                return language.fill("puzzle.title", &[&stage.number]);
            }
            Some(stage) => (language.fill("hud.level", &[&stage.number]), stage.title(language)),
            None if !written.is_empty() => return written.to_owned(),
            None => (language.named("mode", plan.mode.name()), date.as_str()),
        };
        if name.is_empty() { heading } else { language.fill("hud.titled", &[&heading, &name]) }
    }

    /// The text `intro.KEY`, or else the intro in the level's file.
    pub(super) fn intro(&self) -> &str {
        let stage = self.games.player.round().plan.stage;
        let translated =
            stage.and_then(|it| self.out.look.language.lookup(&text::key("intro", &it.key())));
        translated.unwrap_or(&self.game().level().intro)
    }

    fn aside(&self) -> Aside {
        let player = &self.games.player;
        let (key, value) = match (&self.games.viewer, player.round().plan.mode) {
            (Some(viewer), _) => {
                ("hud.turn", format!("{}/{}", viewer.progress().0, viewer.progress().1))
            }
            (None, Mode::Zen) => ("hud.turn", show(&player.round().turns())),
            (None, Mode::Daily) => {
                ("hud.streak", show(&player.profile().streak(self.now.today.ordinal())))
            }
            (None, _) => match player.round().plan.to_beat {
                Some(score) => ("hud.to-beat", show(&score)),
                None => ("hud.best", show(&player.best())),
            },
        };
        Aside { label: self.out.look.language.text(key), value }
    }
}
