//! Every decision of a game on a page.
//!
//! The state lives in [`parts`], which do not know of each other. Each other file here takes one
//! kind of input through them. A move travels one way: pointer → gesture → action → engine → save →
//! timeline → effects.

mod adventure;
mod answers;
mod commands;
mod content;
mod countdown;
mod dialogs;
mod friends;
mod hints;
mod hosting;
mod hud;
mod keys;
mod maps;
mod marks;
mod moves;
mod parts;
mod playback;
mod pointer;
mod review;
mod saves;
mod screens;
mod starting;
mod supplies;
mod switching;
mod tutorial;
mod watching;

use super::output::Output;
use super::{Answer, Controls, Draw, Effect, Focus, Input, Look, Music, Now, Page, Request, Timer};
use crate::layers::engine::{Game, Position};
use crate::layers::format::Error;
use crate::layers::session::Store;
use parts::{Counsel, Dialogs, Games, Hand, Playback, Tips};

/// With this many moves left, the music grows tense.
const TENSE_MOVES: u32 = 5;

/// One element's running game.
pub struct Controller {
    page: Page,
    now: Now,
    games: Games,
    playback: Playback,
    hand: Hand,
    controls: Controls,
    dialogs: Dialogs,
    tips: Tips,
    counsel: Counsel,
    study: Option<review::Study>,
    content: content::Content,
    supplies: supplies::Supplies,
    hosting: hosting::Hosting,
    out: Output,
    /// Whether anything has been shown yet.
    ready: bool,
}

impl Controller {
    /// Shows nothing until [`Request::Start`]. `open_store` gives the place where saves are kept.
    pub fn new(open_store: Box<dyn Fn() -> Box<dyn Store>>, now: Now) -> Result<Self, Error> {
        let games = Games::new(open_store, now.today)?;
        Ok(Self {
            page: Page::default(),
            now,
            playback: Playback::new(games.shown().position()),
            games,
            hand: Hand::default(),
            controls: Controls::default(),
            dialogs: Dialogs::default(),
            tips: Tips::default(),
            counsel: Counsel::default(),
            study: None,
            content: Default::default(),
            supplies: Default::default(),
            hosting: Default::default(),
            out: Output::default(),
            ready: false,
        })
    }

