//! What each dialog holds now: its title and its blocks.

use super::Controller;
use crate::layers::content::{Pack, World};
use crate::layers::format::Error;
use crate::layers::ui::dialog::{
    Block, Dialog, Screen, Tone, adventure, calendar, end, help, map, menu, review, settings,
    start, statistics,
};
use crate::layers::ui::{Command, Timer};

impl Controller {
    pub(super) fn dialog(&self, screen: Screen) -> Dialog {
        let world = self.dialogs.map_at.and_then(World::of).filter(|_| screen.shows_world());
        let mut blocks = self.blocks(screen, world);
        // Hiding the restart must not take away a second try at a fetch.
        let may_offer_fetch = world.is_some_and(|world| !world.has_arrived())
            || matches!(screen, Screen::Problem | Screen::NoGame | Screen::Review);
        if !may_offer_fetch {
            blocks.iter_mut().for_each(|block| block.hide(&|command| self.page.hides(command)));
        }
        Dialog { screen, title: self.heading(screen, world), blocks, world }
    }

    /// The pack that the map is turned to.
    pub(super) fn mapped_pack(&self) -> &'static Pack {
        self.dialogs.map_at.map_or(self.games.player.pack(), |stage| stage.pack)
    }

    fn heading(&self, screen: Screen, world: Option<World>) -> String {
        let (language, pack) = (self.out.look.language, self.mapped_pack());
        let key = match screen {
            Screen::World | Screen::Scene => {
                return pack.chapter_title(world.map_or(1, World::number), language).to_owned();
            }
            Screen::Map => match pack.title(language) {
                "" => "do.map",
                own => return own.to_owned(),
            },
            // A challenge may be won on a level that was lost, so it goes by its title.
            Screen::End if self.games.player.round().plan.to_beat.is_none() => {
                return language.named("status", self.game().position().status().name());
            }
            Screen::Start | Screen::Held | Screen::End => return self.title(),
            Screen::Menu => "screen.menu",
            Screen::Pause => "screen.pause",
            Screen::Confirm => "screen.confirm",
            Screen::Settings => "do.settings",
            Screen::Transfer => "do.transfer",
            Screen::Help => "do.help",
            Screen::Review => "do.review",
            Screen::Spoiler => "screen.spoiler",
            Screen::Calendar => "do.calendar",
            Screen::Statistics => "do.statistics",
            Screen::Watched => "screen.watched",
            Screen::Problem | Screen::NoGame => "screen.problem",
        };
        self.out.text(key)
    }

    fn blocks(&self, screen: Screen, world: Option<World>) -> Vec<Block> {
        let (language, player, page) = (self.out.look.language, &self.games.player, &self.page);
        let (today, profile, history) = (self.now.today, player.profile(), &self.dialogs.history);
        match screen {
            Screen::Menu => menu::blocks(player, page, today, language),
            Screen::Pause => menu::pause(player, page),
            Screen::Confirm => menu::confirm_restart(player, language),
            Screen::Map => {
                let around = self.dialogs.map_at.map_or(1, |stage| stage.number);
                map::blocks(self.mapped_pack(), around, profile, today, language)
            }
            Screen::World | Screen::Scene => {
                world.map(|world| self.world_blocks(screen, world)).unwrap_or_default()
            }
            Screen::Start => start::blocks(player, self.intro(), language),
            Screen::Held => start::held(player, page, today, language),
            Screen::Settings => settings::blocks(profile, language),
            Screen::Transfer => settings::transfer(language),
            Screen::Help => help::blocks(&self.game().level().board, language),
            Screen::End => end::blocks(player, page, today, language),
            Screen::Review => self.review_blocks(),
            Screen::Spoiler => end::spoiler(language),
            Screen::Calendar => {
                calendar::blocks(self.dialogs.month, profile, history, today, language)
            }
            Screen::Statistics => statistics::blocks(profile, history, today, language),
            Screen::Watched => end::of_replay(self.game().position(), language),
            Screen::Problem | Screen::NoGame => self.problem_blocks(screen),
        }
    }

    fn problem_blocks(&self, screen: Screen) -> Vec<Block> {
        let alert = |error: &Error| Block::Text(Tone::Alert, error.say(self.out.look.language));
        let mut blocks: Vec<_> = self.dialogs.problem.iter().map(alert).collect();
        let names_file = self.page.src().is_some() || self.page.attribute("pack").is_some();
        if screen == Screen::NoGame && names_file || self.fetch_failed() {
            blocks.push(Block::buttons(&[Some(Command::Retry)]));
        }
        blocks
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
        let screens =
            adventure::WorldScreens { profile, page: &self.page, today: self.now.today, language };
        match screen {
            _ if !world.has_arrived() => adventure::missing(self.is_fetching(), language),
            Screen::World => screens.map(world, self.out.is_running(Timer::Travel)),
            _ => screens.scene(world, self.dialogs.just_built.as_deref()),
        }
    }
}