    /// Takes in one input, and returns what is to be done about it.
    pub fn update(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Host(request) => self.serve(request),
            Input::Fetched(file) => self.fetched(file),
            Input::ContentFetched(file) => self.content_came(file),
            Input::WordsFetched(file) => self.words_came(file),
            Input::Timer(timer) => self.ran_out(timer),
            _ if !self.ready => {}
            Input::Pointer(_) | Input::Click { .. } | Input::Key(_) if self.is_suspended() => {}
            Input::Pointer(pointer) => self.pointer(pointer),
            Input::Click { target, by_pointer } => self.click(target, by_pointer),
            Input::Key(press) => self.key(&press),
            Input::Focused(cell) => self.focused(cell),
            Input::Chose(choice) => self.choose(choice),
            Input::Visibility => self.visibility_changed(),
            Input::Outdated if self.now.hidden => {}
            Input::Outdated => _ = self.catch_up(),
            Input::Thinking(percent) => self.coach_came_on(percent),
            Input::Answered(answer) => self.coach_answered(answer),
            Input::Import(file) => self.import(&file),
            Input::Copied => self.out.note(self.out.text("notice.copied")),
        }
        if self.ready {
            self.keep_time();
            self.pass_on_notice();
            self.report_bad_words();
            self.announce_screen();
            self.update_host();
        }
        self.out.take()
    }

    /// The settled game: the player's, or the replay that is being watched.
    pub fn game(&self) -> &Game {
        self.games.shown()
    }

    /// The game that the host is told of. A review of the player's game does not take its place.
    pub fn hosted_game(&self) -> &Game {
        if self.shows_own_game() { self.games.player.game() } else { self.game() }
    }

    /// The position on the screen, which trails the settled one while a turn is shown.
    pub fn shown(&self) -> &Position {
        self.playback.timeline().shown()
    }

    /// The cursor and the selection.
    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// The settings in force.
    pub fn look(&self) -> Look {
        self.out.look
    }

    /// Whether music may play now.
    pub fn is_audible(&self) -> bool {
        self.has_game() && self.out.look.audible && !self.now.hidden && !self.is_suspended()
    }

    /// The music that is to be heard now.
    pub fn music(&self) -> Music {
        let is_ending = self.shown().moves_left().is_some_and(|moves| moves <= TENSE_MOVES);
        Music {
            world: self.world_in_view(),
            volume: if self.is_audible() { self.out.look.music } else { 0 },
            is_tense: is_ending && self.shown().ending().is_none() && !self.dialogs.is_open(),
        }
    }

    /// Whether there is a board to show.
    pub fn has_game(&self) -> bool {
        self.ready && !self.is_loading() && self.games.failure().is_none()
    }

    /// Whether the open dialog ignores presses for the moment.
    pub fn is_guarded(&self) -> bool {
        self.out.is_running(Timer::Guard)
    }

    /// Whether a level is being fetched, or a long replay checked.
    pub fn is_loading(&self) -> bool {
        self.games.is_loading()
    }

    /// Whether the player last used a mouse or a finger, and so needs no keyboard cursor.
    pub fn is_pointing(&self) -> bool {
        self.hand.is_pointing
    }

    /// Whether something is shown, and nothing moves or loads.
    pub fn is_settled(&self) -> bool {
        self.ready && !self.is_loading() && !self.is_moving() && !self.is_fetching()
    }

    fn is_moving(&self) -> bool {
        self.out.is_running(Timer::Scene)
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Start(page, memory) => self.start(page, memory),
            Request::Restyle(page) => self.change_page(page),
            Request::Close => {
                let memory = self.close();
                self.out.push(Effect::Answer(Answer::Memory(memory)));
            }
            Request::Play(action) => {
                let outcome = self.play_for_host(action);
                self.out.push(Effect::Answer(Answer::Turn(outcome)));
            }
            Request::Restart => self.restart(),
            Request::LoadLevel(level) => self.load_level(&level),
            Request::OpenLink(link) => self.open_link(&link),
            Request::CloseDialog => _ = self.close_dialog(),
            Request::HandPack(pack) => self.hand_pack(pack),
            Request::HandWords(words) => self.hand_words(words),
            Request::Allow(seed) => self.allow(seed),
            Request::Pause => self.suspend(),
            Request::Resume => self.end_suspension(),
            Request::Export => {
                let saves = self.games.player.saves().export();
                self.out.push(Effect::Answer(Answer::Saves(saves)));
            }
            Request::Import(file) => {
                if let Err(error) = self.import_for_host(file) {
                    self.out.push(Effect::Answer(Answer::Refused(error)));
                }
            }
        }
    }

    fn ran_out(&mut self, timer: Timer) {
        self.out.ran_out(timer);
        match timer {
            Timer::Scene if self.games.is_watching() && self.stepping().is_none() => {
                self.watched_scene_ended()
            }
            Timer::Scene => self.next_scene(),
            Timer::Effects => self.out.draw(Draw::ClearEffects),
            Timer::Idle => self.idled(),
            Timer::Patience => self.give_up_fetching(),
            Timer::Check => self.check_more(),
            Timer::Travel => self.go_to_next_level(),
            // Every input ends by keeping time, and a guard is its timer.
            Timer::Clock | Timer::Guard => {}
        }
    }

    fn visibility_changed(&mut self) {
        if self.now.hidden {
            self.hand.let_go(0, &mut self.out);
            self.finish_playback();
            self.out.push(Effect::RestAudio);
        } else {
            self.catch_up();
        }
    }

    fn focused(&mut self, cell: Option<usize>) {
        if self.dialogs.is_open() {
            // An older browser lets the focus in behind a dialog.
            self.out.push(Effect::Focus(Focus::Dialog));
        } else if let Some(cell) = cell {
            // Screen readers move the focus themselves; the cursor goes with it.
            self.controls.cursor = cell;
        }
    }
}
